//! Seats as a type.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::{Game, Player, Refusal, RuleSet, Seat, Setup, gcg};
use slovoteka_lexicon::WordList;

fn game_for_two() -> Game {
    let players = ["Аня", "Боря"].map(|name| Player::person(name.to_owned().try_into().unwrap()));
    let game = Game::new(Setup::new(RuleSet::default(), players.into())).unwrap();
    let dealt = game.deal(&mut ChaCha8Rng::seed_from_u64(1)).unwrap();
    game.apply(&dealt).unwrap()
}

#[test]
fn a_game_knows_only_its_own_seats() {
    let game = game_for_two();
    let [first, second, third] = [0, 1, 2].map(|index| Seat::new(index).unwrap());
    assert!(game.seats().eq([first, second]));
    assert_eq!([1, 2, usize::MAX].map(|index| game.seat(index)), [Some(second), None, None]);
    assert_eq!(game.player(second).unwrap().name.as_str(), "Боря");
    assert_eq!(game.rack(second), Some(&game.racks()[1]));
    assert_eq!((game.player(third), game.rack(third)), (None, None));
    assert_eq!(game.mover(), first);
    let timeout = game.time_out().unwrap();
    let game = game.apply(&timeout).unwrap();
    assert_eq!(game.mover(), second);
}

#[test]
fn a_preview_for_a_seat_that_the_game_lacks_is_refused() {
    let (game, list) = (game_for_two(), WordList::default());
    let preview = |index| game.try_preview(Seat::new(index).unwrap(), &[], &list);
    assert_eq!(preview(1), Err(Refusal::NoTiles));
    assert_eq!(preview(2), Err(Refusal::NotPlaying));
}

#[test]
fn a_record_in_which_someone_resigns_before_the_deal_is_broken() {
    let dealt = game_for_two();
    let broken = Game::replay(dealt.setup().clone(), [&dealt.resign(0).unwrap()]).unwrap_err();
    assert_eq!(broken.version, 0);
}

#[test]
fn a_sheet_with_a_nameless_seat_is_not_written() {
    let mut sheet = gcg::read(">a: ACT 8G CAT +10 10\n", None).unwrap();
    sheet.entries[0].seat = 1;
    assert_eq!(gcg::write(&sheet), Err(gcg::Inexpressible::NoSuchSeat(1)));
}
