//! Glicko-2 ratings of remembered players. They follow from the stored games, so none is stored.

use std::cmp::Ordering;
use std::collections::HashMap;

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use slovoteka_store::{Appearance, Store};
use utoipa::ToSchema;

use crate::error::Result;

/// That of level 2, and of whoever has no rated game.
pub(crate) const FIRST_RATING: u16 = 1_000;
/// How far a bot's rating may be off, as it was measured against bots.
const BOT_DEVIATION: f64 = 60.0;

/// A player's Glicko-2 rating, on the bots' scale.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub(crate) struct Rating {
    pub(crate) points: u16,
    /// It falls as games are played.
    deviation: u16,
    /// How many games it rests on.
    games: u32,
}

/// The players of one circle, by id, each with their number of games.
#[derive(Default)]
pub(crate) struct Ratings(HashMap<String, (Glicko2Rating, u32)>);

impl Ratings {
    pub(crate) async fn of_circle(store: &Store, circle: Option<String>) -> Result<Self> {
        let mut ratings = Self::default();
        if let Some(circle) = circle {
            let games = store.games_of_circle(circle).await?;
            games.iter().filter(|it| it.game.summary.is_rated).for_each(|game| ratings.count(game));
        }
        Ok(ratings)
    }

    pub(crate) fn of(&self, id: &str) -> Option<Rating> {
        let &(own, games) = self.0.get(id)?;
        Some(Rating {
            points: own.rating.round() as u16,
            deviation: own.deviation.round() as u16,
            games,
        })
    }

    /// A game of several counts as one against each other player. One without a name has no rating to go by.
    fn count(&mut self, Appearance { game, seated, .. }: &Appearance) {
        let players = &game.summary.players;
        let unrated = Glicko2Rating { rating: FIRST_RATING.into(), ..Glicko2Rating::new() };
        let mut before = Vec::from_iter(players.iter().map(|player| {
            let rating = player.rating?.into();
            Some(Glicko2Rating { rating, deviation: BOT_DEVIATION, ..unrated })
        }));
        let seated = seated.iter().filter(|(seat, _)| *seat < players.len());
        for (seat, player) in seated.clone() {
            before[*seat] = Some(self.0.get(&player.id).map_or(unrated, |&(own, _)| own));
        }
        for (seat, player) in seated {
            let against = |other: usize| {
                let outcome = match players[*seat].place.cmp(&players[other].place) {
                    Ordering::Less => Outcomes::WIN,
                    Ordering::Equal => Outcomes::DRAW,
                    Ordering::Greater => Outcomes::LOSS,
                };
                Some((before[other].filter(|_| other != *seat)?, outcome))
            };
            let results = Vec::from_iter((0..players.len()).filter_map(against));
            if !results.is_empty() {
                let (own, games) = self.0.entry(player.id.clone()).or_insert((unrated, 0));
                *own = glicko2_rating_period(own, &results, &Glicko2Config::new());
                *games += 1;
            }
        }
    }
}
