//! How the game crates' own types serialise, for OpenAPI. Tests hold each to the real thing.
#![expect(dead_code, reason = "only their shapes are used")]

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

#[derive(ToSchema)]
pub(crate) struct Rules {
    name: String,
    /// How many tiles a rack holds.
    rack: u8,
    /// A string a row: `d` and `t` double and triple a letter, `D` and `T` a word.
    board: Vec<String>,
    tiles: Vec<TileKind>,
    blanks: u8,
    switches: BTreeMap<String, SwitchValue>,
}

#[derive(ToSchema)]
struct TileKind {
    letter: String,
    /// How many there are, or their weight in an endless bag.
    count: u8,
    value: u8,
    /// Other letters that the tile may stand for.
    #[schema(nullable = false)]
    stands_for: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(crate) enum SwitchValue {
    Flag(bool),
    Number(i64),
    Choice(String),
}

#[derive(ToSchema)]
pub(crate) struct Square {
    row: u8,
    col: u8,
}

#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Direction {
    Across,
    Down,
}

/// Why a game ended.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum EndReason {
    Limit,
    Early,
    Out,
    Stalled,
    Resigned,
}

/// How much of a rack was searched. `skipped` is for lack of time.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Sight {
    Whole,
    Part,
    Unknown,
    Skipped,
}

#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Level {
    Easy,
    Normal,
    Hard,
}

/// The drawing that misses change.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Scene {
    Balloons,
    Apples,
    Flower,
    Gallows,
}

/// How good a turn was.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What turns are compared by: simulation, proof, or the points and the kept tiles.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Basis {
    Chance,
    Exact,
    Equity,
}

/// All words, or the well-known ones alone.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub(crate) enum Vocabulary {
    All,
    Common,
}
