//! What a change writes to disk.

use std::time::Duration;

use slovoteka_erudit::{EventKind, Setup};
use slovoteka_lexicon::Language;
use slovoteka_messages::{PLAY, t};
use slovoteka_store::Append;

use super::{Change, Snapshot};

impl Change {
    /// `after` is where it leads, with the clock stopped.
    pub(super) fn append(&self, after: &Snapshot, played: Duration) -> Append {
        let mut append = Append::new(&self.events, &after.game, played);
        if let Some(grants) = &self.grants {
            append = append.granting(grants.clone());
        }
        if let Some(hosting) = &self.hosting {
            append = append.hosted(hosting);
        }
        if let Some(clock) = after.clock {
            append = append.timed(clock.reading(Duration::ZERO));
        }
        let seats = self.newly_seated(after);
        if let Some(circle) = after.hosting.circle.clone().filter(|_| !seats.is_empty()) {
            let names = after.game.names();
            let named = |seat: usize| {
                let is_person = after.game.players()[seat].bot.is_none();
                (seat, Some(names[seat].clone()).filter(|name| is_person && !is_stand_in(name)))
            };
            append = append.seating(circle, seats.into_iter().map(named).collect());
        }
        append
    }

    /// The seats that may get a remembered player. Until the deal seats can still move.
    pub(super) fn newly_seated(&self, after: &Snapshot) -> Vec<usize> {
        let seats = self.events.iter().flat_map(|event| match event.act {
            EventKind::Dealt(_) => 0..after.game.players().len(),
            EventKind::Seated { seat, .. } | EventKind::HandedToBot { seat, .. } => seat..seat + 1,
            _ => 0..0,
        });
        seats.filter(|_| after.game.is_started() && after.hosting.circle.is_some()).collect()
    }
}

/// Whether `name` is what a seat goes by when none was typed.
fn is_stand_in(name: &str) -> bool {
    Language::ALL.iter().any(|&language| {
        let is_numbered = |number| {
            name.starts_with(&t!(PLAY.speak(language), "player-numbered", number = number))
        };
        (1..=*Setup::PLAYERS.end()).any(is_numbered)
    })
}
