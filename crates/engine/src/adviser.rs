use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Board, Placement, RuleSet, Tiles};
use slovoteka_lexicon::WordList;

use crate::habits::HABITS;
use crate::turn::{Planner, Reach};
use crate::{Engine, Leaves};

/// How many racks leaves are learnt from on the spot, for rules that have no built-in ones.
const QUICK_LESSON: usize = 6_000;

/// Finds whole turns: several words and blank swaps too, where the rules have them. It is shared
/// between threads.
///
/// ```
/// use slovoteka_engine::{Adviser, Vocabulary};
/// use slovoteka_erudit::{Board, RuleSet};
/// use slovoteka_lexicon::WordList;
///
/// let adviser = Adviser::new(&RuleSet::preset("erudit").unwrap(), &WordList::of(["КОТ", "ТИР"]));
/// let best = adviser.best_plays(&Board::empty(15), &"КОТИР".parse()?, Vocabulary::All, 1);
/// assert_eq!(best[0].tiles.len(), 5);
/// # Ok::<(), slovoteka_erudit::NotATile>(())
/// ```
pub struct Adviser {
    pub(crate) engine: Engine,
    /// The vocabularies of the lower levels. The last is that of the common words.
    pub(crate) casual: [Engine; HABITS.len()],
    leaves: OnceLock<Leaves>,
}

/// Which words a search may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Vocabulary {
    /// The whole list.
    All,
    /// The well-known ones, in cross-words too.
    Common,
}

/// Tiles that may be laid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// Where each tile goes, row by row.
    pub tiles: Vec<Placement>,
    /// What they score.
    pub points: i64,
}

impl Adviser {
    /// Builds the word graphs, which for a whole dictionary takes about a tenth of a second.
    pub fn new(rules: &RuleSet, list: &WordList) -> Self {
        Self {
            engine: Engine::new(rules, list),
            casual: HABITS.each_ref().map(|habits| Engine::new(rules, &habits.vocabulary(list))),
            leaves: OnceLock::new(),
        }
    }

    /// The same words under other `rules`, at once, if those can [share](Engine::can_share) its graphs.
    pub fn for_rules(&self, rules: &RuleSet) -> Option<Self> {
        let casual: Option<Vec<_>> = self.casual.iter().map(|own| own.for_rules(rules)).collect();
        let leaves = self.leaves.get().filter(|_| Leaves::suit_both(self.rules(), rules));
        Some(Self {
            engine: self.engine.for_rules(rules)?,
            casual: casual?.try_into().ok()?,
            leaves: leaves.cloned().map_or_else(OnceLock::new, OnceLock::from),
        })
    }

    /// The rules that its word graphs were built for.
    pub fn rules(&self) -> &RuleSet {
        self.engine.rules()
    }

    /// Up to `count` plays, the highest score first. Where a turn may be several words they are the
    /// best found, and elsewhere the best there are.
    pub fn best_plays(
        &self,
        board: &Board,
        rack: &Tiles,
        words: Vocabulary,
        count: usize,
    ) -> Vec<Suggestion> {
        let [.., common] = &self.casual;
        let engine = if words == Vocabulary::Common { common } else { &self.engine };
        let (grid, rack) = (engine.grid(board), engine.rack(rack));
        let plans = Planner::new(engine).plays(&grid, &rack, &|_: &_| 0.0, Reach::thorough(count));
        plans
            .iter()
            .map(|plan| Suggestion { tiles: plan.tiles(engine), points: plan.score })
            .collect()
    }

    /// The best play in common words, or else in any.
    pub fn hint(&self, board: &Board, rack: &Tiles) -> Option<Suggestion> {
        let best = |words| self.best_plays(board, rack, words, 1).pop();
        best(Vocabulary::Common).or_else(|| best(Vocabulary::All))
    }

    /// Gets the upper levels ready. Under rules with tiles of their own that takes a short self-play,
    /// which their first turn would otherwise wait for.
    pub fn prepare_bots(&self) {
        self.leaves();
    }

    pub(crate) fn leaves(&self) -> &Leaves {
        let learnt = || Leaves::learn(&self.engine, QUICK_LESSON, 0, drop);
        self.leaves.get_or_init(|| Leaves::built_in(&self.engine).unwrap_or_else(learnt))
    }
}
