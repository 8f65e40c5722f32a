//! The stable names of refusals.

use std::fmt;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::Refusal;

/// What kind of refusal it is. Later releases may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is told by its message, in the `messages` crate")]
pub enum Code {
    // The request itself.
    Malformed,
    NotFound,
    WrongMethod,
    ForeignSite,
    // Limits.
    TooLarge,
    GameTooLong,
    TooManyRequests,
    TooManyGames,
    TooManyStreams,
    TooManyWords,
    // Rights.
    NoToken,
    WrongToken,
    NotYourTurn,
    Forbidden,
    OwnerOnly,
    // What is not there, or not yet.
    NoSuchGame,
    NoSuchInvitation,
    NoSuchRound,
    NoSuchList,
    NoSuchPlayer,
    NoSecrets,
    NoWordList,
    UnknownRules,
    StaleVersion,
    GameNotOver,
    RoundNotOver,
    ReviewTooEarly,
    NotInGcg,
    Paused,
    // Input that cannot be used.
    BadBackup,
    BadClock,
    BadDate,
    BadGameFile,
    BadGcg,
    BadGuess,
    BadHouseRule,
    BadLink,
    BadList,
    BadPosition,
    BadQuery,
    BadRulesFile,
    BadSecret,
    BadSetup,
    BadWord,
    BadWordFile,
    NameTaken,
    // The rules of Erudit, under the names of their `Refusal`.
    NoTiles,
    OffBoard,
    SquareTaken,
    NotOnRack,
    BadBlank,
    BlankNotPlayed,
    NotInLine,
    Gap,
    OffCentre,
    TooShort,
    Detached,
    SecondWord,
    ExtendsWord,
    RepeatedWord,
    NotAWord,
    RareWord,
    BagTooLow,
    GameOver,
    NotStarted,
    AlreadyStarted,
    TooFewPlayers,
    NoFreeSeat,
    NotPlaying,
    PollOpen,
    NoPoll,
    NothingToUndo,
    NoHints,
    HintSpent,
    NobodyToAsk,
    NotInSet,
    // The home.
    Storage,
    NotDownloaded,
    Network,
    Internal,
    // A class's pupils.
    BadName,
    ClassFull,
}

impl Code {
    pub(super) fn of(refusal: &Refusal) -> Self {
        let code = serde_json::from_value(refusal.to_string().into());
        debug_assert!(code.is_ok(), "no code for {refusal}");
        code.unwrap_or(Self::Internal)
    }
}

/// As the API spells it.
impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
