//! Judging a turn, and advising one. Both weigh the same few turns in the same way.

use rand::Rng;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Move, Placement};

use super::judgement::{Basis, Judgement, Reason};
use super::simulation::{GUESSES_AT_ONCE, Trial, weed};
use super::study::Study;
use super::{Budget, Outlook, Ranked};
use crate::adviser::PLAYS_TO_FIND_A_FIT_ONE;
use crate::turn::Plan;
use crate::{Adviser, Vocabulary};

const RIVALS: usize = 5;
/// Fewer tell less than equity does.
const LEAST_GUESSES: usize = 12;
/// These give a chance to about a point.
const ENOUGH_GUESSES: usize = 96;
/// A game is decided once one side's chance is below this.
const HOPELESS: f32 = 0.04;
/// What losing a whole turn's points costs in an even game.
const CHANCE_OF_A_TURN: f32 = 0.16;
/// How many times the budget a proof may take: a game has few endings.
const PROOF_FACTOR: u32 = 20;
/// The share of the time after which a proof is given up.
const TIME_FOR_PROOF: f32 = 0.8;
/// What playing on costs where a turn is several words, against where it is one.
const COST_OF_SEVERAL_WORDS: u64 = 3;
/// From this many tiles on a rack, playing on is reckoned to cost twice what it does with seven.
const LARGE_RACK: usize = 9;

/// The turn that a hint leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// It is in well-known words if any can be laid, and never in one that is unfit for children.
    pub turn: Ranked,
    /// The tiles of that turn, or if it lays none, those of the best play that there is.
    pub play: Option<Vec<Placement>>,
    /// What a rare word would score, if that is more than any well-known one does.
    pub rare_points: Option<i64>,
}

impl Adviser {
    /// The turn to advise the mover of `outlook`.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// use slovoteka_engine::{Adviser, Budget, Outlook};
    /// use slovoteka_erudit::{RuleSet, cgp::Situation};
    /// use slovoteka_lexicon::{Language, builtin};
    ///
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let rules = RuleSet::preset("scrabble-en").unwrap();
    /// let line = format!("{} AEINRST/ 0/0 0", ["15"; 15].join("/"));
    /// let outlook = Outlook::in_situation(&Situation::parse(&line, &rules)?, &rules);
    /// let adviser = Adviser::new(&rules, builtin::words(Language::English));
    /// let advice = adviser.advise(&outlook, Budget::simulations(200), &mut rng);
    /// assert!(advice.turn.kept.is_empty() && advice.turn.chance > Some(0.5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, outlook: &Outlook, budget: Budget, rng: &mut impl Rng) -> Advice {
        let pool = outlook.pool(&self.engine);
        let mut study = Study::new(self, outlook, &pool);
        let rack = self.engine.tiles_of(study.now.rack());
        let is_fit = |plan: &Plan| {
            !plan.lays_tiles() || self.is_fit(&outlook.board, &rack, &plan.tiles(&self.engine))
        };
        let common = study.top_play(Vocabulary::Common).map(|it| it.score);
        let rare_points = common.and_then(|common| {
            Some(self.best_fit_play(&outlook.board, &rack)?.points).filter(|&any| any > common)
        });
        let words = if common.is_some() { Vocabulary::Common } else { Vocabulary::All };
        let solved = budget.for_proof(|budget| study.solve(words, 1, budget).pop());
        let count = if common.is_some() { RIVALS } else { PLAYS_TO_FIND_A_FIT_ONE };
        let mut plans = study.likeliest(words, count);
        plans.retain(is_fit);
        plans.truncate(RIVALS + 1);
        if plans.is_empty() {
            plans.push(Plan::keeping(*study.now.rack()));
        }
        let solved = solved.filter(|(plan, _)| is_fit(plan));
        let turn =
            solved.map(|(plan, spread)| study.proved(&plan, spread)).unwrap_or_else(|| match study
                .race(&plans, None, &budget, rng)
            {
                Some([best, _]) => study.simulated(&best),
                None => study.ranked(&plans[0]),
            });
        let best_play =
            || plans.iter().find(|plan| plan.lays_tiles()).map(|plan| plan.tiles(&self.engine));
        let play = turn.tiles().map(Vec::from).or_else(best_play);
        Advice { turn, play, rare_points }
    }

    /// How `made` compares with the best turn in `words`. None, if the rack or the board would not
    /// have allowed it. Its own words are taken on trust.
    pub fn judge(
        &self,
        outlook: &Outlook,
        made: &Move,
        words: Vocabulary,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Option<Judgement> {
        let pool = outlook.pool(&self.engine);
        let mut study = Study::new(self, outlook, &pool);
        let made = study.plan_of(made)?;
        if let Some(proved) = budget.for_proof(|budget| study.judge_exactly(&made, words, budget)) {
            return Some(proved);
        }
        let mut plans = study.likeliest(words, RIVALS);
        plans.retain(|plan| !plan.is(&made));
        plans.insert(0, made);
        Some(match study.race(&plans, Some(&made), &budget, rng) {
            Some([best, made]) => study.judge_by_chance(&made, &best),
            None => study.judge_by_equity(&plans),
        })
    }
}

