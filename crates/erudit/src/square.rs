use serde::{Deserialize, Serialize};

/// The way a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// Across, then down.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// How far down: 0 is the row that players call 1.
    pub row: u8,
    /// How far across: 0 is the column that players call A.
    pub col: u8,
}

impl Square {
    /// The square at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The square `steps` further in `direction`. One before the edge wraps to a square that is
    /// off every board.
    #[must_use]
    pub fn step(self, direction: Direction, steps: i8) -> Self {
        match direction {
            Direction::Across => Self { col: self.col.wrapping_add_signed(steps), ..self },
            Direction::Down => Self { row: self.row.wrapping_add_signed(steps), ..self },
        }
    }

    /// This square and those after it, without end.
    pub fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |square| Some(square.step(direction, 1)))
    }

    /// The squares just before and just after this one.
    pub fn beside(self, direction: Direction) -> [Self; 2] {
        [self.step(direction, -1), self.step(direction, 1)]
    }

    /// Where a word starts, as players write it: `8H` reads across and `H8` down.
    pub fn notation(self, direction: Direction) -> String {
        let (row, col) = (u16::from(self.row) + 1, char::from(b'A'.saturating_add(self.col)));
        match direction {
            Direction::Across => format!("{row}{col}"),
            Direction::Down => format!("{col}{row}"),
        }
    }
}
