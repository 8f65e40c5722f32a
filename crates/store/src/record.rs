//! What is kept about a game besides its events. These types are the stored format: only add to them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Aside, BotLevel, Game};

/// A game that is given up sooner tells nothing of its players.
const LEAST_RATED_TURNS: usize = 6;

/// How the server runs a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Hosting {
    /// The word list: a built-in one's code, a file's full path, or `uploaded:` and a list's id.
    pub words: String,
    /// The secret from which each draw is derived.
    pub seed: u64,
    /// Whether everyone plays on their own device.
    pub devices: bool,
    /// How long a turn may take.
    pub turn_seconds: Option<u32>,
    /// What the invitation's code is derived from, once there is one.
    pub invitation: Option<u64>,
    /// The id of the game that followed this one.
    pub rematch: Option<String>,
    /// How long each player's turns may take in all, before that costs points.
    pub total_seconds: Option<u32>,
    /// Whether the clock and the bots wait while no player has the game open.
    pub pause_when_away: bool,
    /// Whether the table is taking a break.
    pub paused: bool,
    /// Whether this is a rematch that not everyone has come to yet.
    pub gathering: bool,
    /// Whose remembered players its people are.
    pub circle: Option<String>,
}

/// The time that has been spent, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ClockReading {
    /// On the present turn.
    pub turn_ms: u64,
    /// By each seat, on all its turns.
    pub seats_ms: [u64; 4],
}

/// What a token allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Runs the game, and at one screen acts for whoever is to move.
    Host,
    /// Acts for one seat.
    Seat(usize),
    /// Watches, and may take a free seat.
    Guest,
}

/// A token, known only by its hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grant {
    /// The token's SHA-256.
    pub token_hash: [u8; 32],
    /// What it allows.
    pub role: Role,
}

/// A game as it was read from disk.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// The state that its events lead to.
    pub game: Game,
    /// How it is run.
    pub hosting: Hosting,
    /// Who may take part.
    pub grants: Vec<Grant>,
    /// How long it has been played.
    pub played: Duration,
    /// What its clocks last showed.
    pub clocks: ClockReading,
}

/// A line of a list of games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The game's id.
    pub id: String,
    /// When it last changed, in milliseconds since 1970.
    pub updated_ms: i64,
    /// Whether it has ended.
    pub finished: bool,
    /// Whether everyone plays on their own device.
    pub devices: bool,
    /// How it stands.
    pub summary: Summary,
    /// The role of the token that it was found by, or else the host's.
    pub role: Role,
}

/// How a game stands, with nothing private in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Summary {
    /// The rule set's name.
    pub rules: String,
    /// Whether the tiles are dealt.
    pub started: bool,
    /// How many turns were taken.
    pub turns: usize,
    /// The players, by seat.
    pub players: Vec<PlayerSummary>,
    /// The board's rows, once the tiles are dealt.
    pub board: Vec<String>,
    /// The seat whose turn it is.
    pub to_move: usize,
    /// Whether it has ended, and was played with no hint, take-back or head start.
    pub is_rated: bool,
}

/// A player in a [`Summary`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerSummary {
    /// Their name.
    pub name: String,
    /// Their score.
    pub score: i64,
    /// Their place, from 1.
    #[serde(default)]
    pub place: usize,
    /// Their level, if they are a bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<u8>,
    /// Their highest-scoring word, and its points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_word: Option<(String, i64)>,
    /// Their rating, if they are a bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
}

impl Summary {
    pub(crate) fn of(game: &Game) -> Self {
        let players = game.players().iter().zip(game.names()).zip(game.standings());
        Self {
            rules: game.rules().name().into(),
            started: game.is_started(),
            turns: game.turns().len(),
            players: players
                .map(|((player, name), standing)| PlayerSummary {
                    name,
                    score: standing.score,
                    place: standing.place,
                    bot: player.bot.map(BotLevel::number),
                    best_word: standing.best_word.map(|best| (best.word.clone(), best.points)),
                    rating: player.bot_rating(),
                })
                .collect(),
            board: if game.is_started() { game.board().rows() } else { Vec::new() },
            to_move: game.to_move(),
            is_rated: is_rated(game),
        }
    }
}

fn is_rated(game: &Game) -> bool {
    game.is_over()
        && game.turns().len() >= LEAST_RATED_TURNS
        && game.hint().is_none()
        && game.turns().all(|turn| turn.hint.is_none())
        && game.asides().iter().all(|(_, aside)| !matches!(aside, Aside::TakenBack(_)))
        && game.players().iter().all(|player| player.head_start == 0)
}
