use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Board, Placement, RuleSet, Tiles, measure};
use slovoteka_lexicon::WordList;
use slovoteka_lexicon::builtin::unfit;

use crate::bot::Lesson;
use crate::calibration::Calibration;
use crate::habits::KNOWLEDGE;
use crate::turn::{Planner, Reach};
use crate::{Engine, Leaves};

/// How many racks leaves are learnt from, for rules that have no built-in ones.
const QUICK_LESSON: usize = 6_000;
/// One unfit word can be laid in many ways.
pub(crate) const PLAYS_TO_FIND_A_FIT_ONE: usize = 100;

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
    /// The vocabularies of the lower levels, fit for children. The last is that of the common words.
    pub(crate) casual: [Engine; KNOWLEDGE.len()],
    pub(crate) calibration: Calibration,
    /// Those of the nearest preset, which do until the rules' own are learnt.
    estimate: Leaves,
    leaves: OnceLock<Leaves>,
    lesson: Mutex<Option<Lesson>>,
    family: OnceLock<Arc<Self>>,
}

/// Which words a search may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Vocabulary {
    /// The whole list.
    All,
    /// The well-known ones that are fit for children, in cross-words too.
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
        let casual = KNOWLEDGE.each_ref().map(|known| Engine::new(rules, &known.vocabulary(list)));
        Self::with_engines(Engine::new(rules, list), casual)
    }

    fn with_engines(engine: Engine, casual: [Engine; KNOWLEDGE.len()]) -> Self {
        let calibration = Calibration::nearest(&engine.rules);
        let suitable = Leaves::suitable_preset(&engine.rules);
        let estimate = Leaves::of_preset(suitable.unwrap_or(calibration.preset), &engine);
        let leaves = suitable.map_or_else(OnceLock::new, |_| estimate.clone().into());
        let (lesson, family) = Default::default();
        Self { engine, casual, calibration, estimate, leaves, lesson, family }
    }

    /// This adviser without the words that are unfit for children. `list` is the one that it was
    /// made from. The first call builds one more word graph.
    pub fn for_family(&self, list: &WordList) -> Arc<Self> {
        let build = || {
            let engine = Engine::new(self.rules(), &list.fit_for_children());
            Arc::new(Self::with_engines(engine, self.casual.each_ref().map(Engine::twin)))
        };
        let family = self.family.get_or_init(build);
        if let Some(learnt) = self.leaves.get() {
            family.leaves.get_or_init(|| learnt.clone());
        }
        family.clone()
    }

    /// The same words under other `rules`, at once, if those can [share](Engine::can_share) its graphs.
    pub fn for_rules(&self, rules: &RuleSet) -> Option<Self> {
        let casual: Option<Vec<_>> = self.casual.iter().map(|own| own.for_rules(rules)).collect();
        let other = Self::with_engines(self.engine.for_rules(rules)?, casual?.try_into().ok()?);
        if let Some(leaves) = self.leaves.get().filter(|_| Leaves::suit_both(self.rules(), rules)) {
            other.leaves.get_or_init(|| leaves.clone());
        }
        Some(other)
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
        let engine = self.knowing(words);
        let (grid, rack) = (engine.grid(board), engine.rack(rack));
        let plans = Planner::new(engine).plays(&grid, &rack, &|_: &_| 0.0, Reach::thorough(count));
        plans
            .iter()
            .map(|plan| Suggestion { tiles: plan.tiles(engine), points: plan.score })
            .collect()
    }

    /// The best play in common words, or else in any that are fit for children.
    pub fn hint(&self, board: &Board, rack: &Tiles) -> Option<Suggestion> {
        let common = self.best_plays(board, rack, Vocabulary::Common, 1).pop();
        common.or_else(|| self.best_fit_play(board, rack))
    }

    pub(crate) fn best_fit_play(&self, board: &Board, rack: &Tiles) -> Option<Suggestion> {
        [1, PLAYS_TO_FIND_A_FIT_ONE].into_iter().find_map(|count| {
            let mut plays = self.best_plays(board, rack, Vocabulary::All, count).into_iter();
            plays.find(|play| self.is_fit(board, rack, &play.tiles))
        })
    }

    /// Whether a child may be offered every word that `tiles` make.
    pub(crate) fn is_fit(&self, board: &Board, rack: &Tiles, tiles: &[Placement]) -> bool {
        let play = measure(self.rules(), board, rack, tiles);
        play.is_ok_and(|play| play.words.iter().all(|it| unfit(&it.word).is_none()))
    }

    /// Under rules with tiles of their own, learns what kept tiles are worth by a short self-play.
    /// Until that is done, bots and hints go by the worths of the nearest built-in rules.
    pub fn prepare_bots(&self) {
        self.leaves.get_or_init(|| Leaves::learn(&self.engine, QUICK_LESSON, 0, drop));
    }

    /// Whether `rules` leave anything for [`prepare_bots`](Self::prepare_bots) to learn.
    pub fn has_to_learn(rules: &RuleSet) -> bool {
        Leaves::suitable_preset(rules).is_none()
    }

    /// Does a small part of [`prepare_bots`](Self::prepare_bots). Once all is done it gives the
    /// result, for [`recall`](Self::recall).
    pub fn learn_a_little(&self) -> Option<String> {
        let mut lesson = self.lesson.lock().unwrap_or_else(PoisonError::into_inner);
        if self.leaves.get().is_none() {
            let lesson = lesson.get_or_insert_with(|| Lesson::new(QUICK_LESSON, 0));
            lesson.go_on(&self.engine);
            let learnt = lesson.result()?;
            self.leaves.get_or_init(|| learnt.clone());
        }
        Some(self.leaves().to_text(&self.engine))
    }

    /// Takes up what was `learnt` under these rules before, unless it cannot be read.
    pub fn recall(&self, learnt: &str) {
        if let Some(leaves) = Leaves::from_text(learnt, &self.engine) {
            self.leaves.get_or_init(|| leaves);
        }
    }

    pub(crate) fn leaves(&self) -> &Leaves {
        self.leaves.get().unwrap_or(&self.estimate)
    }

    pub(crate) fn knowing(&self, words: Vocabulary) -> &Engine {
        let [.., common] = &self.casual;
        if words == Vocabulary::Common { common } else { &self.engine }
    }
}
