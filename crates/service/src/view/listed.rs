//! A game as a line of a list.

use serde::Serialize;
use slovoteka_store::{Listing, Role};
use utoipa::ToSchema;

/// A line of a list of games.
#[derive(Serialize, ToSchema)]
pub struct ListedGame {
    id: String,
    /// When it last changed, in milliseconds since 1970.
    updated_ms: i64,
    devices: bool,
    started: bool,
    finished: bool,
    /// The rule set's name.
    rules: String,
    /// How many turns were taken.
    turns: usize,
    players: Vec<ListedPlayer>,
    /// As in the state. Empty before the deal.
    board: Vec<String>,
    /// The seat whose turn it is, while the game is played.
    to_move: Option<usize>,
    /// Whether that seat is the token's, or a person's at the host's one screen.
    your_turn: bool,
}

#[derive(Serialize, ToSchema)]
struct ListedPlayer {
    name: String,
    score: i64,
    /// From 1. Equal scores share a place.
    place: usize,
    /// The level, if this is a bot.
    bot: Option<u8>,
}

impl ListedGame {
    pub(crate) fn new(game: Listing) -> Self {
        let summary = game.summary;
        let to_move = (summary.started && !game.finished).then_some(summary.to_move);
        let is_own = |seat: usize| match game.role {
            Role::Host => {
                !game.devices && summary.players.get(seat).is_some_and(|it| it.bot.is_none())
            }
            role => role == Role::Seat(seat),
        };
        Self {
            your_turn: to_move.is_some_and(is_own),
            to_move,
            id: game.id,
            updated_ms: game.updated_ms,
            devices: game.devices,
            started: summary.started,
            finished: game.finished,
            rules: summary.rules,
            turns: summary.turns,
            board: summary.board,
            players: (summary.players.into_iter())
                .map(|it| ListedPlayer {
                    name: it.name,
                    score: it.score,
                    place: it.place,
                    bot: it.bot,
                })
                .collect(),
        }
    }
}
