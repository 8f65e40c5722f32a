//! A finished round, guess by guess.

use slovoteka_hangman::{Remark, Round, Solver, Step};
use slovoteka_lexicon::WordList;
use slovoteka_messages::{Messages, t};

use super::line::{ACCENT, BAD, GOOD, Line, PLAIN, WARM};

/// A heading, and a line for each step: how many words of `list` fitted, and the best letter.
pub(super) fn lines(round: &Round, list: &WordList, messages: Messages) -> Vec<Line> {
    let heading = Line::new(&t!(messages, "screen-remarks", word = round.secret()), ACCENT);
    let remarks = Solver::new(list).remarks(round);
    std::iter::once(heading).chain(remarks.iter().map(|remark| line(remark, messages))).collect()
}

fn line(remark: &Remark, messages: Messages) -> Line {
    let (sign, style) = match remark.step {
        Step::Hit(_) => ('+', GOOD),
        Step::Miss(_) => ('×', BAD),
        _ => ('?', WARM),
    };
    let letter = remark.step.letter();
    let text = match remark.best {
        None => t!(messages, "hangman-remark-unknown"),
        Some((best, with_best)) => {
            let (count, with) = (remark.fitting, remark.with_letter);
            let fitted = t!(messages, "hangman-remark", count = count, with = with);
            let verdict = if best == letter {
                t!(messages, "screen-remark-best")
            } else {
                t!(messages, "hangman-remark-better", letter = best.to_string(), with = with_best)
            };
            format!("{fitted} {verdict}")
        }
    };
    Line::spaced([Line::new(&format!("{sign} {letter}"), style), Line::new(&text, PLAIN)])
}
