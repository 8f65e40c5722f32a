//! Which columns of a table hold the words, and which the clues.

use std::collections::BTreeSet;

use super::Phrases;
use super::cells::{count_words, is_number, is_text, split_notes, texts, trim, without_number};
use super::divider::Divider;
use super::kind::SENTENCE_WORDS;
use super::names::Name;
use super::phrase::normalize_phrase;
use super::rows::Row;

pub(super) const MAX_COLUMNS: usize = 16;

/// The columns to read, from 0.
#[derive(Default)]
pub(super) struct Roles {
    pub(super) words: Vec<usize>,
    /// A word's clue is in the first of these that is filled.
    pub(super) clues: Vec<usize>,
}

/// What a column holds, counted over the rows that a file is judged by.
#[derive(Default)]
struct Column {
    numbers: usize,
    grades: usize,
    texts: usize,
    /// Of the texts, those that are good words or phrases.
    entries: usize,
    single_words: usize,
    sentences: usize,
    questions: usize,
    /// Transcriptions, links and codes such as `A1`.
    codes: usize,
    distinct: BTreeSet<String>,
}

impl Column {
    fn add(&mut self, field: &str) {
        if !is_text(field) {
            self.numbers += usize::from(is_number(trim(field)));
            return;
        }
        let (bare, words) = (without_number(trim(field)), count_words(field));
        let is_entry = texts(split_notes(field).0).all(|text| normalize_phrase(text).is_ok());
        let is_transcription =
            field.trim().starts_with(['[', '/']) && field.trim().ends_with([']', '/']);
        let is_code =
            !bare.contains(' ') && (bare.contains(char::is_numeric) || bare.contains("://"));
        self.texts += 1;
        self.grades += usize::from(is_grade(trim(field)));
        self.entries += usize::from(is_entry);
        self.single_words += usize::from(words == 1);
        self.questions += usize::from(bare.ends_with('?'));
        self.sentences += usize::from(words >= SENTENCE_WORDS);
        self.codes += usize::from(is_transcription || is_code);
        self.distinct.insert(bare.to_lowercase());
    }

    fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers + self.grades > self.texts - self.grades
    }

    fn has_text(&self) -> bool {
        self.texts > 0 && !self.is_numeric()
    }
}

/// What stands in a column of numbers for a missing one, as `н` does for an absent pupil's mark.
pub(super) fn is_grade(cell: &str) -> bool {
    cell.chars().count() == 1 || ["n/a", "н/д", "nan"].contains(&cell.to_lowercase().as_str())
}

pub(super) struct Columns(Vec<Column>);

impl Columns {
    pub(super) fn of(rows: &[Row], divider: Divider) -> Self {
        let mut columns: Vec<Column> = (0..MAX_COLUMNS).map(|_| Column::default()).collect();
        for row in rows {
            let fields = divider.fields(row.text);
            columns.iter_mut().zip(&fields).for_each(|(column, field)| column.add(field));
        }
        Self(columns)
    }

    fn such(&self, is_such: impl Fn(usize, &Column) -> bool) -> Vec<usize> {
        (0..MAX_COLUMNS).filter(|&at| is_such(at, &self.0[at])).collect()
    }

    pub(super) fn numeric(&self) -> Vec<usize> {
        self.such(|_, column| column.is_numeric())
    }

    pub(super) fn with_text(&self) -> Vec<usize> {
        self.such(|_, column| column.has_text())
    }

    /// Goes by the `names` of the columns where they tell, and else by what the columns hold.
    pub(super) fn roles(&self, names: &[Name], phrases: Phrases) -> Roles {
        let name = |at: usize| names.get(at).copied().unwrap_or(Name::Unknown);
        let is_open = |at, column: &Column| column.has_text() && name(at) != Name::Other;
        let most = self.0.iter().map(|column| column.distinct.len()).max().unwrap_or_default();
        // Tags and topics repeat.
        let repeats = |column: &Column| column.distinct.len() * 2 <= column.texts.min(most);

        let mut words = self.such(|at, column| name(at) == Name::Words && column.has_text());
        if words.is_empty() {
            let may_be = self.such(|at, column| is_open(at, column) && name(at) != Name::Clues);
            let is_likely = |&&at: &&usize| {
                let column = &self.0[at];
                !repeats(column)
                    && column.entries * 2 >= column.texts
                    && column.questions * 2 <= column.texts
                    && (phrases == Phrases::Kept
                        || column.single_words > 0 && column.sentences * 3 <= column.texts * 2)
            };
            let likely = may_be.iter().find(is_likely).or(may_be.first()).copied();
            words.push(likely.or(self.with_text().first().copied()).unwrap_or_default());
        }

        let mut clues = self.such(|at, _| name(at) == Name::Clues && !words.contains(&at));
        if clues.is_empty() {
            let may_be = self.such(|at, column| {
                let is_noise = column.codes.max(column.grades) * 2 > column.texts;
                is_open(at, column) && !words.contains(&at) && !is_noise
            });
            let likely = may_be.iter().find(|&&at| !repeats(&self.0[at]));
            clues.extend(likely.or(may_be.iter().find(|&&at| at > words[0])));
        }
        Roles { words, clues }
    }
}
