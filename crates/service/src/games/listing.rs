//! Listing and searching games.

use std::collections::BTreeMap;

use serde::Deserialize;
use slovoteka_store::Listing;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Code, Result};
use crate::view::ListedGame;
use crate::{Caller, Owner, token};

const PAGE_SIZE: u32 = 20;
const MAX_CLAIMS: usize = 200;
/// A search reads each game's summary, and must not hold the database up for long.
const MAX_SEARCHED: u32 = 10_000;

/// The words that someone looks for, in names and on boards.
struct Wanted(Vec<String>);

fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

impl Wanted {
    fn new(typed: Option<&str>) -> Self {
        Self(typed.unwrap_or_default().split_whitespace().map(folded).collect())
    }

    fn fits(&self, Listing { summary, .. }: &Listing) -> bool {
        let rows: Vec<Vec<char>> = summary.board.iter().map(|row| row.chars().collect()).collect();
        let columns =
            (0..rows.len()).map(|col| rows.iter().filter_map(|row| row.get(col)).collect());
        let names = summary.players.iter().map(|player| player.name.clone());
        let texts: Vec<_> =
            names.chain(summary.board.clone()).chain(columns).map(|text| folded(&text)).collect();
        self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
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
    /// Keeps those of the latest 10,000 that have each of these words in a name or on the board.
    search: Option<String>,
}

impl Owner {
    /// Twenty of all the saved games, the latest first.
    pub async fn games(&self, page: GamePage) -> Result<Vec<ListedGame>> {
        let (store, wanted) = (self.0.service.store()?, Wanted::new(page.search.as_deref()));
        let games = if wanted.0.is_empty() {
            store.list_games(page.finished, page.offset, PAGE_SIZE).await?
        } else {
            let range = (page.offset, PAGE_SIZE, MAX_SEARCHED);
            store.search_games(page.finished, range, move |game| wanted.fits(game)).await?
        };
        Ok(games.into_iter().map(ListedGame::new).collect())
    }
}

/// The games that a browser knows of.
#[derive(Deserialize, ToSchema)]
pub struct Claims {
    /// A token for each game's id.
    tokens: BTreeMap<String, String>,
    /// Keeps those that have each of these words in a name or on the board.
    search: Option<String>,
}

impl Claims {
    /// Each game's id, and the hash of its token.
    pub(crate) fn hashed(self) -> Result<Vec<(String, token::Hash)>> {
        if self.tokens.len() > MAX_CLAIMS {
            return Err(Code::TooLarge.into());
        }
        Ok(self.tokens.into_iter().map(|(id, token)| (id, token::hash(&token))).collect())
    }
}

impl Caller {
    /// The games that they hold tokens for, the latest first.
    pub async fn own_games(&self, claims: Claims) -> Result<Vec<ListedGame>> {
        let wanted = Wanted::new(claims.search.as_deref());
        let games = self.service.store()?.find_games(claims.hashed()?).await?.into_iter();
        Ok(games.filter(|game| wanted.fits(game)).map(ListedGame::new).collect())
    }
}
