//! One position's answer by equity or by the chance of winning, in each format.

use std::io::{self, Write};
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use slovoteka_engine::{Adviser, Budget, Outlook, Ranked, Ranker, Vocabulary};
use slovoteka_erudit::cgp::{Position, Situation};
use slovoteka_erudit::{Board, Direction, Move, Placement, RuleSet, measure};
use slovoteka_messages::t;

use super::{By, Format, Job, Selection};

pub(super) fn answer(
    job: Job,
    adviser: &Adviser,
    ranker: &mut Ranker,
    number: usize,
    situation: &Situation,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let turns = rank(job, adviser, ranker, situation);
    let spelt = |turn: &Ranked| spelling(&turn.attempt, &situation.position, adviser.rules());
    if job.format == Format::Json {
        let entry = |turn: &Ranked| {
            let (square, word) = spelt(turn);
            let (kind, tiles) = match &turn.attempt {
                Move::Play(tiles) => ("play", &tiles[..]),
                Move::Exchange(tiles) if !tiles.is_empty() => ("exchange", &[][..]),
                _ => ("pass", &[][..]),
            };
            json!({
                "kind": kind, "square": square, "word": word, "score": turn.points, "tiles": tiles,
                "kept": turn.kept, "equity": rounded(turn.equity, 10.0),
                "chance": turn.chance.map(|chance| rounded(chance, 1000.0)), "spread": turn.spread,
            })
        };
        let is_exact = turns.first().is_some_and(|best| best.spread.is_some());
        let moves = Vec::from_iter(turns.iter().map(entry));
        return writeln!(out, "{}", json!({"position": number, "exact": is_exact, "moves": moves}));
    }
    let messages = job.console.messages;
    if job.format == Format::Text {
        let rack = situation.position.rack.to_string();
        writeln!(
            out,
            "{}",
            t!(messages, "moves-heading", number = number, rack = rack, count = turns.len())
        )?;
        writeln!(
            out,
            "{}",
            t!(messages, "moves-columns", by = if job.by == By::Win { "win" } else { "equity" })
        )?;
    }
    for turn in &turns {
        let ((square, word), Ranked { points, equity, .. }) = (spelt(turn), turn);
        let (square, kept) = (square.unwrap_or_default(), turn.kept.to_string());
        if job.format == Format::Tsv {
            let chance = turn.chance.map(|chance| format!("{chance:.3}")).unwrap_or_default();
            let spread = turn.spread.map(|spread| spread.to_string()).unwrap_or_default();
            writeln!(
                out,
                "{number}\t{square}\t{word}\t{points}\t{kept}\t{equity:.1}\t{chance}\t{spread}"
            )?;
        } else {
            let chance =
                turn.chance.map(|chance| format!("{:.0}%", 100.0 * chance)).unwrap_or_default();
            let spread = turn.spread.map(|spread| format!("{spread:+}")).unwrap_or_default();
            let line = format!(
                "{points:>5}  {square:<4}{word:<17} {kept:<10}{equity:>7.1}{chance:>7}{spread:>7}"
            );
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

fn rank(job: Job, adviser: &Adviser, ranker: &mut Ranker, situation: &Situation) -> Vec<Ranked> {
    let count = if let Selection::Top(count) = job.selection { count } else { usize::MAX };
    let outlook = Outlook::in_situation(situation, adviser.rules());
    if job.by == By::Equity {
        return ranker.by_equity(&outlook, count);
    }
    let started = Instant::now();
    let time_spent = || started.elapsed().div_duration_f32(job.time);
    let budget = Budget::simulations(u32::MAX).within(&time_spent);
    adviser.by_chance(&outlook, Vocabulary::All, count, budget, &mut ChaCha8Rng::seed_from_u64(0))
}

fn rounded(number: f32, parts: f64) -> f64 {
    (f64::from(number) * parts).round() / parts
}

/// Where a play's main word starts, and that word with blanks in lower case. A turn that may be
/// several words has them all. A swap is `-TILES`, and the pass `-`.
fn spelling(attempt: &Move, position: &Position, rules: &RuleSet) -> (Option<String>, String) {
    let tiles = match attempt {
        Move::Play(tiles) => tiles,
        Move::Exchange(tiles) => return (None, format!("-{tiles}")),
        _ => return (None, "-".into()),
    };
    if let Some((square, word)) = one_word(tiles, &position.board) {
        return (Some(square), word);
    }
    let words = measure(rules, &position.board, &position.rack, tiles).map(|play| play.words);
    let (after, mut told) = (position.board.with(tiles), Vec::new());
    let mut words = words.unwrap_or_default();
    words.retain(|word| {
        let laid = tiles.iter().filter(|tile| word.squares().any(|square| square == tile.square));
        let untold: Vec<_> = laid.filter(|tile| !told.contains(tile)).collect();
        told.extend(&untold);
        !untold.is_empty()
    });
    let spelt = words.iter().map(|word| {
        word.squares().filter_map(|square| after.get(square)).map(char::from).collect::<String>()
    });
    let square = words.first().map(|word| word.start.notation(word.direction));
    (square, Vec::from_iter(spelt).join(","))
}

/// The square and the word that holds all of two or more new `tiles`. It saves judging most plays.
fn one_word(tiles: &[Placement], board: &Board) -> Option<(String, String)> {
    let [first, second, ..] = tiles else { return None };
    let way =
        if first.square.row == second.square.row { Direction::Across } else { Direction::Down };
    let run = board.with(tiles).run(first.square, way);
    let is_whole = tiles.iter().all(|tile| board.get(tile.square).is_none() && run.contains(tile));
    is_whole
        .then(|| (run[0].square.notation(way), run.iter().map(|it| char::from(it.face)).collect()))
}
