//! Deciding what happens next, as an event.

use rand::Rng;
use serde::{Deserialize, Serialize};
use slovoteka_lexicon::WordList;

use super::{Action, EndReason, Ending, Event, EventKind, Game, Setup, Turn};
use crate::judge::{ensure, look_up};
use crate::{Placement, Play, Refusal, ScorelessEnding, Seat, Tiles, judge, measure};

/// What the player to move attempts. Once it is judged, it is an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Lay these tiles.
    Play(Vec<Placement>),
    /// Swap these tiles. With none, pass.
    Exchange(Tiles),
}

impl Game {
    /// Removes the vacant seats and fills every other rack, which starts the game.
    pub fn deal(&self, rng: &mut impl Rng) -> Result<Event, Refusal> {
        ensure(!self.started, Refusal::AlreadyStarted)?;
        let seated = self.players.iter().filter(|player| !player.vacant).count();
        ensure(Setup::PLAYERS.contains(&seated), Refusal::TooFewPlayers)?;
        let size = self.rules().rack_size();
        let drawn = self.bag.choose(size * seated, rng);
        let racks = drawn.chunks(size).map(|rack| rack.iter().copied().collect());
        Ok(self.event(EventKind::Dealt(racks.collect())))
    }

    /// What `tiles` would score for `seat`. Under strict rules the words are not looked up.
    ///
    /// # Panics
    /// If the game has no such seat. [`try_preview`](Self::try_preview) refuses instead.
    pub fn preview(
        &self,
        seat: usize,
        tiles: &[Placement],
        list: &WordList,
    ) -> Result<Play, Refusal> {
        self.check_running()?;
        if self.rules().switches().strict {
            measure(self.rules(), &self.board, &self.racks[seat], tiles)
        } else {
            judge(self.rules(), &self.board, &self.racks[seat], tiles, list)
        }
    }

    /// As [`preview`](Self::preview), but a seat that the game lacks is [`Refusal::NotPlaying`].
    pub fn try_preview(
        &self,
        seat: Seat,
        tiles: &[Placement],
        list: &WordList,
    ) -> Result<Play, Refusal> {
        self.rack(seat).ok_or(Refusal::NotPlaying)?;
        self.preview(seat.index(), tiles, list)
    }

    /// The turn of the player to move.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use slovoteka_erudit::*;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// # let player = Player::person("Аня".to_owned().try_into()?);
    /// # let game = Game::new(Setup::new(RuleSet::default(), vec![player; 2]))?;
    /// # let dealt = game.deal(&mut rng)?;
    /// # let game = game.apply(&dealt)?;
    /// # let list = slovoteka_lexicon::WordList::default();
    /// let rack = game.rack(game.mover()).unwrap().clone();
    /// let event = game.take_turn(&Move::Exchange(rack), &list, &mut rng)?;
    /// assert_eq!(game.mover().index(), 0, "nothing changes until the event is applied");
    /// assert_eq!(game.apply(&event)?.mover().index(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_turn(
        &self,
        attempt: &Move,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Event, Refusal> {
        self.check_running()?;
        let action = match attempt {
            Move::Play(tiles) => {
                let mut play =
                    measure(self.rules(), &self.board, &self.racks[self.to_move], tiles)?;
                match look_up(self.rules(), &mut play, list) {
                    Ok(()) => Action::Play(play),
                    Err(_) if self.rules().switches().strict => Action::Misplay(play),
                    Err(refusal) => return Err(refusal),
                }
            }
            Move::Exchange(tiles) if tiles.is_empty() => Action::Pass,
            Move::Exchange(tiles) => self.exchange(tiles)?,
        };
        Ok(self.moved(action, rng))
    }

    /// Passes for the player to move, whose clock has run out.
    pub fn time_out(&self) -> Result<Event, Refusal> {
        self.check_running()?;
        Ok(self.event(EventKind::Moved { action: Action::Timeout, drawn: Tiles::default() }))
    }

    /// Ends the game early, with the scores as they stand.
    pub fn stop(&self) -> Result<Event, Refusal> {
        self.check_running()?;
        Ok(self.event(EventKind::Stopped))
    }

    pub(super) fn check_running(&self) -> Result<(), Refusal> {
        ensure(!self.is_over(), Refusal::GameOver)?;
        ensure(self.started, Refusal::NotStarted)
    }