impl Budget<'_> {
    fn for_proof<T>(&self, prove: impl FnOnce(&Budget) -> T) -> T {
        let simulations = self.simulations.saturating_mul(PROOF_FACTOR);
        Self { simulations, ..*self }.in_part_of_the_time(TIME_FOR_PROOF, prove)
    }
}

impl Study<'_> {
    /// The trials of the best of `plans` and of `made`, or of the best again. None where chances do
    /// not tell: the game has no odds or is decided, or the time was too short.
    fn race(
        &mut self,
        plans: &[Plan],
        made: Option<&Plan>,
        budget: &Budget,
        rng: &mut impl Rng,
    ) -> Option<[Trial; 2]> {
        self.has_odds().then_some(())?;
        let cost = self.cost_of_playing_on();
        let (mut trials, mut done) = (Vec::from_iter(plans.iter().copied().map(Trial::new)), 0);
        let ends = |trials: &[Trial]| {
            let own = trials.iter().find(|trial| made.is_some_and(|made| made.is(&trial.plan)));
            [trials[0].clone(), own.unwrap_or(&trials[0]).clone()]
        };
        let is_decided = |[best, made]: &[Trial; 2]| {
            best.chance() < HOPELESS || best.chance().min(made.chance()) > 1.0 - HOPELESS
        };
        // With nothing hidden, every guess is the same.
        let is_open = self.outlook.is_endgame();
        while budget.spent(done) < 1.0 && !(is_open && done > 0) {
            self.guess_once(&mut trials, rng);
            done += cost * trials.len() as u64;
            if trials[0].guesses().is_multiple_of(GUESSES_AT_ONCE) {
                weed(&mut trials, made);
                let has_rivals =
                    trials[1..].iter().any(|it| made.is_none_or(|made| !made.is(&it.plan)));
                if is_decided(&ends(&trials))
                    || (!has_rivals && trials[0].guesses() >= ENOUGH_GUESSES)
                {
                    break;
                }
            }
        }
        weed(&mut trials, made);
        let is_enough = trials[0].guesses() >= if is_open { 1 } else { LEAST_GUESSES };
        Some(ends(&trials)).filter(|ends| is_enough && !is_decided(ends))
    }

    fn cost_of_playing_on(&self) -> u64 {
        let engine = &self.adviser.engine;
        let cost = if engine.lays_several_words() { COST_OF_SEVERAL_WORDS } else { 1 };
        if engine.rules.rack_size() >= LARGE_RACK { 2 * cost } else { cost }
    }

    fn simulated(&self, trial: &Trial) -> Ranked {
        Ranked { chance: Some(trial.chance()), ..self.ranked(&trial.plan) }
    }

    fn in_chances(&self, points: f32) -> f32 {
        points / self.pace().points * CHANCE_OF_A_TURN
    }

    fn judge_exactly(&self, made: &Plan, words: Vocabulary, budget: &Budget) -> Option<Judgement> {
        let (best, spread) = self.solve(words, 1, budget).pop()?;
        let sequel = if best.is(made) { None } else { Some(self.sequel(made, budget)?) };
        let own = self.proved(made, sequel.as_ref().map_or(spread, |sequel| sequel.spread));
        let Some(sequel) = sequel.filter(|sequel| sequel.spread < spread) else {
            return Some(Judgement::of_best(Basis::Exact, own));
        };
        let (rival, points) = (self.proved(&best, spread), spread - sequel.spread);
        let is_outrun =
            sequel.is_other_out && self.sequel(&best, budget).is_some_and(|it| !it.is_other_out);
        let reason =
            if is_outrun { Reason::OtherGoesOut { points } } else { Reason::Ending { points } };
        let loss = (rival.chance? - own.chance?).max(self.in_chances(points as f32));
        Some(Judgement::new(Basis::Exact, own, rival, loss, reason))
    }

    fn judge_by_chance(&self, made: &Trial, best: &Trial) -> Judgement {
        let (own, loss) = (self.simulated(made), best.chance() - made.chance());
        // The leader of several is partly the luckiest.
        if loss <= 0.0 || !made.trails(best, 1.0) {
            return Judgement::of_best(Basis::Chance, own);
        }
        let reason = self.reason(&made.plan, &best.plan, Some([made, best]));
        Judgement::new(Basis::Chance, own, self.simulated(best), loss, reason)
    }

    /// The first of `plans` is the one that was made.
    fn judge_by_equity(&self, plans: &[Plan]) -> Judgement {
        let (made, best) = (&plans[0], plans.iter().min_by(|a, b| a.better_first(b)));
        // Less than half a point is beyond what the worths of kept tiles can tell.
        let Some(best) = best.filter(|best| best.equity() - made.equity() >= 0.5) else {
            return Judgement::of_best(Basis::Equity, self.ranked(made));
        };
        let (loss, reason) =
            (self.in_chances(best.equity() - made.equity()), self.reason(made, best, None));
        Judgement::new(Basis::Equity, self.ranked(made), self.ranked(best), loss, reason)
    }
}
