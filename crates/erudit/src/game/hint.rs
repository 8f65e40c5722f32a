//! Hints. They are events, so that everyone sees who took one and a restart shows the same.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::WordList;

use super::{Event, EventKind, Game};
use crate::judge::ensure;
use crate::{Placement, Play, Refusal, Tiles, judge};

/// The hint taken on one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What it leads to, unless there is no move.
    pub play: Option<Play>,
    /// How far it was followed.
    pub step: HintStep,
    /// What it goes by, unless that is the points alone.
    pub grounds: Option<Grounds>,
}

/// What speaks for the turn that a hint advises. It is a part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Grounds {
    /// The tiles to swap, if that is better than any play. With none, the advice is to pass.
    pub swap: Option<Tiles>,
    /// What the turn leaves on the rack.
    pub kept: Tiles,
    /// The chance of winning after it, in percent, if the turn was chosen by that.
    pub chance: Option<u8>,
    /// What a rare word would score, if that is more than any well-known one does.
    pub rare_points: Option<i64>,
}

/// What a hint tells, each step adding to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    /// Where to look.
    Place = 1,
    /// How many points there are to be had.
    Points,
    /// The tiles themselves.
    Tiles,
}

impl Hint {
    pub(super) fn advance(&mut self) {
        self.step = if self.step == HintStep::Place { HintStep::Points } else { HintStep::Tiles };
    }
}

impl Game {
    /// The hint that the player to move has taken.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Refuses unless the player to move may take a step of a hint.
    pub fn check_hint(&self) -> Result<(), Refusal> {
        self.check_running()?;
        ensure(self.setup.hints, Refusal::NoHints)?;
        let has_more = |hint: &Hint| hint.play.is_some() && hint.step < HintStep::Tiles;
        ensure(self.hint().is_none_or(has_more), Refusal::HintSpent)
    }

    /// The next step of a hint. The first one is about `advice`, and the later ones ignore it.
    pub fn take_hint(
        &self,
        advice: Option<&[Placement]>,
        list: &WordList,
    ) -> Result<Event, Refusal> {
        self.check_hint()?;
        if self.hint.is_some() {
            return Ok(self.event(EventKind::HintedMore));
        }
        let judged =
            |tiles| judge(self.rules(), &self.board, &self.racks[self.to_move], tiles, list);
        Ok(self.event(EventKind::Hinted(advice.map(judged).transpose()?)))
    }

    /// As [`take_hint`](Self::take_hint), for advice that has `grounds`.
    pub fn take_advice(
        &self,
        advice: Option<&[Placement]>,
        grounds: Grounds,
        list: &WordList,
    ) -> Result<Event, Refusal> {
        let mut event = self.take_hint(advice, list)?;
        if let EventKind::Hinted(play) = event.act {
            event.act = EventKind::Advised { play, grounds };
        }
        Ok(event)
    }
}
