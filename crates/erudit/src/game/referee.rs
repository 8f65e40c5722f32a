//! Deciding what happens next, as an event.

use rand::Rng;
use slovoteka_lexicon::WordList;

use super::{Act, Action, EndReason, Ending, Event, Game};
use crate::{Placement, Play, Refusal, ScorelessEnding, Tiles, judge, measure};

/// What the player to move wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Lay these tiles.
    Play(Vec<Placement>),
    /// Swap these tiles. With none, pass.
    Exchange(Tiles),
}

impl Game {
    /// Fills every rack, which starts the game.
    ///
    /// # Panics
    /// If the tiles are already dealt.
    pub fn deal(&self, rng: &mut impl Rng) -> Event {
        let size = self.rules().rack_size();
        let drawn = self.bag.choose(size * self.racks.len(), rng);
        self.event(Act::Dealt(
            drawn.chunks(size).map(|rack| rack.iter().copied().collect()).collect(),
        ))
    }

    /// What `tiles` would score for `seat`. Under strict rules the words are not looked up.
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

    /// The turn of the player to move.
    pub fn take_turn(
        &self,
        wish: &Move,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Event, Refusal> {
        self.check_running()?;
        let action = match wish {
            Move::Play(tiles) => {
                match judge(self.rules(), &self.board, &self.racks[self.to_move], tiles, list) {
                    Err(Refusal::NotAWord(words) | Refusal::RareWord(words))
                        if self.rules().switches().strict =>
                    {
                        Action::Misplay(words)
                    }
                    verdict => Action::Play(verdict?),
                }
            }
            Move::Exchange(tiles) if tiles.is_empty() => Action::Pass,
            Move::Exchange(tiles) => self.exchange(tiles)?,
        };
        Ok(self.event(self.with_draw(action, rng)))
    }

    /// Ends the game early, with the scores as they stand.
    pub fn stop(&self) -> Result<Event, Refusal> {
        self.check_running()?;
        Ok(self.event(Act::Stopped))
    }

    fn check_running(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn exchange(&self, tiles: &Tiles) -> Result<Action, Refusal> {
        self.racks[self.to_move].without(tiles.iter().copied()).map_err(Refusal::NotOnRack)?;
        let needed = tiles.len().max(self.rules().switches().swap_needs.into());
        if self.bag().is_some_and(|bag| bag.len() < needed) {
            return Err(Refusal::BagTooLow(needed));
        }
        Ok(Action::Exchange(tiles.clone()))
    }

    fn with_draw(&self, action: Action, rng: &mut impl Rng) -> Act {
        let spent = match &action {
            // A tile laid on a blank is traded for it, so the rack is no shorter for that one.
            Action::Play(play) => {
                play.tiles.iter().filter(|tile| self.board.get(tile.square).is_none()).count()
            }
            Action::Exchange(tiles) => tiles.len(),
            Action::Pass | Action::Misplay(_) => 0,
        };
        Act::Moved { action, drawn: self.bag.choose(spent, rng) }
    }

    /// Looks at the game after `act`, to record the ending that it brings.
    fn event(&self, act: Act) -> Event {
        let mut after = self.clone();
        after.act(&act).expect("the referee's own act fits the game");
        let reason = if act == Act::Stopped { Some(EndReason::Early) } else { after.end_reason() };
        let ending = reason.map(|reason| Ending { reason, adjustments: after.adjustments(reason) });
        Event { act, ending }
    }

    fn end_reason(&self) -> Option<EndReason> {
        let best = (0..self.racks.len()).map(|seat| self.score(seat)).max()?;
        if self.setup.points_limit.is_some_and(|limit| best >= limit.into()) {
            Some(EndReason::Limit)
        } else if self.racks.iter().any(|rack| rack.is_empty()) {
            Some(EndReason::Out)
        } else if self.is_stalled()
            && self.rules().switches().scoreless_ending == ScorelessEnding::End
        {
            Some(EndReason::Stalled)
        } else {
            None
        }
    }

    fn adjustments(&self, reason: EndReason) -> Vec<i64> {
        let counted = self.rules().switches().leftovers_count
            && matches!(reason, EndReason::Out | EndReason::Stalled);
        let worth = |rack: &Tiles| -> i64 {
            rack.iter()
                .filter(|_| counted)
                .map(|&tile| i64::from(self.rules().tile_value(tile)))
                .sum()
        };
        let all: i64 = self.racks.iter().map(worth).sum();
        self.racks.iter().map(|rack| if rack.is_empty() { all } else { -worth(rack) }).collect()
    }
}
