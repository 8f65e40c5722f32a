//! How a remembered player has done.

use std::cmp::{Ordering, Reverse};

use serde::Serialize;
use slovoteka_store::{Appearance, PlayerSummary, Remembered};
use utoipa::ToSchema;

use super::ListedGame;
use crate::ratings::Rating;

const BEST_WORDS: usize = 10;
const LATEST_GAMES: usize = 20;

/// A remembered player.
#[derive(Serialize, ToSchema)]
pub struct RememberedView {
    id: String,
    name: String,
    /// From 0 to 7.
    colour: u8,
}

impl RememberedView {
    pub(crate) fn new(player: &Remembered) -> Self {
        Self { id: player.id.clone(), name: player.name.clone(), colour: player.colour }
    }
}

/// A player's results, over the finished games in which anyone scored.
#[derive(Serialize, ToSchema)]
pub struct PlayerPage {
    player: RememberedView,
    /// Null before the first rated game.
    rating: Option<Rating>,
    /// A win is first place alone, and a draw a shared one.
    record: Tally,
    /// Null before the first game.
    mean_score: Option<f64>,
    best_score: Option<i64>,
    /// Each game's best word, the ten highest.
    best_words: Vec<BestWord>,
    /// The most frequent first.
    opponents: Vec<Opponent>,
    /// The last twenty, unfinished ones too.
    games: Vec<ListedGame>,
}

#[derive(Clone, Copy, Default, Serialize, ToSchema)]
struct Tally {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn add(&mut self, own_place: usize, rival_place: usize) {
        self.games += 1;
        *match own_place.cmp(&rival_place) {
            Ordering::Less => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Greater => &mut self.losses,
        } += 1;
    }
}

#[derive(Serialize, ToSchema)]
struct BestWord {
    word: String,
    points: i64,
    /// The game's id.
    game: String,
}

/// A remembered player or a level of bot.
#[derive(Serialize, ToSchema)]
struct Opponent {
    player: Option<RememberedView>,
    bot: Option<u8>,
    /// A win is a place above theirs.
    record: Tally,
}

impl PlayerPage {
    pub(crate) fn new(player: &Remembered, rating: Option<Rating>, games: Vec<Appearance>) -> Self {
        let mut page = Self {
            player: RememberedView::new(player),
            rating,
            record: Tally::default(),
            mean_score: None,
            best_score: None,
            best_words: Vec::new(),
            opponents: Vec::new(),
            games: Vec::new(),
        };
        let scores: Vec<_> = games.iter().filter_map(|game| page.count(game)).collect();
        page.best_score = scores.iter().copied().max();
        let sum = scores.iter().map(|&score| score as f64).sum::<f64>();
        page.mean_score = (!scores.is_empty()).then(|| sum / scores.len() as f64);
        page.best_words.sort_by_key(|best| Reverse(best.points));
        page.best_words.truncate(BEST_WORDS);
        page.opponents.sort_by_key(|opponent| Reverse(opponent.record.games));
        page.games =
            games.into_iter().take(LATEST_GAMES).map(|it| ListedGame::new(it.game)).collect();
        page
    }

    /// Gives the player's score, if the game counts.
    fn count(&mut self, Appearance { game, seated, .. }: &Appearance) -> Option<i64> {
        let players = &game.summary.players;
        (game.finished && players.iter().any(|it| it.best_word.is_some())).then_some(())?;
        let (seat, _) = seated.iter().find(|(_, player)| player.id == self.player.id)?;
        let own = players.get(*seat)?;
        let rivals = players.iter().enumerate().filter(|(other, _)| other != seat);
        self.record.add(own.place, rivals.clone().map(|(_, rival)| rival.place).min()?);
        for (seat, rival) in rivals {
            let known = seated.iter().find(|(other, _)| *other == seat).map(|(_, known)| known);
            if let Some(record) = self.record_against(known, rival) {
                record.add(own.place, rival.place);
            }
        }
        if let Some((word, points)) = own.best_word.clone() {
            self.best_words.push(BestWord { word, points, game: game.id.clone() });
        }
        Some(own.score)
    }

    fn record_against(
        &mut self,
        known: Option<&Remembered>,
        rival: &PlayerSummary,
    ) -> Option<&mut Tally> {
        (known.is_some() || rival.bot.is_some()).then_some(())?;
        let is_same = |opponent: &Opponent| {
            opponent.bot == rival.bot
                && opponent.player.as_ref().map(|it| &it.id) == known.map(|it| &it.id)
        };
        let at = self.opponents.iter().position(is_same).unwrap_or_else(|| {
            let player = known.map(RememberedView::new);
            self.opponents.push(Opponent { player, bot: rival.bot, record: Tally::default() });
            self.opponents.len() - 1
        });
        Some(&mut self.opponents[at].record)
    }
}
