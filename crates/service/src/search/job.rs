//! What can be searched for, and what is found.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use slovoteka_engine::{
    Advice, Judgement, Outlook, Puzzle, Ranked, Review, Strategy, Suggestion, Vocabulary,
};
use slovoteka_erudit::cgp::Position;
use slovoteka_erudit::{Move, RuleSet, Transcript};
use slovoteka_hangman::{Clues, Remark, Round};
use slovoteka_lexicon::builtin::Data;

use super::recipe::List;
use super::{Solution, WordPage, WordQuery};
use crate::error::{Code, Error, Result};
use crate::words::Words;

/// A search, with all that it needs.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(super) list: List,
    pub(super) search: Search,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Search {
    /// Only gets the bots and hints ready.
    Prepare(RuleSet),
    /// Learns a little of what kept tiles are worth, and gives the result once all is learnt.
    Learn(RuleSet),
    /// Takes such a result up.
    Recall(RuleSet, String),
    /// A bot's move. Its generator is `stream` of `seed`.
    Move {
        rules: RuleSet,
        strategy: Strategy,
        is_for_family: bool,
        outlook: Outlook,
        seed: u64,
        stream: u64,
    },
    Advise(RuleSet, Outlook),
    Judge {
        rules: RuleSet,
        outlook: Outlook,
        made: Move,
        vocabulary: Vocabulary,
    },
    /// The best turns by equity, or else by the chance of winning.
    Rank {
        rules: RuleSet,
        outlook: Outlook,
        vocabulary: Vocabulary,
        count: usize,
        is_by_chance: bool,
    },
    Puzzle(RuleSet, u64),
    BestPlays {
        rules: RuleSet,
        position: Position,
        vocabulary: Vocabulary,
        count: usize,
    },
    /// Turns are skipped once the time, if there is one, has run out.
    Review(Transcript, Option<Duration>),
    Words(WordQuery),
    Solve(Clues),
    Remarks(Round),
}

impl Job {
    pub(crate) fn new(words: Arc<Words>, search: Search) -> Self {
        Self { list: List::Here(words), search }
    }

    /// The built-in data that whoever searches must have.
    pub fn data(&self) -> Vec<Data> {
        self.list.data()
    }
}

/// What a [`Job`] came to.
#[derive(Serialize, Deserialize)]
pub struct Finding(Found);

macro_rules! found {
    ($($kind:ident($type:ty),)*) => {
        #[derive(Serialize, Deserialize)]
        enum Found {
            $($kind($type),)*
        }

        $(impl From<$type> for Finding {
            fn from(found: $type) -> Self {
                Self(Found::$kind(found))
            }
        }

        impl TryFrom<Finding> for $type {
            type Error = Error;

            fn try_from(finding: Finding) -> Result<Self> {
                if let Found::$kind(found) = finding.0 { Ok(found) } else { Err(Code::Internal.into()) }
            }
        })*
    };
}

found! {
    Nothing(()),
    Learnt(Option<String>),
    Move(Move),
    Advice(Advice),
    Judgement(Option<Judgement>),
    Turns(Vec<Ranked>),
    Puzzle(Option<Puzzle>),
    Plays(Vec<Suggestion>),
    Review(Review),
    Words(WordPage),
    Solution(Solution),
    Remarks(Vec<Remark>),
}
