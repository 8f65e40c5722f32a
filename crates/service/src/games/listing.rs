//! Listing games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use slovoteka_store::Listing;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Code, Result};
use crate::{Caller, Owner, token};

const PAGE_SIZE: u32 = 20;
const MAX_CLAIMS: usize = 200;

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
}

#[derive(Serialize, ToSchema)]
struct ListedPlayer {
    name: String,
    score: i64,
}

fn listed(games: Vec<Listing>) -> Vec<ListedGame> {
    let line = |game: Listing| ListedGame {
        id: game.id,
        updated_ms: game.updated_ms,
        devices: game.devices,
        started: game.summary.started,
        finished: game.finished,
        rules: game.summary.rules,
        turns: game.summary.turns,
        players: (game.summary.players.into_iter())
            .map(|player| ListedPlayer { name: player.name, score: player.score })
            .collect(),
    };
    games.into_iter().map(line).collect()
}

/// Which games to list.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct GamePage {
    /// Lists the finished games in place of the unfinished ones.
    finished: bool,
    /// How many games to skip.
    offset: u32,
}

impl Owner {
    /// Twenty of all the saved games, the latest first.
    pub async fn games(&self, page: GamePage) -> Result<Vec<ListedGame>> {
        Ok(listed(self.0.service.store()?.list_games(page.finished, page.offset, PAGE_SIZE).await?))
    }
}

/// The games that a browser knows of.
#[derive(Deserialize, ToSchema)]
pub struct Claims {
    /// A token for each game's id.
    tokens: BTreeMap<String, String>,
}

impl Caller {
    /// The games that they hold tokens for, the latest first.
    pub async fn own_games(&self, claims: Claims) -> Result<Vec<ListedGame>> {
        if claims.tokens.len() > MAX_CLAIMS {
            return Err(Code::TooLarge.into());
        }
        let claims = claims.tokens.into_iter().map(|(id, token)| (id, token::hash(&token)));
        Ok(listed(self.service.store()?.find_games(claims.collect()).await?))
    }
}
