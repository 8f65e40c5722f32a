//! Seeded random games under each rule set keep their invariants.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::Engine;
use slovoteka_erudit::{Face, Game, Move, Placement, Player, Request, RuleSet, Setup, Tile, Tiles};
use slovoteka_lexicon::builtin;

/// A random move. Where a star can be taken, it is, and laid again.
fn random_move(engine: &Engine, game: &Game, rng: &mut ChaCha8Rng) -> Move {
    let rack = &game.racks()[game.to_move()];
    let is_takeable =
        |tile: &Placement| tile.face.blank && rack.contains(&Tile::Letter(tile.face.letter));
    let star =
        game.board().tiles().find(is_takeable).filter(|_| game.rules().switches().blank_swap);
    let swap = star.map(|star| Placement { face: Face { blank: false, ..star.face }, ..star });
    let held = swap
        .map_or(rack.clone(), |swap| rack.without([swap.face.tile()]).unwrap().with([Tile::Blank]));
    let mut moves = Vec::new();
    engine
        .generator()
        .all(&engine.grid(game.board()), &engine.rack(&held), |found| moves.push(found));
    let plays = moves.iter().map(|found| engine.tiles(found));
    match plays
        .filter(|tiles| swap.is_none() || tiles.iter().any(|tile| tile.face.blank))
        .choose(rng)
    {
        Some(tiles) if rng.random_bool(0.9) => Move::Play(tiles.into_iter().chain(swap).collect()),
        _ if game.bag().is_some_and(|bag| bag.len() < 7) => Move::Exchange(Tiles::default()),
        _ => {
            let count = rng.random_range(0..=rack.len());
            Move::Exchange(rack.sample(rng, count).copied().collect())
        }
    }
}

fn sorted(tiles: impl Iterator<Item = Tile>) -> Vec<Tile> {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort();
    tiles
}

#[test]
fn tiles_are_conserved_scores_add_up_and_events_replay() {
    for rules in RuleSet::preset_names().filter_map(RuleSet::preset) {
        let list = builtin::words(rules.language().unwrap());
        let engine = Engine::new(&rules, list);
        for seed in 0..6 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let players =
                vec![Player::person("A".to_owned().try_into().unwrap()); 2 + seed as usize % 3];
            let mut setup = Setup::new(rules.clone(), players);
            setup.points_limit = rules.switches().endless_bag.then_some(120);
            let mut game = Game::new(setup.clone()).unwrap();
            let mut events = vec![game.deal(rng).unwrap()];
            let mut earned = vec![0; setup.players.len()];
            let mut applied = 0;
            loop {
                game = events[applied..].iter().try_fold(game, Game::apply).unwrap();
                applied = events.len();
                let on_board = game.board().tiles().map(|tile| tile.face.tile());
                let held =
                    game.racks().iter().chain(game.bag()).flat_map(|tiles| tiles.iter().copied());
                if game.bag().is_some() {
                    assert_eq!(
                        sorted(on_board.chain(held)),
                        sorted(rules.all_tiles().iter().copied())
                    );
                }
                let is_bag_empty = game.bag().is_some_and(|bag| bag.is_empty());
                assert!(
                    is_bag_empty || game.racks().iter().all(|rack| rack.len() == rules.rack_size())
                );
                if game.is_over() {
                    break;
                }
                assert!(events.len() < 500, "{} does not end", rules.name());
                // Where a stall only brings an offer to finish, a dead board would last for ever.
                if game.is_stalled() {
                    let seats = Vec::from_iter(0..setup.players.len());
                    events.extend(game.ask(&seats, &Request::Finish, list, rng).unwrap());
                    continue;
                }
                let wish = random_move(&engine, &game, rng);
                if let Move::Play(tiles) = &wish {
                    earned[game.to_move()] +=
                        game.preview(game.to_move(), tiles, list).unwrap().points;
                }
                events.push(game.take_turn(&wish, list, rng).unwrap());
            }
            for (seat, earned) in earned.iter().enumerate() {
                assert_eq!(game.score(seat), earned + game.ending().unwrap().adjustments[seat]);
            }
            assert_eq!(Game::replay(setup, &events), Ok(game));
        }
    }
}

#[test]
fn taking_turns_back_restores_the_game_and_rerolls_nothing() {
    let standing = |game: &Game| {
        let bag = game.bag().map(|bag| sorted(bag.iter().copied()));
        (game.board().clone(), game.racks().to_vec(), bag, game.to_move(), game.score(0))
    };
    for rules in RuleSet::preset_names().filter_map(RuleSet::preset) {
        let list = builtin::words(rules.language().unwrap());
        let engine = Engine::new(&rules, list);
        let rng = &mut ChaCha8Rng::seed_from_u64(7);
        let players = vec![Player::person("A".to_owned().try_into().unwrap()); 3];
        let game = Game::new(Setup::new(rules.clone(), players)).unwrap();
        let mut game = game.clone().apply(&game.deal(rng).unwrap()).unwrap();
        'game: for _ in 0..20 {
            let (mut earlier, mut played) = (Vec::new(), Vec::new());
            for _ in 0..rng.random_range(1..=3) {
                let wish = random_move(&engine, &game, rng);
                let event = game.take_turn(&wish, list, rng).unwrap();
                earlier.push(standing(&game));
                game = game.apply(&event).unwrap();
                played.push((wish, event));
                if game.is_over() {
                    break 'game;
                }
            }
            while let Some(before) = earlier.pop() {
                let undone = game.ask(&[0, 1, 2], &Request::TakeBack, list, rng).unwrap();
                game = undone.iter().try_fold(game, Game::apply).unwrap();
                assert_eq!(standing(&game), before);
            }
            for (wish, event) in played {
                assert_eq!(game.take_turn(&wish, list, rng).unwrap(), event);
                game = game.apply(&event).unwrap();
            }
        }
    }
}
