//! What stands around the words: titles, the header of a table, and its row of sums.

use std::borrow::Cow;

use super::Phrases;
use super::cells::{
    SEPARATORS, cells, differ_in_script, is_number, is_text, is_word, script, split_notes, texts,
    trim, without_number,
};
use super::columns::{MAX_COLUMNS, is_grade};
use super::divider::{Divider, mark};
use super::kind::{count, is_count_line};
use super::names::Name;
use super::phrase::normalize_phrase;
use super::rows::Row;

/// A header may have this many titles above it.
const MAX_TITLES: usize = 5;
/// It is compared with this many rows under it.
const ROWS_BELOW: usize = 40;

/// The row that names a table's columns.
pub(super) struct Header {
    /// Its place among the rows. Those above it are titles.
    pub(super) at: usize,
    pub(super) divider: Divider,
    pub(super) names: Vec<Name>,
}

impl Header {
    /// The header among the first `rows` of a file that `divider` divides.
    pub(super) fn find(rows: &[Row], divider: Divider, phrases: Phrases) -> Option<Self> {
        let headers = (0..rows.len().saturating_sub(1).min(MAX_TITLES + 1)).filter_map(|at| {
            let row = rows[at].text;
            let own = match divider {
                Divider::Count | Divider::Flags => return None,
                Divider::Separators | Divider::Nothing => {
                    Divider::Table(SEPARATORS.into_iter().find(|&sign| row.contains(sign))?)
                }
                _ => divider,
            };
            let below = rows[at + 1..].iter().take(ROWS_BELOW).map(|row| own.fields(row.text));
            let mut fields = own.fields(row);
            fields.truncate(MAX_COLUMNS);
            let names: Vec<_> = fields.iter().map(|field| Name::of(field)).collect();
            let candidate = Candidate { fields, names: &names, below: below.collect() };
            // `тема, слово, урок` begins a list of words.
            let is_prose = own != divider && row.contains(", ") && !candidate.is_capitalised();
            let is_table = matches!(own, Divider::Table(_));
            let is_named = !is_prose
                && (candidate.has_usual_names() || is_table && candidate.stands_out_by_names());
            let is_above = |index: usize| {
                let above = rows[index].text;
                let is_caption = texts(above).count() <= 1
                    && (at == 1 || !is_word(above) || candidate.is_capitalised());
                // Names over groups of columns.
                let is_upper_tier = index + 1 == at
                    && candidate.is_capitalised()
                    && texts(above).count() < texts(row).count();
                is_named && (is_caption || is_upper_tier)
                    || is_title(&rows[index..], divider, phrases)
                        && (is_named || !cells(above).any(is_number))
            };
            let is_header = is_named || is_table && candidate.names_numbers();
            (is_header && (0..at).all(is_above)).then_some(Self { at, divider: own, names })
        });
        headers.min_by_key(|header| !header.gives_roles())
    }

    /// Whether it tells the words from the clues.
    pub(super) fn gives_roles(&self) -> bool {
        self.names.iter().any(|name| matches!(name, Name::Words | Name::Clues | Name::Side))
    }
}

struct Candidate<'a> {
    fields: Vec<Cow<'a, str>>,
    names: &'a [Name],
    below: Vec<Vec<Cow<'a, str>>>,
}

