//! Positions as lines of CGP: the board, the racks, the scores and the scoreless turns.
//!
//! ```
//! use slovoteka_erudit::{RuleSet, cgp};
//!
//! let rules = RuleSet::preset("scrabble-ru").unwrap();
//! let line = "15/15/15/15/15/15/15/7СЕВоК3/15/15/15/15/15/15/15 ААБ?КСТ/ 0/0 0";
//! let position = cgp::parse(line, &rules)?;
//! assert_eq!(position.board.tiles().count(), 5);
//! assert_eq!(position.to_string(), line);
//! # Ok::<(), cgp::CgpError>(())
//! ```

mod situation;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::situation::{Situation, operations};
use crate::{Board, Face, RuleSet, Square, Tile, Tiles};

/// A board, and the rack of the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The tiles laid so far. Nothing checks that they make words.
    pub board: Board,
    /// The mover's rack.
    pub rack: Tiles,
}

/// Why a line is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum CgpError {
    #[error("the board has {found} rows, not {expected}")]
    RowCount { found: usize, expected: u8 },
    #[error("row {row} is not {expected} squares long")]
    RowLength { row: u8, expected: u8 },
    #[error("{0:?} is no tile of these rules")]
    UnknownTile(char),
    #[error("the racks are missing")]
    NoRack,
    #[error("the rack has more than {0} tiles")]
    LongRack(usize),
    #[error("the scores or the count of scoreless turns are no numbers")]
    BadNumbers,
    #[error("there are more racks or scores than a game has players")]
    PlayerCount,
}

/// Reads a line. The scores and the count may be left out, and operations are ignored.
pub fn parse(line: &str, rules: &RuleSet) -> Result<Position, CgpError> {
    let mut fields = line.split_ascii_whitespace();
    let board = parse_board(fields.next().unwrap_or_default(), rules)?;
    let racks = fields.next().ok_or(CgpError::NoRack)?;
    let rack = parse_rack(racks.split('/').next().unwrap_or_default(), rules)?;
    if fields
        .take(2)
        .flat_map(|field| field.split('/'))
        .any(|number| number.parse::<i64>().is_err())
    {
        return Err(CgpError::BadNumbers);
    }
    Ok(Position { board, rack })
}

/// Reads the tiles of one rack, in either case.
pub(crate) fn parse_rack(text: &str, rules: &RuleSet) -> Result<Tiles, CgpError> {
    let tile = |symbol| {
        if symbol == '?' {
            Ok(Tile::Blank)
        } else {
            face(symbol, rules).map(|face| Tile::Letter(face.letter))
        }
    };
    let rack: Tiles = text.chars().map(tile).collect::<Result<_, _>>()?;
    if rack.len() > rules.rack_size() {
        Err(CgpError::LongRack(rules.rack_size()))
    } else {
        Ok(rack)
    }
}

fn parse_board(text: &str, rules: &RuleSet) -> Result<Board, CgpError> {
    let size = rules.board_size();
    let found = 1 + text.bytes().filter(|&byte| byte == b'/').count();
    if found != usize::from(size) {
        return Err(CgpError::RowCount { found, expected: size });
    }
    let mut board = Board::empty(size);
    let (mut at, mut empties) = (Square::new(0, 0), 0_u8);
    for symbol in text.chars().chain(['/']) {
        if let Some(digit) = symbol.to_digit(10) {
            empties = empties.saturating_mul(10).saturating_add(digit as u8);
            continue;
        }
        at.col = at.col.saturating_add(std::mem::take(&mut empties));
        if symbol == '/' && at.col == size {
            at = Square::new(at.row + 1, 0);
        } else if symbol != '/' && at.col < size {
            board.set(at, Some(face(symbol, rules)?));
            at.col += 1;
        } else {
            return Err(CgpError::RowLength { row: at.row + 1, expected: size });
        }
    }
    Ok(board)
}

fn face(symbol: char, rules: &RuleSet) -> Result<Face, CgpError> {
    let is_known = |letter| rules.alphabet().index_of(letter).is_some();
    if is_known(symbol) {
        return Ok(Face { letter: symbol, blank: false });
    }
    Face::try_from(symbol)
        .ok()
        .filter(|face| is_known(face.letter))
        .ok_or(CgpError::UnknownTile(symbol))
}

fn rows(board: &Board) -> String {
    let row = |row: &String| -> String {
        let symbols: Vec<char> = row.chars().collect();
        let runs = symbols.chunk_by(|a, b| (*a == '.') == (*b == '.'));
        runs.map(|run| if run[0] == '.' { run.len().to_string() } else { run.iter().collect() })
            .collect()
    };
    board.rows().iter().map(row).collect::<Vec<_>>().join("/")
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}/ 0/0 0", rows(&self.board), self.rack)
    }
}