    fn exchange(&self, tiles: &Tiles) -> Result<Action, Refusal> {
        self.racks[self.to_move].without(tiles.iter().copied()).map_err(Refusal::NotOnRack)?;
        let needed = tiles.len().max(self.rules().switches().swap_needs.into());
        if self.bag().is_some_and(|bag| bag.len() < needed) {
            return Err(Refusal::BagTooLow(needed));
        }
        Ok(Action::Exchange(tiles.clone()))
    }

    pub(super) fn moved(&self, action: Action, rng: &mut impl Rng) -> Event {
        let spent = match &action {
            // A tile laid on a blank is traded for it, so the rack is no shorter for that one.
            Action::Play(play) => {
                play.tiles.iter().filter(|tile| self.board.get(tile.square).is_none()).count()
            }
            Action::Exchange(tiles) => tiles.len(),
            Action::Pass | Action::Misplay(_) | Action::Timeout => 0,
        };
        self.event(EventKind::Moved { action, drawn: self.bag.choose(spent, rng) })
    }

    pub(super) fn after(&self, kind: &EventKind) -> Self {
        let mut after = self.clone();
        after.change(kind).expect("the referee's own event fits the game");
        after
    }

    /// Looks at the game after the event, to record the ending that it brings.
    pub(super) fn event(&self, kind: EventKind) -> Event {
        let after = self.after(&kind);
        let reason = match kind {
            EventKind::Stopped => Some(EndReason::Early),
            EventKind::Resigned(_) => {
                let is_left_to_bots = after.playing().all(|seat| after.is_bot(seat));
                (after.playing().count() < 2 || is_left_to_bots).then_some(EndReason::Resigned)
            }
            EventKind::Moved { .. } => after.end_reason(),
            _ => None,
        };
        let ending = reason.map(|reason| Ending {
            reason,
            adjustments: after.adjustments(reason),
            penalties: Vec::new(),
        });
        Event { act: kind, ending }
    }

    fn end_reason(&self) -> Option<EndReason> {
        let best = self.playing().map(|seat| self.score(seat)).max()?;
        if self.setup.points_limit.is_some_and(|limit| best >= limit.into()) {
            Some(EndReason::Limit)
        } else if self.racks.iter().any(|rack| rack.is_empty()) {
            Some(EndReason::Out)
        } else {
            (self.is_stalled() && !self.offers_to_finish()).then_some(EndReason::Stalled)
        }
    }

    /// An offer to finish needs someone who is there to answer it.
    fn offers_to_finish(&self) -> bool {
        self.rules().switches().scoreless_ending == ScorelessEnding::Offer
            && self.turns().rev().take(self.stall_length()).any(|turn| self.is_attended(turn))
    }

    fn is_attended(&self, turn: &Turn) -> bool {
        turn.action != Action::Timeout && self.people().any(|seat| seat == turn.seat)
    }

    /// The fewest further turns without a score that can end the game. Where the rules only offer to
    /// finish, those are timeouts and bots' turns.
    pub fn scoreless_turns_left(&self) -> usize {
        let only_offers = self.rules().switches().scoreless_ending == ScorelessEnding::Offer;
        let counts =
            |turn: &&Turn| turn.action.points() == 0 && !(only_offers && self.is_attended(turn));
        self.stall_length().saturating_sub(self.turns().rev().take_while(counts).count()).max(1)
    }

    /// Whether the game would end if the player to move passed, swapped or lost the turn.
    pub fn ends_on_pass(&self) -> bool {
        let pass = EventKind::Moved { action: Action::Pass, drawn: Tiles::default() };
        self.check_running().is_ok()
            && self.scoreless_turns_left() == 1
            && self.event(pass).ending.is_some()
    }

    fn adjustments(&self, reason: EndReason) -> Vec<i64> {
        let counted = self.rules().switches().leftovers_count
            && matches!(reason, EndReason::Out | EndReason::Stalled);
        let worth = |seat: usize| -> i64 {
            let tiles = self.racks[seat].iter().filter(|_| counted && !self.has_resigned(seat));
            tiles.map(|&tile| i64::from(self.rules().tile_value(tile))).sum()
        };
        let seats = 0..self.racks.len();
        let all: i64 = seats.clone().map(worth).sum();
        seats.map(|seat| if self.racks[seat].is_empty() { all } else { -worth(seat) }).collect()
    }
}