impl Candidate<'_> {
    fn count(&self, kind: Name) -> usize {
        self.names.iter().filter(|&&name| name == kind).count()
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| trim(field)).filter(|field| !field.is_empty())
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let fields = self.below.iter().filter_map(move |fields| fields.get(column));
        fields.map(|field| trim(field)).filter(|field| !field.is_empty())
    }

    fn is_capitalised(&self) -> bool {
        !self.filled().any(|name| name.starts_with(char::is_lowercase))
    }

    fn is_in_one_alphabet(&self) -> bool {
        script(&self.fields.concat()).is_some()
    }

    /// `Слово;Перевод` and `Front,Back` are headers, but `слово;word` is a card.
    fn has_usual_names(&self) -> bool {
        let usual = self.names.len() - self.count(Name::Unknown);
        let words = self.count(Name::Words);
        let has_sides =
            self.count(Name::Side) >= 2 && (self.is_capitalised() || self.is_in_one_alphabet());
        usual * 2 > self.filled().count() && (has_sides || words > 0 && usual > words)
    }

    /// Whether two things set it apart, of a usual name, its capitals and its alphabet.
    fn stands_out_by_names(&self) -> bool {
        let first_below = self.below.iter().flatten().find(|field| is_text(field));
        let has_own_capitals = self.is_capitalised()
            && first_below.is_some_and(|field| trim(field).starts_with(char::is_lowercase));
        let has_own_alphabet = self.fields.iter().enumerate().any(|(column, name)| {
            let mut texts = self.column(column).filter(|field| is_text(field)).peekable();
            texts.peek().is_some() && texts.all(|text| differ_in_script(name, text))
        });
        let names_clues = self.names[1..].contains(&Name::Clues) && self.is_in_one_alphabet();
        let has_name = names_clues || self.count(Name::Words) == 1;
        let signs = [has_name, has_own_capitals, has_own_alphabet];
        self.filled().count() >= 2
            && !self.filled().any(is_number)
            && (signs.into_iter().filter(|&sign| sign).count() >= 2
                || names_clues && self.is_capitalised())
    }

    /// Whether it has a name above a column that is mostly numbers.
    fn names_numbers(&self) -> bool {
        let is_usual = self.count(Name::Unknown) < self.names.len();
        let is_numeric = |column| {
            let numbers = self.column(column).filter(|field| is_number(field)).count();
            numbers * 2 > self.column(column).count()
                && (is_usual || numbers >= 2 || numbers == self.below.len())
        };
        // The column of row numbers often has no name.
        let is_named = |&column: &usize| column == 0 || !trim(&self.fields[column]).is_empty();
        self.fields.len() >= 2
            && self.below.iter().flatten().any(|field| is_text(field))
            && !self.filled().any(is_number)
            && (is_usual || self.is_in_one_alphabet())
            && (self.count(Name::Words) > 0 || !self.filled().skip(1).any(is_grade))
            && (0..self.fields.len()).filter(is_named).any(is_numeric)
    }
}

/// Whether the first of `rows` is a title. With nothing under it, it is more likely a mistake,
/// and worth a warning.
pub(super) fn is_title(rows: &[Row], divider: Divider, phrases: Phrases) -> bool {
    let [Row { text: row, .. }, next, ..] = *rows else { return false };
    let has_colon = |row: &str| mark(row).is_some_and(|(_, sign)| sign == ':');
    let is_list = matches!(divider, Divider::Separators | Divider::Nothing);
    let is_card = match divider {
        // `Тема: звери` above rows with dashes.
        Divider::Mark if has_colon(row) => count(&rows[1..], has_colon) > 0,
        _ if divider.head(row).is_some() => true,
        _ => !is_list && !has_colon(row) && is_word(&divider.fields(row)[0]),
    };
    let is_phrase = phrases == Phrases::Kept
        && divider != Divider::Count
        && !row.contains(':')
        && texts(row).all(|text| normalize_phrase(text).is_ok())
        && (!trim(row).starts_with(char::is_numeric) || is_numbered(next.text));
    is_count_line(row) || !is_card && !is_phrase && looks_like_title(row, next.text)
}

pub(super) fn is_numbered(row: &str) -> bool {
    cells(row).next().is_some_and(|cell| without_number(cell) != cell || is_number(cell))
}

/// `Слова к уроку` and `5 класс` do, but `кот, дом` and `1. кот` do not.
fn looks_like_title(row: &str, next: &str) -> bool {
    let in_numbered_list = is_numbered(next) || trim(row).starts_with("1.") || row.contains("1)");
    let filled = || cells(row).filter(|cell| !cell.is_empty() && !is_number(cell));
    let phrases = filled()
        .map(|cell| if in_numbered_list { without_number(cell) } else { cell })
        .filter(|cell| cell.contains(char::is_whitespace))
        .count();
    filled().last().is_some_and(|cell| cell.ends_with(':'))
        || phrases > 0 && phrases * 2 >= filled().count()
}

/// Whether `row` is a row of sums. In the midst of a frequency list, `всего` is a word.
pub(super) fn is_total(row: &str, is_last: bool) -> bool {
    let mut texts = texts(row);
    let Some(label) = texts.next().map(|text| split_notes(text).0) else { return false };
    ["итого", "всего", "total"].contains(&label.to_lowercase().trim_end_matches(':'))
        && (is_last || label.starts_with(char::is_uppercase))
        && (texts.next().is_none() || label.ends_with(':'))
}
