//! The computer as the guesser. It is given [`Clues`], and never a secret.

mod search;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{Entry, WordList};

use self::search::Search;
use crate::letters::distinct;
use crate::{Clues, Mark, Round, Status, Step};

/// Guesses the words of a list.
///
/// ```
/// use slovoteka_hangman::{Clues, Solver};
/// use slovoteka_lexicon::WordList;
///
/// let list = WordList::of(["КИТ", "КОТ", "РОТ"]);
/// let (solver, mut clues) = (Solver::new(&list), Clues::unknown(3));
/// clues.reply('К', &[])?;
/// assert_eq!(solver.fitting(&clues).next().unwrap().word, "РОТ");
/// assert!("РОТ".contains(solver.best_letter(&clues).unwrap()));
/// # Ok::<(), slovoteka_hangman::BadReply>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    list: &'a WordList,
    expects_common: bool,
}

/// How things stood before one step of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// The guess or hint that came next.
    pub step: Step,
    /// How many words fitted.
    pub fitting: usize,
    /// How many of them have the step's letter.
    pub with_letter: usize,
    /// The solver's letter, and how many of them have that. None if no word fitted.
    pub best: Option<(char, usize)>,
}

impl<'a> Solver<'a> {
    /// A solver that takes every word for as likely as any other.
    pub fn new(list: &'a WordList) -> Self {
        Self { list, expects_common: false }
    }

    /// A solver for words that people think of, which are mostly common ones.
    pub fn against_people(list: &'a WordList) -> Self {
        Self { list, expects_common: true }
    }

    /// The words that could be the secret.
    pub fn fitting(&self, clues: &Clues) -> impl Iterator<Item = Entry<'a>> {
        self.list.iter().filter(|entry| clues.fits(entry.word))
    }

    /// The letter that loses the fewest of the words that fit. It is None if none does, or the round
    /// is over. With thousands of short words it takes some tenths of a second.
    pub fn best_letter(&self, clues: &Clues) -> Option<char> {
        let (mut search, words) = self.search(clues);
        search.best_letter(&words, clues)
    }

    fn search(&self, clues: &Clues) -> (Search<'a>, Vec<u32>) {
        // Doubling with each fivefold frequency: people pick rare words more often than texts do.
        let weight = |entry: &Entry| {
            if self.expects_common { 1 << (entry.commonness.0.min(70) / 7) } else { 1 }
        };
        let words: Vec<_> = self.fitting(clues).map(|entry| (entry.word, weight(&entry))).collect();
        let all = (0..words.len() as u32).collect();
        (Search::new(words), all)
    }

    /// Plays `rounds` to their ends, or until no word fits, and gives them back in any order. Rounds
    /// that look alike share the thought, which is what makes a whole list quick.
    pub fn play(&self, rounds: Vec<Round>) -> Vec<Round> {
        let mut played = Vec::with_capacity(rounds.len());
        for alike in by_clues(rounds) {
            let (mut search, words) = self.search(alike[0].clues());
            play_alike(&mut search, &words, alike, &mut played);
        }
        played
    }

    /// A remark on each step of `round`.
    ///
    /// ```
    /// use slovoteka_hangman::{Round, Solver};
    /// use slovoteka_lexicon::WordList;
    ///
    /// let list = WordList::of(["КИТ", "КОТ", "РОТ"]);
    /// let mut round = Round::new("КОТ", &list);
    /// round.guess("и")?;
    /// let remark = &Solver::new(&list).remarks(&round)[0];
    /// assert_eq!((remark.fitting, remark.with_letter), (3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remarks(&self, round: &Round) -> Vec<Remark> {
        let mut clues = Clues::of(round.secret(), round.clues().misses_allowed());
        let mut remarks = Vec::new();
        let (mut search, mut words) = self.search(&clues);
        for &step in round.clues().steps() {
            words = search.fitting(&words, &clues);
            let best = search.best_letter(&words, &clues);
            let with = |letter| words.iter().filter(|&&word| search.has(word, letter)).count();
            let (with_letter, best) = (with(step.letter()), best.map(|best| (best, with(best))));
            // A letter that every word has risks nothing, and so is as good as any.
            let best = best.map(|best| {
                if with_letter == words.len() { (step.letter(), with_letter) } else { best }
            });
            remarks.push(Remark { step, fitting: words.len(), with_letter, best });
            clues.take(step, round.secret());
        }
        remarks
    }
}

fn by_clues(rounds: Vec<Round>) -> Vec<Vec<Round>> {
    if rounds.len() == 1 {
        return vec![rounds];
    }
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<Round>>::new());
    for round in rounds {
        match places.get(round.clues()) {
            Some(&place) => Vec::push(&mut groups[place], round),
            None => {
                places.insert(round.clues().clone(), groups.len());
                groups.push(vec![round]);
            }
        }
    }
    groups
}

fn play_alike(search: &mut Search, words: &[u32], mut rounds: Vec<Round>, played: &mut Vec<Round>) {
    let Some(letter) = search.best_letter(words, rounds[0].clues()) else {
        return played.append(&mut rounds);
    };
    for round in &mut rounds {
        round.play(letter);
    }
    for alike in by_clues(rounds) {
        let words = search.fitting(words, alike[0].clues());
        play_alike(search, &words, alike, played);
    }
}

/// A letter of `word` that is still hidden.
fn hidden_letter(word: &str, clues: &Clues) -> Option<char> {
    let is_playing = clues.status() == Status::Playing;
    distinct(word).find(|&letter| is_playing && clues.mark(letter) == Mark::Untried)
}
