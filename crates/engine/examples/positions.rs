//! Prints positions as CGP, from seeded games in which two players always make the top-scoring move.
//!
//! `cargo run -p slovoteka-engine --example positions -- PRESET_OR_RULE_FILE WORD_FILE COUNT SEED`

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs, iter};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use slovoteka_engine::Engine;
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{Board, RuleSet, Tiles};
use slovoteka_lexicon::file;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [rules, words, count, seed] = arguments.as_slice() else {
        return Err("expected PRESET_OR_RULE_FILE WORD_FILE COUNT SEED".into());
    };
    let rules = match RuleSet::preset(rules) {
        Some(preset) => preset,
        None => RuleSet::from_toml(&fs::read_to_string(rules)?)?,
    };
    let engine = Engine::new(&rules, &file::read(words.as_ref())?.list);
    let mut rng = ChaCha8Rng::seed_from_u64(seed.parse()?);
    let mut out = io::stdout().lock();
    for position in iter::repeat_with(|| game(&engine, &mut rng)).flatten().take(count.parse()?) {
        writeln!(out, "{position}")?;
    }
    Ok(())
}

/// The position before each turn, until a player has no tiles or no move. The bag is never refilled.
fn game(engine: &Engine, rng: &mut ChaCha8Rng) -> Vec<Position> {
    let rules = engine.rules();
    let mut bag = rules.all_tiles().to_vec();
    bag.shuffle(rng);
    let mut bag = bag.into_iter();
    let mut refill = |kept: Tiles| kept.with(bag.by_ref().take(rules.rack_size() - kept.len()));

    let (mut rack, mut waiting) = (refill(Tiles::default()), refill(Tiles::default()));
    let mut board = Board::empty(rules.board_size());
    let mut generator = engine.generator();
    let mut positions = Vec::new();
    loop {
        positions.push(Position { board: board.clone(), rack: rack.clone() });
        let best = generator.best(&engine.grid(&board), &engine.rack(&rack), 1);
        let Some(laid) = best.first().map(|candidate| engine.tiles(candidate)) else {
            return positions;
        };
        board = board.with(&laid);
        let kept = rack.without(laid.iter().map(|placement| placement.face.tile()));
        (rack, waiting) = (waiting, refill(kept.expect("a move uses the rack's tiles")));
        if waiting.is_empty() {
            return positions;
        }
    }
}
