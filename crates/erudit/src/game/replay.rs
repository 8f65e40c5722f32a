//! How an event changes the state.

use std::sync::Arc;

use super::{Action, Aside, Event, EventKind, Game, Hint, HintStep, Player, Poll, Setup, Turn};
use crate::{Board, Tile, Tiles};

/// An event does not fit the game before it, so the record is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the record of the game breaks after event {version}")]
#[non_exhaustive]
pub struct BrokenRecord {
    /// How many events were applied before it.
    pub version: u32,
}

impl Game {
    /// The game that `events` lead to.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use slovoteka_erudit::*;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// # let player = Player::person("Аня".to_owned().try_into()?);
    /// # let game = Game::new(Setup::new(RuleSet::default(), vec![player; 2]))?;
    /// # let dealt = game.deal(&mut rng)?;
    /// # let game = game.apply(&dealt)?;
    /// let stopped = game.stop()?;
    /// let replayed = Game::replay(game.setup().clone(), [&dealt, &stopped])?;
    /// assert_eq!(replayed, game.apply(&stopped)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay<'a>(
        setup: Setup,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Result<Self, BrokenRecord> {
        let game = Self::new(setup).map_err(|_| BrokenRecord { version: 0 })?;
        events.into_iter().try_fold(game, Self::apply)
    }

    /// The game after `event`.
    pub fn apply(mut self, event: &Event) -> Result<Self, BrokenRecord> {
        let broken = BrokenRecord { version: self.version };
        if self.is_over() {
            return Err(broken);
        }
        self.change(&event.act).ok_or(broken)?;
        self.ending.clone_from(&event.ending);
        self.version += 1;
        Ok(self)
    }

    pub(super) fn change(&mut self, kind: &EventKind) -> Option<()> {
        let poll = self.poll.take().filter(|poll| poll.declined_by.is_none());
        match kind {
            EventKind::Dealt(racks) => self.deal_out(racks)?,
            EventKind::Moved { action, drawn } => self.move_on(action, drawn)?,
            EventKind::Stopped => {}
            EventKind::Seated { seat, name } => {
                let player = self.players.get_mut(*seat)?;
                (player.name, player.vacant, self.poll) = (name.clone(), false, poll);
                self.stop_skipping(*seat)?;
            }
            EventKind::HandedToBot { seat, name, level } => {
                let player = self.players.get_mut(*seat)?;
                *player =
                    Player { head_start: player.head_start, ..Player::bot(name.clone(), *level) };
                self.poll = poll;
                self.stop_skipping(*seat)?;
            }
            EventKind::Skipped(seat) => {
                self.players.get(*seat).filter(|player| player.vacant && self.started)?;
                self.skipped.push(*seat);
                self.poll = poll.filter(|_| *seat != self.to_move);
                self.give_turn_on()?;
            }
            EventKind::Vacated(seat) => self.players.get_mut(*seat)?.vacant = true,
            EventKind::Resigned(seat) => {
                self.players.get(*seat).filter(|_| self.started)?;
                self.asides.push((self.turns.len(), Aside::Resigned(*seat)));
                self.give_turn_on()?;
            }
            EventKind::Asked { seat, question } => {
                self.players.get(*seat)?;
                let (id, asker, question) = (self.version + 1, *seat, question.clone());
                self.poll =
                    Some(Poll { id, asker, question, agreed: Vec::new(), declined_by: None });
            }
            EventKind::Agreed(seat) => self.poll.insert(poll?).agreed.push(*seat),
            EventKind::Declined(seat) => self.poll.insert(poll?).declined_by = Some(*seat),
            EventKind::TakenBack => self.undo()?,
            EventKind::Hinted(play) => {
                self.hint = Some(Hint { play: play.clone(), step: HintStep::Place, grounds: None });
                self.poll = poll;
            }
            EventKind::Advised { play, grounds } => {
                let grounds = Some(grounds.clone());
                self.hint = Some(Hint { play: play.clone(), step: HintStep::Place, grounds });
                self.poll = poll;
            }
            EventKind::HintedMore => {
                self.hint.as_mut()?.advance();
                self.poll = poll;
            }
        }
        Some(())
    }

    fn deal_out(&mut self, racks: &[Tiles]) -> Option<()> {
        self.players.retain(|player| !player.vacant);
        let fits = racks.len() == self.players.len() && Setup::PLAYERS.contains(&racks.len());
        (!self.started && fits).then_some(())?;
        racks.iter().try_for_each(|rack| self.bag.take(rack)).ok()?;
        self.racks = racks.to_vec();
        self.started = true;
        Some(())
    }

    fn move_on(&mut self, action: &Action, drawn: &Tiles) -> Option<()> {
        self.started.then_some(())?;
        let (seat, rack) = (self.to_move, self.racks[self.to_move].clone());
        self.bag.take(drawn).ok()?;
        let kept = match action {
            Action::Play(play) => {
                let lifted = play
                    .tiles
                    .iter()
                    .filter_map(|tile| self.board.set(tile.square, Some(tile.face)));
                let held = rack.with(lifted.map(|_| Tile::Blank));
                held.without(play.tiles.iter().map(|tile| tile.face.tile())).ok()?
            }
            Action::Exchange(returned) => {
                self.bag.put_back(returned);
                rack.without(returned.iter().copied()).ok()?
            }
            Action::Pass | Action::Misplay(_) | Action::Timeout => rack.clone(),
        };
        self.racks[seat] = kept.with(drawn.iter().copied());
        self.turns.push(Arc::new(Turn {
            seat,
            rack,
            action: action.clone(),
            drawn: drawn.clone(),
            hint: self.hint.take(),
        }));
        self.give_turn_from(seat + 1)
    }

    fn stop_skipping(&mut self, seat: usize) -> Option<()> {
        self.skipped.retain(|&other| other != seat);
        self.give_turn_on()
    }

    /// Takes the turn, and the hint with it, from a seat that no longer plays or is skipped.
    fn give_turn_on(&mut self) -> Option<()> {
        let seat = self.to_move;
        self.give_turn_from(seat)?;
        self.hint.take_if(|_| seat != self.to_move);
        Some(())
    }

    /// Gives the turn to the first seat from `seat` on that still plays, and if it can to one that
    /// is not skipped.
    fn give_turn_from(&mut self, seat: usize) -> Option<()> {
        let order = |&next: &usize| (self.skipped.contains(&next), next < seat, next);
        self.to_move = self.playing().min_by_key(order)?;
        Some(())
    }

    fn undo(&mut self) -> Option<()> {
        let turn = self.turns.pop()?;
        let returned =
            if let Action::Exchange(tiles) = &turn.action { tiles } else { &Tiles::default() };
        self.bag.undo(&turn.drawn, returned).ok()?;
        self.racks[turn.seat] = turn.rack.clone();
        self.to_move = turn.seat;
        self.hint.clone_from(&turn.hint);
        // Laid anew, since a blank swap changes a square that was not empty.
        let plays = self.turns().filter_map(|turn| turn.action.play());
        self.board =
            plays.fold(Board::empty(self.board.size()), |board, play| board.with(&play.tiles));
        self.asides.push((self.turns.len(), Aside::TakenBack(turn)));
        self.asides.iter_mut().for_each(|(before, _)| *before = self.turns.len().min(*before));
        if self.skipped.is_empty() { Some(()) } else { self.give_turn_on() }
    }
}
