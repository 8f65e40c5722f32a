//! All that has to be known of a file before its first row is read.

use super::anki::Export;
use super::cells::texts;
use super::columns::{Columns, Roles};
use super::divider::Divider;
use super::header::{Header, is_numbered, is_title};
use super::names::Name;
use super::rows::{Row, Syntax, rows, sample};
use super::spelling::is_plain;
use super::{Part, Phrases, kind};

pub(super) struct Layout<'a> {
    text: &'a str,
    syntax: Syntax,
    /// What stands between the cards of a file that is one line.
    card_break: Option<char>,
    pub(super) divider: Divider,
    pub(super) titles: Vec<Row<'a>>,
    pub(super) header: Option<Row<'a>>,
    /// None if every column of text holds words.
    pub(super) roles: Option<Roles>,
    pub(super) numeric_columns: Vec<usize>,
    /// The separator of a table, if with a space after it it is a part of a clue.
    pub(super) prose_separator: Option<char>,
    /// Whether most rows begin with a number.
    pub(super) is_numbered: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn of(text: &'a str, part: Part, phrases: Phrases) -> Self {
        let export = Export::of(text);
        let syntax = if export.is_some() { Syntax::Anki } else { Syntax::Glossary };
        let mut rows = sample(text, syntax);
        let mut layout = Self::plain(text);
        if part.column.is_none() && rows.iter().all(|row| is_plain(row.text)) {
            return layout;
        }

        let declared = export.as_ref().and_then(|export| export.separator);
        let declared = declared.filter(|&sign| kind::count(&rows, |row| row.contains(sign)) > 0);
        if let Some(separator) = declared {
            layout.divider = Divider::Table(separator);
        } else if let Some((sign, divider, cards)) = kind::cards_in_line(&rows) {
            (layout.card_break, layout.divider, rows) = (Some(sign), divider, cards);
        } else {
            layout.divider = kind::divider(&rows, phrases);
        }

        let mut names = export.map(|export| export.names).unwrap_or_default();
        let has_only_cards = declared.is_some() || layout.card_break.is_some();
        let header =
            if has_only_cards { None } else { Header::find(&rows, layout.divider, phrases) };
        if let Some(header) = header {
            layout.titles = rows.drain(..header.at).collect();
            layout.header = Some(rows.remove(0));
            if header.gives_roles() {
                layout.divider = header.divider;
            }
            names = header.names;
        }
        if layout.divider == Divider::Separators {
            rows = sample(text, Syntax::Words);
            rows.drain(..rows.iter().take_while(|row| layout.is_above_body(row)).count());
        } else {
            layout.syntax = syntax;
        }
        if layout.header.is_none() && !has_only_cards && is_title(&rows, layout.divider, phrases) {
            layout.titles.push(rows.remove(0));
        }

        layout.study_body(&rows, &names, part, phrases);
        layout
    }

    fn plain(text: &'a str) -> Self {
        Self {
            text,
            syntax: Syntax::Words,
            card_break: None,
            divider: Divider::Separators,
            titles: Vec::new(),
            header: None,
            roles: None,
            numeric_columns: Vec::new(),
            prose_separator: None,
            is_numbered: false,
        }
    }

    fn study_body(&mut self, rows: &[Row], names: &[Name], part: Part, phrases: Phrases) {
        let columns = Columns::of(rows, self.divider);
        self.numeric_columns = columns.numeric();
        self.is_numbered = kind::count(rows, is_numbered) * 2 >= rows.len();
        self.roles = match self.divider {
            Divider::Separators => None,
            Divider::Nothing | Divider::Count | Divider::Flags => {
                Some(Roles { words: vec![0], clues: Vec::new() })
            }
            Divider::Table(_) => Some(columns.roles(names, phrases)),
            _ if names.contains(&Name::Words) => Some(columns.roles(names, phrases)),
            _ => Some(Roles { words: vec![0], clues: vec![1] }),
        };
        if let Divider::Table(separator @ (',' | ';')) = self.divider {
            self.prose_separator = (!kind::is_spaced(rows, separator)).then_some(separator);
        }
        if let Some(column) = part.column {
            let mut clues = match self.roles.take() {
                // The cards are turned round.
                Some(roles) if roles.clues.contains(&column) => roles.words,
                Some(roles) => roles.clues,
                None if rows.iter().all(|row| texts(row.text).count() <= 2) => columns.with_text(),
                None => Vec::new(),
            };
            clues.retain(|&other| other != column);
            self.roles = Some(Roles { words: vec![column], clues });
        }
    }

    fn is_above_body(&self, row: &Row) -> bool {
        self.header.or(self.titles.last().copied()).is_some_and(|last| row.line <= last.line)
    }

    /// The rows under the titles and the header.
    pub(super) fn body(&self) -> Box<dyn Iterator<Item = Row<'a>> + '_> {
        let rows = rows(self.text, self.syntax).skip_while(|row| self.is_above_body(row));
        let Some(sign) = self.card_break else { return Box::new(rows) };
        Box::new(
            rows.flat_map(move |row| row.text.split(sign).map(move |text| Row { text, ..row })),
        )
    }
}
