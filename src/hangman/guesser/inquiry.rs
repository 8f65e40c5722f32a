//! The computer's questions, and what it makes of the answers.

use slovoteka_hangman::{BadReply, Clues, Solver, Status};
use slovoteka_lexicon::WordList;
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_messages::{Messages, t};

use crate::hangman::line::{GOOD, Line, PLAIN, WARM};

const MAX_WORDS_NAMED: usize = 3;

/// What the computer says to some clues.
enum Move {
    Asks {
        letter: char,
        fitting: usize,
    },
    /// Only this word fits, but the player may have one that the list lacks.
    Offers(String),
    Names(String),
    GivesUp(String),
    KnowsNone,
}

pub(super) struct Inquiry<'a> {
    solver: Solver<'a>,
    /// A stage for each answer taken, the length first.
    stages: Vec<(Clues, Move)>,
    /// Why the last answer was not taken.
    complaint: Option<String>,
    messages: Messages,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(list: &'a WordList, messages: Messages) -> Self {
        Self { solver: Solver::against_people(list), stages: Vec::new(), complaint: None, messages }
    }

    pub(super) fn clues(&self) -> Option<&Clues> {
        self.stages.last().map(|(clues, _)| clues)
    }

    fn last_move(&self) -> Option<&Move> {
        self.stages.last().map(|(_, last)| last)
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.last_move(), Some(Move::Names(_) | Move::GivesUp(_) | Move::KnowsNone))
    }

    pub(super) fn restart(&mut self) {
        self.stages.clear();
    }

    pub(super) fn undo(&mut self) {
        self.stages.pop();
        self.complaint = None;
    }

    /// Takes a typed line. One that makes no sense changes nothing but the speech.
    pub(super) fn answer(&mut self, typed: &str) {
        if is_one_of(typed, &["назад", "undo", "<"]) {
            return self.undo();
        }
        let stage = match self.stages.last() {
            None => self.with_length(typed),
            Some((clues, Move::Asks { letter, .. })) => self.with_places(clues, *letter, typed),
            Some((clues, Move::Offers(word))) if is_yes(typed) => {
                Ok((clues.clone(), Move::Names(word.clone())))
            }
            Some((clues, Move::Offers(_))) if is_no(typed) => Ok((clues.clone(), Move::KnowsNone)),
            Some((_, Move::Offers(_))) => Err(t!(self.messages, "solve-yes-or-no")),
            Some(_) => return,
        };
        self.complaint = stage.map(|stage| self.stages.push(stage)).err();
    }

    fn with_length(&self, typed: &str) -> Result<(Clues, Move), String> {
        let length = typed.trim().parse().ok().filter(|length| (1..=MAX_LETTERS).contains(length));
        let length = length.ok_or_else(|| t!(self.messages, "solve-bad-length"))?;
        match self.think(Clues::unknown(length)) {
            (_, Move::KnowsNone) => Err(t!(self.messages, "solve-no-such-length")),
            stage => Ok(stage),
        }
    }

    fn with_places(
        &self,
        clues: &Clues,
        letter: char,
        typed: &str,
    ) -> Result<(Clues, Move), String> {
        let unclear = || t!(self.messages, "solve-bad-places");
        let places = if is_no(typed) { Vec::new() } else { places(typed).ok_or_else(unclear)? };
        let mut clues = clues.clone();
        match clues.reply(letter, &places) {
            Ok(()) => Ok(self.think(clues)),
            Err(BadReply::Place(place)) if place < clues.pattern().len() => {
                Err(t!(self.messages, "solve-place-taken", place = place + 1))
            }
            Err(_) => Err(t!(self.messages, "solve-no-such-place", last = clues.pattern().len())),
        }
    }

    fn think(&self, clues: Clues) -> (Clues, Move) {
        let mut words: Vec<_> = self.solver.fitting(&clues).collect();
        words.sort_by_key(|entry| std::cmp::Reverse(entry.commonness.0));
        let likeliest: Vec<_> =
            words.iter().take(MAX_WORDS_NAMED).map(|entry| entry.word).collect();
        let named = likeliest.join(" / ");
        let next = match (clues.status(), words.len()) {
            (_, 0) => Move::KnowsNone,
            (Status::Won, _) => Move::Names(named),
            (Status::Lost, _) => Move::GivesUp(named),
            (Status::Playing, 1) => Move::Offers(named),
            (Status::Playing, fitting) => (self.solver.best_letter(&clues))
                .map_or(Move::KnowsNone, |letter| Move::Asks { letter, fitting }),
        };
        (clues, next)
    }

    pub(super) fn speech(&self) -> Line {
        let messages = self.messages;
        let (text, style) = match (&self.complaint, self.last_move()) {
            (Some(complaint), _) => (complaint.clone(), WARM),
            (_, None) => (t!(messages, "solve-welcome"), PLAIN),
            (_, Some(Move::Asks { fitting, .. })) => {
                (t!(messages, "solve-asks", count = *fitting), PLAIN)
            }
            (_, Some(Move::Offers(_))) => (t!(messages, "solve-offers"), PLAIN),
            (_, Some(Move::Names(word))) => {
                (t!(messages, "solve-names", word = word.as_str()), GOOD)
            }
            (_, Some(Move::GivesUp(words))) => {
                (t!(messages, "solve-gives-up", words = words.as_str()), GOOD)
            }
            (_, Some(Move::KnowsNone)) => (t!(messages, "solve-knows-none"), WARM),
        };
        Line::new(&text, style)
    }

    pub(super) fn question(&self) -> String {
        match self.last_move() {
            None => t!(self.messages, "solve-length-prompt"),
            Some(Move::Asks { letter, .. }) => {
                let letters = match letter {
                    'Е' | 'Ё' => "Е/Ё".to_owned(),
                    'И' | 'Й' => "И/Й".to_owned(),
                    _ => letter.to_string(),
                };
                t!(self.messages, "solve-letter-prompt", letter = letters)
            }
            Some(Move::Offers(word)) => {
                t!(self.messages, "solve-word-prompt", word = word.as_str())
            }
            Some(_) => t!(self.messages, "hangman-again"),
        }
    }
}

/// The numbers in `typed`, which count from 1, as places that count from 0.
fn places(typed: &str) -> Option<Vec<usize>> {
    let numbers = typed.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
    let places: Option<Vec<_>> = (numbers.filter(|number| !number.is_empty()))
        .map(|number| number.parse::<usize>().ok()?.checked_sub(1))
        .collect();
    places.filter(|places| !places.is_empty())
}

pub(super) fn is_yes(typed: &str) -> bool {
    is_one_of(typed, &["д", "да", "y", "yes", "+"])
}

pub(super) fn is_no(typed: &str) -> bool {
    is_one_of(typed, &["н", "нет", "n", "no", "0", "-"])
}

fn is_one_of(typed: &str, words: &[&str]) -> bool {
    words.contains(&typed.trim().to_lowercase().as_str())
}
