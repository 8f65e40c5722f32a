use serde::{Deserialize, Serialize};

use crate::{Direction, Face, NotATile, Square};

/// A tile laid on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// Where it lies.
    #[serde(flatten)]
    pub square: Square,
    /// What it shows.
    #[serde(rename = "letter")]
    pub face: Face,
}

impl Placement {
    /// The tiles of `text` from `start` on. A `.` skips a square.
    pub fn row(start: Square, direction: Direction, text: &str) -> Result<Vec<Self>, NotATile> {
        let laid = start.onwards(direction).zip(text.chars()).filter(|&(_, symbol)| symbol != '.');
        laid.map(|(square, symbol)| Ok(Self { square, face: symbol.try_into()? })).collect()
    }
}

/// The tiles on a square board. Squares off the board read as empty. It serialises as its
/// [`rows`](Self::rows).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct Board {
    size: u8,
    faces: Vec<Option<Face>>,
}

impl Board {
    /// The longest side a board may have.
    pub const MAX_SIZE: u8 = 21;

    /// A board of `size` by `size` empty squares.
    pub fn empty(size: u8) -> Self {
        Self { size, faces: vec![None; usize::from(size).pow(2)] }
    }

    /// The length of a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The square that the first word covers.
    pub fn centre(&self) -> Square {
        Square::new(self.size / 2, self.size / 2)
    }

    /// Whether `square` is on the board.
    pub fn holds(&self, square: Square) -> bool {
        square.row < self.size && square.col < self.size
    }

    /// Whether no tile has been laid.
    pub fn is_empty(&self) -> bool {
        self.faces.iter().all(Option::is_none)
    }

    /// The tile on `square`.
    pub fn get(&self, square: Square) -> Option<Face> {
        self.faces[self.index(square)?]
    }

    /// Puts a tile on `square` or clears it, and gives what lay there.
    pub fn set(&mut self, square: Square, face: Option<Face>) -> Option<Face> {
        let index = self.index(square)?;
        std::mem::replace(&mut self.faces[index], face)
    }

    /// This board with `tiles` laid on it.
    ///
    /// ```
    /// use slovoteka_erudit::{Board, Direction, Placement, Square};
    ///
    /// let tiles = Placement::row(Square::new(1, 0), Direction::Across, "КоТ")?;
    /// let board = Board::empty(3).with(&tiles);
    /// assert_eq!(board.rows(), ["...", "КоТ", "..."]);
    /// assert!(board.get(board.centre()).unwrap().blank);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with(&self, tiles: &[Placement]) -> Self {
        let mut board = self.clone();
        for tile in tiles {
            board.set(tile.square, Some(tile.face));
        }
        board
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Placement> {
        (0..self.size).zip(self.faces.chunks(usize::from(self.size).max(1))).flat_map(
            |(row, faces)| {
                let laid =
                    (0..self.size).zip(faces).filter_map(|(col, face)| Some((col, (*face)?)));
                laid.map(move |(col, face)| Placement { square: Square::new(row, col), face })
            },
        )
    }

    /// The unbroken run of tiles through `square`.
    pub fn run(&self, square: Square, direction: Direction) -> Vec<Placement> {
        let mut start = square;
        while self.get(start).is_some() && self.get(start.step(direction, -1)).is_some() {
            start = start.step(direction, -1);
        }
        let laid = |square| self.get(square).map(|face| Placement { square, face });
        start.onwards(direction).map_while(laid).collect()
    }

    /// Every run of two or more tiles.
    pub fn words(&self) -> impl Iterator<Item = (Direction, Vec<Placement>)> {
        let starts = self.tiles().flat_map(|tile| Direction::BOTH.map(|way| (tile.square, way)));
        starts
            .filter(|&(square, way)| {
                square.beside(way).map(|side| self.get(side).is_some()) == [false, true]
            })
            .map(|(square, way)| (way, self.run(square, way)))
    }

    /// The rows as text, with `.` for an empty square.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.faces.chunks(usize::from(self.size).max(1));
        rows.map(|row| row.iter().map(|face| face.map_or('.', char::from)).collect()).collect()
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.holds(square)
            .then(|| usize::from(square.row) * usize::from(self.size) + usize::from(square.col))
    }
}

#[derive(Serialize, Deserialize)]
struct Rows(Vec<String>);

impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self(board.rows())
    }
}

impl TryFrom<Rows> for Board {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Rows(rows): Rows) -> Result<Self, Self::Error> {
        if rows.len() > Self::MAX_SIZE.into()
            || rows.iter().any(|row| row.chars().count() != rows.len())
        {
            return Err("the board is not square, or is too large".into());
        }
        let face = |symbol| (symbol != '.').then(|| Face::try_from(symbol)).transpose();
        let faces = rows.concat().chars().map(face).collect::<Result<_, _>>()?;
        Ok(Self { size: rows.len() as u8, faces })
    }
}
