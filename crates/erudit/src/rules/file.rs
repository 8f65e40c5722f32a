//! Reading a rule file. The TOML is walked by hand, so that each fault is typed and has its line.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::definition::{Definition, Part, RACK_SIZES};
use super::{RuleFault, RuleSet, SwitchValue, TileKind};

const KEYS: &[&str] = &["name", "base", "rack", "board", "tiles", "blanks", "switches"];
const TILE_KEYS: &[&str] = &["letter", "count", "value", "stands_for"];
const TILES_EXAMPLE: &str = r#"tiles = [{ letter = "A", count = 9, value = 1 }]"#;
const ANY_COUNT: RangeInclusive<u8> = 0..=99;

/// A mistake in a rule file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct RuleFileError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong on that line.
    pub fault: RuleFault,
}

type Value<'a> = Spanned<DeValue<'a>>;
type Read<T> = Result<T, RuleFileError>;

impl RuleSet {
    /// The largest rule file that is worth reading.
    pub const MAX_FILE_BYTES: usize = 32 << 10;

    /// Reads the text of a rule file.
    pub fn from_toml(text: &str) -> Result<Self, RuleFileError> {
        let mut reader = Reader { text, lines: HashMap::new() };
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            reader.fault_at(offset, RuleFault::Syntax(error.message().into()))
        })?;
        reader.definition(table.get_ref())?.validate().map_err(|(part, fault)| RuleFileError {
            line: reader.lines.get(&part).copied().unwrap_or(1),
            fault,
        })
    }
}

struct Reader<'a> {
    text: &'a str,
    lines: HashMap<Part, usize>,
}

impl Reader<'_> {
    fn definition(&mut self, table: &DeTable) -> Read<Definition> {
        self.only(table, KEYS)?;
        let mut definition = Definition::default();
        if let Some(value) = table.get("base") {
            let name = self.string("base", value)?;
            let unknown = || self.fault(value, RuleFault::UnknownBase(name.into()));
            definition = Definition {
                name: definition.name,
                ..RuleSet::preset(name).ok_or_else(unknown)?.into()
            };
        }
        if let Some(value) = self.find(table, "name", Part::Name) {
            definition.name = self.string("name", value)?.trim().into();
        }
        if let Some(value) = self.find(table, "rack", Part::Rack) {
            definition.rack = self.number("rack", value, RACK_SIZES)?;
        }
        if let Some(value) = table.get("blanks") {
            definition.blanks = self.number("blanks", value, ANY_COUNT)?;
        }
        if let Some(value) = self.find(table, "board", Part::BoardRow(0)) {
            definition.board = self.board(value)?;
        }
        if let Some(value) = self.find(table, "tiles", Part::Tiles) {
            let tiles = value
                .get_ref()
                .as_array()
                .ok_or_else(|| self.misshapen("tiles", value, TILES_EXAMPLE))?;
            definition.tiles = tiles
                .iter()
                .enumerate()
                .map(|(index, tile)| self.tile(index, tile))
                .collect::<Read<_>>()?;
        }
        if let Some(value) = table.get("switches") {
            self.switches(value, &mut definition)?;
        }
        Ok(definition)
    }

    fn board(&mut self, value: &Value) -> Read<Vec<String>> {
        let drawing = self.string("board", value)?;
        // TOML drops a line break that follows the opening quotes, so count back from the last line.
        let last_line = self.line(value.span().end);
        let lines: Vec<_> = drawing.split('\n').collect();
        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let number = last_line
                .saturating_sub(lines.len() - 1 - index)
                .max(self.line(value.span().start));
            self.lines.insert(Part::BoardRow(rows.len()), number);
            rows.push(line.split_whitespace().collect());
        }
        Ok(rows)
    }

    fn tile(&mut self, index: usize, value: &Value) -> Read<TileKind> {
        self.lines.insert(Part::Tile(index), self.line(value.span().start));
        let table = value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.misshapen("tiles", value, TILES_EXAMPLE))?;
        self.only(table, TILE_KEYS)?;
        let field = |key| table.get(key).ok_or_else(|| self.fault(value, RuleFault::Missing(key)));
        let written = self.string("letter", field("letter")?)?;
        let not_a_letter = |_| self.fault(value, RuleFault::NotALetter(written.into()));
        let stands_for = table.get("stands_for").map(|value| self.string("stands_for", value));
        Ok(TileKind {
            letter: written
                .to_uppercase()
                .parse()
                .or_else(|_| written.parse())
                .map_err(not_a_letter)?,
            count: self.number("count", field("count")?, ANY_COUNT)?,
            value: self.number("value", field("value")?, ANY_COUNT)?,
            stands_for: stands_for.transpose()?.unwrap_or_default().to_uppercase(),
        })
    }

    fn switches(&mut self, value: &Value, definition: &mut Definition) -> Read<()> {
        let table = value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.misshapen("switches", value, "[switches]"))?;
        self.find(table, "scoreless_rounds", Part::ScorelessRounds);
        for (key, value) in table {
            let setting = match (value.get_ref(), integer(value)) {
                (_, Some(number)) => SwitchValue::Number(number),
                (DeValue::Boolean(flag), _) => SwitchValue::Flag(*flag),
                (other, _) => SwitchValue::Choice(other.as_str().unwrap_or_default().into()),
            };
            definition
                .switches
                .set(key.get_ref(), &setting)
                .map_err(|fault| self.fault(value, fault))?;
        }
        Ok(())
    }

    /// The value of `key`, whose line is remembered as that of `part`.
    fn find<'t, 'v>(
        &mut self,
        table: &'t DeTable<'v>,
        key: &str,
        part: Part,
    ) -> Option<&'t Value<'v>> {
        let value = table.get(key)?;
        self.lines.insert(part, self.line(value.span().start));
        Some(value)
    }

    fn only(&self, table: &DeTable, known: &'static [&'static str]) -> Read<()> {
        let stranger = table.keys().find(|key| !known.contains(&key.get_ref().as_ref()));
        stranger.map_or(Ok(()), |key| {
            Err(self.fault(key, RuleFault::UnknownKey { key: key.get_ref().to_string(), known }))
        })
    }

    fn string<'v>(&self, key: &str, value: &'v Value) -> Read<&'v str> {
        value.get_ref().as_str().ok_or_else(|| self.misshapen(key, value, "\"…\""))
    }

    fn number(&self, key: &str, value: &Value, range: RangeInclusive<u8>) -> Read<u8> {
        let number = integer(value).and_then(|number| u8::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.fault(value, RuleFault::out_of(key, &range)))
    }

    fn misshapen(&self, key: &str, value: &Value, example: &'static str) -> RuleFileError {
        self.fault(value, RuleFault::WrongShape { key: key.into(), example })
    }

    fn fault<T>(&self, at: &Spanned<T>, fault: RuleFault) -> RuleFileError {
        self.fault_at(at.span().start, fault)
    }

    fn fault_at(&self, offset: usize, fault: RuleFault) -> RuleFileError {
        RuleFileError { line: self.line(offset), fault }
    }

    fn line(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
