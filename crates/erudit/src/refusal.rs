use serde::{Deserialize, Serialize};

use crate::{Square, Tile};

/// Why the rules do not allow something. Its `Display` form is a stable code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// A play has no tiles.
    #[error("no_tiles")]
    NoTiles,
    /// A tile lies outside the board.
    #[error("off_board")]
    OffBoard,
    /// Two tiles lie on one square.
    #[error("square_taken")]
    SquareTaken(Square),
    /// The rack lacks this tile.
    #[error("not_on_rack")]
    NotOnRack(Tile),
    /// A blank cannot be laid as this letter.
    #[error("bad_blank")]
    BadBlank(char),
    /// A blank was taken from the board and not played.
    #[error("blank_not_played")]
    BlankNotPlayed,
    /// The tiles lie in more than one line.
    #[error("not_in_line")]
    NotInLine,
    /// There is an empty square between the tiles.
    #[error("gap")]
    Gap,
    /// The first word does not cover the centre.
    #[error("off_centre")]
    OffCentre,
    /// The first word is a single tile.
    #[error("too_short")]
    TooShort,
    /// A tile is not joined to those on the board.
    #[error("detached")]
    Detached,
    /// The tiles form a second word where one a turn is allowed.
    #[error("second_word")]
    SecondWord,
    /// The tiles lengthen a word that must stay as it is.
    #[error("extends_word")]
    ExtendsWord,
    /// This word would stand on the board twice.
    #[error("repeated_word")]
    RepeatedWord(String),
    /// The list lacks these words.
    #[error("not_a_word")]
    NotAWord(Vec<String>),
    /// These words are in the list, but only well-known ones are allowed.
    #[error("rare_word")]
    RareWord(Vec<String>),
    /// The bag must hold at least this many tiles for the swap.
    #[error("bag_too_low")]
    BagTooLow(usize),
    /// The game has ended.
    #[error("game_over")]
    GameOver,
    /// The tiles are not dealt yet.
    #[error("not_started")]
    NotStarted,
    /// The tiles are dealt already.
    #[error("already_started")]
    AlreadyStarted,
    /// Fewer than two seats are taken.
    #[error("too_few_players")]
    TooFewPlayers,
    /// Every seat is taken.
    #[error("no_free_seat")]
    NoFreeSeat,
    /// Nobody who still plays is in that seat.
    #[error("not_playing")]
    NotPlaying,
    /// The table has yet to answer an earlier question.
    #[error("poll_open")]
    PollOpen,
    /// No question waits for this answer.
    #[error("no_poll")]
    NoPoll,
    /// There is no turn to take back or to appeal.
    #[error("nothing_to_undo")]
    NothingToUndo,
    /// This game was set up without hints.
    #[error("no_hints")]
    NoHints,
    /// The hint has no further step.
    #[error("hint_spent")]
    HintSpent,
    /// The only others who could answer a question are free seats.
    #[error("nobody_to_ask")]
    NobodyToAsk,
    /// The rack and the board hold more of this tile than the set has.
    #[error("not_in_set")]
    NotInSet(Tile),
}
