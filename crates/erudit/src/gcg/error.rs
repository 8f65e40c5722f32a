use crate::Square;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct GcgError {
    /// The line, counted from 1. It is 0 for a fault of the whole file.
    pub line: usize,
    /// What is wrong there.
    pub fault: GcgFault,
}

/// Why a file is no game. Its `Display` form is a stable code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GcgFault {
    /// The file is past the limit of bytes or of moves.
    #[error("too-large")]
    TooLarge,
    /// The file is not text, or has neither players nor moves.
    #[error("no-game")]
    NoGame,
    /// The line is neither a pragma, nor a move, nor a part of a note.
    #[error("stray-line")]
    StrayLine,
    /// A player's number is out of range, or their nickname is missing.
    #[error("bad-player")]
    BadPlayer,
    /// A player's number or nickname stands twice.
    #[error("player-twice")]
    PlayerTwice,
    /// No player has this nickname.
    #[error("unknown-player")]
    UnknownPlayer(String),
    /// The rule set that the file gives cannot be read.
    #[error("bad-rules")]
    BadRules,
    /// The move ends too early.
    #[error("cut-short")]
    CutShort,
    /// This should name a square.
    #[error("bad-square")]
    BadSquare(String),
    /// This should be a score or a count of tiles.
    #[error("bad-number")]
    BadNumber(String),
    /// The rules have no such tile.
    #[error("unknown-tile")]
    UnknownTile(char),
    /// The word runs off the board.
    #[error("off-board")]
    OffBoard,
    /// Another letter lies on this square.
    #[error("square-taken")]
    SquareTaken(Square),
    /// The word runs through a tile on this square, and none lies there.
    #[error("square-empty")]
    SquareEmpty(Square),
    /// The word adds no tile.
    #[error("no-new-tile")]
    NoNewTile,
    /// The last word is not this player's, or has been withdrawn already.
    #[error("nothing-to-withdraw")]
    NothingToWithdraw,
}

impl GcgFault {
    pub(super) fn at(self, line: usize) -> GcgError {
        GcgError { line, fault: self }
    }
}

/// What GCG has no way to write, with the number of its turn from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Inexpressible {
    /// The tiles lie in more than one word.
    #[error("turn {0} lays several words")]
    SeveralWords(usize),
    /// A blank is taken off the board.
    #[error("turn {0} takes a blank")]
    BlankSwap(usize),
    /// The entry is of a seat that the sheet does not name.
    #[error("turn {0} is nobody's")]
    NoSuchSeat(usize),
}
