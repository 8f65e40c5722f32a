//! What follows the nickname in the line of a move.

use unicode_normalization::UnicodeNormalization;

use super::GcgFault;
use crate::{Direction, RuleSet, Square};

pub(super) struct Fields {
    pub(super) rack: String,
    pub(super) kind: LineKind,
    pub(super) points: Option<i64>,
    pub(super) total: Option<i64>,
}

pub(super) enum LineKind {
    Word { start: Square, direction: Direction, letters: String },
    Withdrawal,
    Swap(String),
    BlindSwap(usize),
    Pass,
    ChallengeBonus,
    TimePenalty,
    Leftovers(String),
}

impl Fields {
    pub(super) fn parse(text: &str) -> Result<Self, GcgFault> {
        let plain = |symbol| if matches!(symbol, '−' | '–') { '-' } else { symbol };
        let text: String = text.nfc().map(plain).collect();
        let mut fields = text.split_whitespace().peekable();
        let is_rack = |field: &&str| {
            !field.starts_with(['-', '('])
                && !field.contains(|symbol: char| symbol.is_ascii_digit())
        };
        let rack = fields.next_if(is_rack).unwrap_or_default().into();
        let kind = kind(&mut fields)?;
        let points = fields.next().map(number).transpose()?;
        let total = fields.next().map(number).transpose()?;
        // Without its score a word may be the stump of a longer one.
        if points.is_none()
            && !matches!(kind, LineKind::Pass | LineKind::Swap(_) | LineKind::BlindSwap(_))
        {
            return Err(GcgFault::CutShort);
        }
        Ok(Self { rack, kind, points, total })
    }
}

/// A move with no rack before it and no score after it.
pub(super) fn lone_kind(text: &str) -> Result<LineKind, GcgFault> {
    let text: String = text.nfc().collect();
    let mut fields = text.split_whitespace();
    let kind = kind(&mut fields)?;
    if fields.next().is_some() { Err(GcgFault::StrayLine) } else { Ok(kind) }
}

fn kind<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Result<LineKind, GcgFault> {
    let field = fields.next().ok_or(GcgFault::CutShort)?;
    if let Some(inner) = field.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        return Ok(match inner {
            // In capitals it is four tiles.
            "time" | "Time" => LineKind::TimePenalty,
            _ if inner.eq_ignore_ascii_case("challenge") => LineKind::ChallengeBonus,
            tiles => LineKind::Leftovers(tiles.into()),
        });
    }
    Ok(match field.strip_prefix('-') {
        Some("-") => LineKind::Withdrawal,
        Some("" | "0") => LineKind::Pass,
        Some(count) if count.starts_with(|symbol: char| symbol.is_ascii_digit()) => {
            let count = count.parse().ok().filter(|count| (1..=RuleSet::MAX_RACK).contains(count));
            LineKind::BlindSwap(count.ok_or_else(|| GcgFault::BadNumber(field.into()))?)
        }
        Some(tiles) => LineKind::Swap(tiles.into()),
        None => {
            let (start, direction) =
                square(field).ok_or_else(|| GcgFault::BadSquare(field.into()))?;
            LineKind::Word {
                start,
                direction,
                letters: fields.next().ok_or(GcgFault::CutShort)?.into(),
            }
        }
    })
}

/// The reverse of [`Square::notation`].
fn square(text: &str) -> Option<(Square, Direction)> {
    let is_column = |symbol: char| symbol.is_ascii_alphabetic();
    let (row, direction) = match text.strip_prefix(is_column) {
        Some(row) => (row, Direction::Down),
        None => (text.strip_suffix(is_column)?, Direction::Across),
    };
    let column = text.bytes().find(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
    Some((Square::new(row.parse::<u8>().ok()?.checked_sub(1)?, column - b'A'), direction))
}

/// Quackle writes a loss as `+-10`.
fn number(field: &str) -> Result<i64, GcgFault> {
    let number = field.strip_prefix('+').unwrap_or(field).parse::<i32>();
    number.map(i64::from).map_err(|_| GcgFault::BadNumber(field.into()))
}
