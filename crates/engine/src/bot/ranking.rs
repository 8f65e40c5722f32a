//! A position's turns in order, with the figures that put them so.

use rand::Rng;
use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Move, Placement, Tiles};

use super::simulation::CANDIDATES;
use super::study::Study;
use super::{Budget, Outlook, Playout};
use crate::turn::{Plan, Planner, Reach};
use crate::{Adviser, Engine, Rack, Vocabulary};

/// The share of the time after which an ending is given up as too hard to prove.
const TIME_FOR_PROOF: f32 = 0.85;

/// A turn, and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// A play, a swap or the pass.
    pub attempt: Move,
    /// What it scores.
    pub points: i64,
    /// What it leaves on the rack.
    pub kept: Tiles,
    /// Its points, and what the kept tiles are worth.
    pub equity: f32,
    /// The chance of winning after it, if that was searched for. A draw counts as a half.
    pub chance: Option<f32>,
    /// What the mover gains on the opponent from here to the end with best play by both, if that
    /// was proved.
    pub spread: Option<i64>,
}

impl Ranked {
    pub(super) fn of(engine: &Engine, rack: &Rack, plan: &Plan) -> Self {
        Self {
            attempt: plan.as_move(engine, rack),
            points: plan.score,
            kept: engine.tiles_of(&plan.kept),
            equity: plan.equity(),
            chance: None,
            spread: None,
        }
    }

    /// The tiles that it lays, if it is a play.
    pub fn tiles(&self) -> Option<&[Placement]> {
        if let Move::Play(tiles) = &self.attempt { Some(tiles) } else { None }
    }
}

/// Ranks the turns of many positions on one thread. [`Adviser::ranker`] makes one.
pub struct Ranker<'a> {
    adviser: &'a Adviser,
    planner: Planner<'a>,
}

impl Ranker<'_> {
    /// As [`Adviser::by_equity`].
    pub fn by_equity(&mut self, outlook: &Outlook, count: usize) -> Vec<Ranked> {
        let engine = &self.adviser.engine;
        let pool = outlook.pool(engine);
        let now = Playout::new(engine, outlook, &pool);
        let forecast = self.adviser.leaves().forecast(&pool, engine.rules.rack_size());
        let plans = now.every_turn(&mut self.planner, &forecast, Reach::thorough(count));
        plans.iter().take(count).map(|plan| Ranked::of(engine, now.rack(), plan)).collect()
    }
}

impl Adviser {
    /// Working memory for ranking by equity. Keep it: it is quickest on the positions of one game.
    pub fn ranker(&self, words: Vocabulary) -> Ranker<'_> {
        Ranker { adviser: self, planner: Planner::new(self.knowing(words)) }
    }

    /// The best `count` turns by their points and the tiles that they keep.
    ///
    /// ```
    /// use slovoteka_engine::{Adviser, Outlook, Vocabulary};
    /// use slovoteka_erudit::{RuleSet, cgp::Situation};
    /// use slovoteka_lexicon::WordList;
    ///
    /// let rules = RuleSet::preset("scrabble-en").unwrap();
    /// let line = format!("{} ACST?QV/ 0/0 0", ["15"; 15].join("/"));
    /// let outlook = Outlook::in_situation(&Situation::parse(&line, &rules)?, &rules);
    /// let adviser = Adviser::new(&rules, &WordList::of(["CAT"]));
    /// let best = &adviser.by_equity(&outlook, Vocabulary::All, 1)[0];
    /// assert!(best.kept.to_string().contains('?'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn by_equity(&self, outlook: &Outlook, words: Vocabulary, count: usize) -> Vec<Ranked> {
        self.ranker(words).by_equity(outlook, count)
    }

    /// The best `count` turns by the chance of winning, as far as `budget` lets that be searched, and
    /// then the rest by equity. A game of more than two, or with no end in sight, goes by equity alone.
    pub fn by_chance(
        &self,
        outlook: &Outlook,
        words: Vocabulary,
        count: usize,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Vec<Ranked> {
        let pool = outlook.pool(&self.engine);
        let mut study = Study::new(self, outlook, &pool);
        let plans = study.listed(words, count.max(CANDIDATES));
        study.by_chance(&plans, words, count, budget, rng)
    }

    /// As [`by_chance`](Self::by_chance), or with no `budget` by equity, with only the best of the swaps.
    pub fn shortlist(
        &self,
        outlook: &Outlook,
        words: Vocabulary,
        count: usize,
        budget: Option<Budget>,
        rng: &mut impl Rng,
    ) -> Vec<Ranked> {
        let pool = outlook.pool(&self.engine);
        let mut study = Study::new(self, outlook, &pool);
        let plans = study.likeliest(words, count);
        match budget {
            Some(budget) => study.by_chance(&plans, words, count, budget, rng),
            None => plans.iter().take(count).map(|plan| study.ranked(plan)).collect(),
        }
    }
}

impl Study<'_> {
    fn by_chance(
        &mut self,
        plans: &[Plan],
        words: Vocabulary,
        count: usize,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Vec<Ranked> {
        let solved = budget.in_part_of_the_time(TIME_FOR_PROOF, |it| self.solve(words, count, it));
        let mut ranked =
            Vec::from_iter(solved.iter().map(|(plan, spread)| self.proved(plan, *spread)));
        if ranked.is_empty() && self.has_odds() {
            let chances = self.chances(&plans[..plans.len().min(CANDIDATES)], &budget, rng);
            let weighed = |(plan, chance)| Ranked { chance: Some(chance), ..self.ranked(&plan) };
            ranked.extend(chances.into_iter().map(weighed));
        }
        let searched: Vec<_> = ranked.iter().map(|turn| turn.attempt.clone()).collect();
        let rest = plans.iter().map(|plan| self.ranked(plan));
        ranked.extend(rest.filter(|turn| !searched.contains(&turn.attempt)));
        ranked.truncate(count);
        ranked
    }
}
