//! The searches that scan a list and need no word graph.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use slovoteka_hangman::{Clues, Remark, Round, Solver, Status};
use slovoteka_lexicon::find::Search;
use slovoteka_lexicon::{Commonness, Entry, WordList};
use utoipa::ToSchema;

const PAGE_WORDS: usize = 200;

/// A page of the words that fit.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct WordPage {
    /// Well-known words first. Words from a rack come longest first, and so within each length.
    found: Vec<FoundWord>,
    total: usize,
    /// The offset of the next page, if there is one.
    next: Option<usize>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct FoundWord {
    word: String,
    common: bool,
}

pub(super) fn page(search: &Search, offset: usize, list: &WordList) -> WordPage {
    let is_common = |entry: &Entry| entry.commonness >= Commonness::WELL_KNOWN;
    let mut found = search.run(list);
    found.sort_by_key(|entry| {
        let length = search.letters.as_ref().map(|_| entry.word.chars().count());
        Reverse((length, is_common(entry)))
    });
    let page = found.iter().skip(offset).take(PAGE_WORDS);
    WordPage {
        found: page.map(|it| FoundWord { word: it.word.into(), common: is_common(it) }).collect(),
        total: found.len(),
        next: offset.checked_add(PAGE_WORDS).filter(|&next| next < found.len()),
    }
}

/// What the solver makes of the clues so far.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Solution {
    /// How many known words fit the replies.
    fitting: usize,
    /// The next letter to answer for.
    letter: Option<char>,
    /// The word, once no other fits.
    word: Option<String>,
}

pub(super) fn solve(clues: &Clues, list: &WordList) -> Solution {
    let solver = Solver::against_people(list);
    let fitting = solver.fitting(clues).count();
    let is_found = match clues.status() {
        Status::Playing => fitting == 1,
        status => status == Status::Won,
    };
    let found = solver.fitting(clues).filter(|_| is_found).max_by_key(|it| it.commonness.0);
    Solution { fitting, letter: solver.best_letter(clues), word: found.map(|it| it.word.into()) }
}

pub(super) fn remarks(round: &Round, known: &WordList) -> Vec<Remark> {
    let secret = Entry { word: round.secret(), commonness: Commonness::MIDDLING };
    let widened: Option<WordList> =
        (!known.contains(secret.word)).then(|| known.iter().chain([secret]).collect());
    Solver::new(widened.as_ref().unwrap_or(known)).remarks(round)
}
