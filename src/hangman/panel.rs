//! What a screen says about a round.

use slovoteka_hangman::{Answer, Clues, MAX_MISSES, Mark, Refusal, Round, Status, Step};
use slovoteka_lexicon::meanings;
use slovoteka_messages::{Messages, t};

use super::line::{ACCENT, BAD, FAINT, GOOD, Line, PLAIN, STRONG, WARM};

const MEANING_ROWS: usize = 2;

/// `Ё _ _ _`. After a loss the letters that were not found open in another colour.
pub(super) fn word(round: &Round) -> Line {
    let mut secret = round.secret().chars();
    Line::spaced(round.clues().pattern().iter().copied().map(|shown| {
        match (shown, secret.next(), round.status()) {
            (Some(letter), _, Status::Won) => Line::new(&letter.to_string(), GOOD),
            (Some(letter), ..) => Line::new(&letter.to_string(), ACCENT),
            (None, Some(letter), Status::Lost) => Line::new(&letter.to_string(), BAD),
            (None, ..) => Line::new("_", STRONG),
        }
    }))
}

pub(super) fn length(clues: &Clues, messages: Messages) -> Line {
    let count =
        clues.pattern().iter().filter(|shown| shown.is_none_or(char::is_alphabetic)).count();
    Line::new(&t!(messages, "screen-length", count = count), FAINT)
}

pub(super) fn misses(clues: &Clues, messages: Messages) -> Line {
    let label = t!(messages, "screen-misses", count = clues.miss_count(), limit = MAX_MISSES);
    let letters = clues.steps().iter().filter_map(|step| match step {
        Step::Hit(_) => None,
        Step::Miss(letter) => Some(Line::new(&letter.to_string(), BAD)),
        _ => Some(Line::new("?", WARM)),
    });
    let colon = if clues.miss_count() == 0 { "" } else { ":" };
    Line::spaced(std::iter::once(Line::new(&(label + colon), PLAIN)).chain(letters))
}

pub(super) fn misses_left(clues: &Clues, messages: Messages) -> Line {
    let left = clues.misses_left();
    let style = match left {
        0..=1 => BAD,
        2..=3 => WARM,
        _ => GOOD,
    };
    let label = Line::new(&t!(messages, "hangman-left", count = left), PLAIN);
    Line::spaced([
        Line::new(&"●".repeat(left), style).then(Line::new(&"○".repeat(MAX_MISSES - left), FAINT)),
        label,
    ])
}

/// Rows of `per_row` letters. Brackets and crosses mark the used ones, with or without colour.
pub(super) fn alphabet(clues: &Clues, letters: &[char], per_row: usize) -> Vec<Line> {
    let key = |&letter: &char| match clues.mark(letter) {
        Mark::Untried => Line::new(&format!(" {letter} "), PLAIN),
        Mark::Hit => Line::new(&format!("[{letter}]"), GOOD),
        Mark::Miss => Line::new(" × ", BAD),
    };
    let rows = letters.chunks(per_row.max(1));
    rows.map(|row| row.iter().map(key).fold(Line::default(), Line::then)).collect()
}

/// The reply to a typed line, or the verdict once the round is over.
pub(super) fn reply(round: &Round, answer: Result<Answer, Refusal>, messages: Messages) -> Line {
    let word = round.secret();
    let (text, style) = match (round.status(), answer) {
        (Status::Won, _) => (t!(messages, "screen-won", word = word), GOOD),
        (Status::Lost, _) => (t!(messages, "screen-lost", word = word), BAD),
        (_, Ok(Answer { letter, opened: 0 })) => {
            (t!(messages, "hangman-miss", letter = letter.to_string()), BAD)
        }
        (_, Ok(Answer { letter, .. })) => {
            (t!(messages, "hangman-hit", letter = letter.to_string()), GOOD)
        }
        (_, Err(refusal)) => (advice(refusal, messages), WARM),
    };
    Line::new(&text, style)
}

/// How `word` is stressed and what it means, as far as that is known.
pub(super) fn definition(word: &str, messages: Messages) -> Option<Line> {
    let text = match meanings::look_up(word).into_iter().next() {
        Some(article) => {
            let parts = article.stressed.iter().chain(article.senses.first());
            let sense = Vec::from_iter(parts.map(String::as_str)).join(" — ");
            t!(messages, "screen-meaning", sense = sense)
        }
        None => t!(messages, "screen-stress", word = meanings::stressed(word)?),
    };
    Some(Line::new(&text, PLAIN))
}

/// The definition, cut to fit a screen.
pub(super) fn meaning(word: &str, width: usize, messages: Messages) -> Vec<Line> {
    let Some(line) = definition(word, messages) else { return Vec::new() };
    // One column is kept for the mark of a cut.
    let mut lines = line.wrapped(width.saturating_sub(1));
    if lines.len() > MEANING_ROWS {
        let last = lines.drain(MEANING_ROWS - 1..).next().unwrap_or_default();
        lines.push(last.then(Line::new("…", PLAIN)));
    }
    lines
}

fn advice(refusal: Refusal, messages: Messages) -> String {
    match refusal {
        Refusal::Empty => t!(messages, "hangman-empty"),
        Refusal::NotALetter => t!(messages, "hangman-not-a-letter"),
        Refusal::SeveralLetters => t!(messages, "hangman-several"),
        Refusal::OtherAlphabet => t!(messages, "hangman-other-alphabet"),
        Refusal::Repeated { letter, earlier } if letter == earlier => {
            t!(messages, "hangman-repeated", letter = letter.to_string())
        }
        Refusal::Repeated { letter, earlier } => {
            t!(messages, "hangman-twin", letter = letter.to_string(), earlier = earlier.to_string())
        }
        _ => t!(messages, "hangman-over"),
    }
}
