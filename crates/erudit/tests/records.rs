//! What a GCG file says is honoured, and what cannot be true is flagged.

use rand::SeedableRng;
use slovoteka_erudit::{Game, Player, Refusal, RuleSet, Setup, Tile, Transcript, gcg};

const OPENING: &str = "#player1 a Ann\n#player2 b Bob\n>a: ACEIRST 8G CAT +10 10\n";

fn read(rest: &str) -> Transcript {
    gcg::read(&format!("{OPENING}{rest}"), RuleSet::preset("scrabble-en").as_ref()).unwrap()
}

#[test]
fn going_out_gains_twice_the_tiles_unless_their_loss_is_recorded_too() {
    let counted = |rest| {
        let sheet = read(rest);
        Vec::from_iter(sheet.entries.iter().filter_map(|entry| sheet.leftover_points(entry)))
    };
    assert_eq!(counted(">a: (QV) +40 50"), [28]);
    assert_eq!(counted(">a: (QV) +14 24\n>b: QV (QV) -14 -14"), [14, -14]);
    assert_eq!(counted(">b: QV (QV) -9 -9\n>a: (QV) +28 38"), [-14, 14]);
    assert_eq!(counted(">a: (_) +6 16"), [0; 0]);
}

#[test]
fn tiles_that_the_rack_or_the_set_lacks_are_a_fault() {
    let fault = |rest| read(rest).entries.pop().unwrap().fault;
    assert_eq!(fault(">b: ABDEFGH -QA +0 0"), Some(Refusal::NotOnRack(Tile::Letter('Q'))));
    assert_eq!(fault(">b: -QA +0 0"), None);
    assert_eq!(fault(">b: CC - +0 0"), Some(Refusal::NotInSet(Tile::Letter('C'))));
    assert_eq!(fault(">b: H7 Z.Z +21 21"), Some(Refusal::NotInSet(Tile::Letter('Z'))));
    assert_eq!(fault(">b: CZ H7 C.Z +14 14"), None);
}

#[test]
fn only_a_rack_after_the_last_move_is_a_position() {
    let position = |rest| read(rest).last_situation().map(|it| it.to_string());
    let line = position("#rack1 EIRS\n#rack2 QV?").unwrap();
    assert!(line.contains("/6CAT6/") && line.ends_with(" QV?/ 0/10 0"), "{line}");
    assert_eq!(position("#rack2 QV?\n>b: QV? - +0 0"), None);
    assert_eq!(position(">a: (QV) +28 38\n#rack2 QV"), None);
}

#[test]
fn whoever_resigned_comes_last_again_whatever_the_score() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let player = Player::person("Ann Lee".to_owned().try_into().unwrap());
    let mut game = Game::new(Setup::new(RuleSet::default(), vec![player; 2])).unwrap();
    game = game.clone().apply(&game.deal(&mut rng).unwrap()).unwrap();
    game = game.clone().apply(&game.resign(1).unwrap()).unwrap();
    let written = gcg::write(&Transcript::of(&game, |_| true)).unwrap();
    for sheet in
        [gcg::read(&written, None).unwrap(), read(">b: IJ J8 J +99 99\n#note (resigned) b")]
    {
        assert_eq!([0, 1].map(|seat| sheet.place(seat)), [1, 2]);
    }
}
