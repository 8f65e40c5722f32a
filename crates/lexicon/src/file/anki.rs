//! The `#key:value` lines with which Anki begins an export.

use super::cells::{SEPARATORS, trim};
use super::columns::MAX_COLUMNS;
use super::names::Name;
use super::rows::lines;

const NAMED_SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];

/// What an export says of itself.
pub(super) struct Export {
    pub(super) separator: Option<char>,
    /// One for each column that may be read.
    pub(super) names: Vec<Name>,
}

impl Export {
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut export = Self { separator: None, names: vec![Name::Unknown; MAX_COLUMNS] };
        let mut is_export = false;
        let filled = lines(text).take(32).filter(|line| !trim(line).is_empty());
        for comment in filled.map_while(|line| line.trim_start_matches('"').strip_prefix('#')) {
            let Some((key, value)) = comment.split_once(':') else { continue };
            // A spreadsheet pads these lines to the width of the others.
            let word = trim(value.trim_end_matches(SEPARATORS));
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" => {
                    let is_meant = |&(name, sign): &(&str, char)| {
                        word.eq_ignore_ascii_case(name)
                            || word.is_empty() && value.starts_with(sign)
                    };
                    export.separator = NAMED_SEPARATORS.into_iter().find(is_meant).map(|it| it.1);
                }
                "tags column" | "deck column" | "notetype column" | "guid column" => {
                    let column = word.parse().ok().and_then(|number: usize| number.checked_sub(1));
                    if let Some(name) = column.and_then(|column| export.names.get_mut(column)) {
                        *name = Name::Other;
                    }
                }
                "columns" => {
                    for (name, field) in export.names.iter_mut().zip(value.split(SEPARATORS)) {
                        if *name == Name::Unknown {
                            *name = Name::of(field);
                        }
                    }
                    continue;
                }
                "html" => {}
                _ => continue,
            }
            is_export = true;
        }
        is_export.then_some(export)
    }
}
