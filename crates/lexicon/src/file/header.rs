//! A spreadsheet's header, and what it tells of the columns under it.

use super::layout::{Row, SEPARATORS, cells, is_number};

const MAX_ROWS: usize = 2;
pub(super) const MAX_COLUMNS: usize = 16;

/// What people call the column of words.
const WORD_NAMES: [&str; 4] = ["слово", "слова", "word", "words"];
/// What they call the columns beside it.
const OTHER_NAMES: &str = "№ номер перевод значение определение толкование тема категория \
    пример подсказка ударение транскрипция translation meaning definition topic category \
    example hint transcription";

/// The rows that name a spreadsheet's columns. A plain list has none.
#[derive(Default)]
pub(super) struct Header {
    pub(super) rows: usize,
    /// What divides the columns, where one of them is named as that of the words.
    separator: Option<char>,
    word_columns: Vec<usize>,
}

impl Header {
    /// The header that `head`, the first rows of a file, begins with.
    pub(super) fn of(head: &[Row]) -> Self {
        let rows = (0..head.len().min(MAX_ROWS))
            .take_while(|&at| {
                has_usual_names(head[at].text) || names_numbers(head[at].text, &head[at + 1..])
            })
            .count();
        let named_in = |at: usize| Self::with_word_columns(head[at].text, &head[at + 1..]);
        let Some((at, named)) = (0..rows).rev().find_map(|at| Some((at, named_in(at)?))) else {
            return Self { rows, ..Self::default() };
        };
        // A word under that name ends the header, even with stray text where its number should be.
        let rows = (at + 1..rows).find(|&next| named.has_word(head[next].text)).unwrap_or(rows);
        Self { rows, ..named }
    }

    fn has_word(&self, row: &str) -> bool {
        let mut fields = self.fields(row).enumerate();
        fields.any(|(at, field)| self.has_words_in(at) && field.contains(char::is_alphabetic))
    }

    fn with_word_columns(names: &str, below: &[Row]) -> Option<Self> {
        let mut header = Self {
            separator: Some(names.chars().find(|symbol| SEPARATORS.contains(symbol))?),
            ..Self::default()
        };
        let has_words = |column| {
            let mut fields = below.iter().filter_map(|row| header.fields(row.text).nth(column));
            fields.any(|field| field.contains(char::is_alphabetic))
        };
        header.word_columns = (header.fields(names).take(MAX_COLUMNS).enumerate())
            .filter(|&(column, name)| cells(name).any(is_word_name) && has_words(column))
            .map(|(column, _)| column)
            .collect();
        (!header.word_columns.is_empty()).then_some(header)
    }

    /// A row's text, column by column.
    pub(super) fn fields<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (separator, mut is_quoted) = (self.separator, false);
        let has_paired_quotes = separator.is_some() && row.matches('"').count().is_multiple_of(2);
        row.split(move |symbol| {
            is_quoted ^= has_paired_quotes && symbol == '"';
            separator
                .map_or_else(|| SEPARATORS.contains(&symbol), |own| symbol == own && !is_quoted)
        })
    }

    /// Whether `column` holds the words, as far as the header tells.
    pub(super) fn has_words_in(&self, column: usize) -> bool {
        self.word_columns.is_empty() || self.word_columns.contains(&column)
    }

    /// Whether `row` is the row of sums under the words.
    pub(super) fn is_total(&self, row: &str) -> bool {
        self.rows > 0
            && cells(row).find(|cell| !cell.is_empty()).is_some_and(|label| {
                ["итого", "всего", "total"].contains(&label.to_lowercase().trim_end_matches(':'))
            })
    }
}

fn is_word_name(name: &str) -> bool {
    WORD_NAMES.contains(&name.to_lowercase().as_str())
}

/// What people write for a number that they do not have.
fn is_gap(cell: &str) -> bool {
    ["n/a", "н/д", "nan"].contains(&cell.to_lowercase().as_str())
}

/// `Слово;Перевод` is a header, but `слово, дело` is two words, and so is `слово;word`.
fn has_usual_names(row: &str) -> bool {
    let is_other_name =
        |name: &str| OTHER_NAMES.split(' ').any(|usual| usual == name.to_lowercase());
    let names = || cells(row).take(MAX_COLUMNS).filter(|name| !name.is_empty());
    let usual = names().filter(|name| is_word_name(name) || is_other_name(name)).count();
    names().any(is_word_name) && names().any(is_other_name) && usual * 2 > names().count()
}

/// Whether `row` has a name above a column that is mostly numbers.
fn names_numbers(row: &str, below: &[Row]) -> bool {
    let has_number_at = |column, row: &Row| {
        cells(row.text).nth(column).is_some_and(is_number) && row.text.contains(char::is_alphabetic)
    };
    let is_numeric =
        |column| below.iter().filter(|row| has_number_at(column, row)).count() * 2 > below.len();
    // The column of row numbers often has no name.
    let mut named = (cells(row).take(MAX_COLUMNS).enumerate())
        .filter(|(column, name)| *column == 0 || !name.is_empty());
    row.contains(SEPARATORS)
        && !cells(row).any(|cell| is_number(cell) || is_gap(cell))
        && named.any(|(column, _)| is_numeric(column))
}
