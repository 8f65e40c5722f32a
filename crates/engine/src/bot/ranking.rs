//! A position's turns in order, with the figures that put them so.

use rand::Rng;
use slovoteka_erudit::{Layout, Move, Tiles};

use super::solver::Solver;
use super::{Budget, Outlook, Playout, endgame, simulation};
use crate::Adviser;
use crate::turn::{Plan, Planner, Reach};

/// The share of the time after which an ending is given up as too hard to prove.
const TIME_FOR_PROOF: f32 = 0.85;

/// A turn, and what it is worth.
#[derive(Clone, Debug, PartialEq)]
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

impl Adviser {
    /// The best `count` turns by their points and the tiles that they keep.
    ///
    /// ```
    /// use slovoteka_engine::{Adviser, Outlook};
    /// use slovoteka_erudit::{RuleSet, cgp::Situation};
    /// use slovoteka_lexicon::WordList;
    ///
    /// let rules = RuleSet::preset("scrabble-en").unwrap();
    /// let line = format!("{} ACST?QV/ 0/0 0", ["15"; 15].join("/"));
    /// let outlook = Outlook::in_situation(&Situation::parse(&line, &rules)?, &rules);
    /// let best = &Adviser::new(&rules, &WordList::of(["CAT"])).by_equity(&outlook, 1)[0];
    /// assert!(best.kept.to_string().contains('?'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn by_equity(&self, outlook: &Outlook, count: usize) -> Vec<Ranked> {
        let plans = self.plans(outlook, count);
        plans.iter().map(|plan| self.ranked(outlook, plan)).collect()
    }

    /// The best `count` turns by the chance of winning, as far as `budget` lets that be searched, and
    /// then the rest by equity. A game of more than two, or with no end in sight, goes by equity alone.
    pub fn by_chance(
        &self,
        outlook: &Outlook,
        count: usize,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Vec<Ranked> {
        let plans = self.plans(outlook, count.max(simulation::CANDIDATES));
        let mut ranked = if outlook.is_endgame() {
            self.in_the_endgame(outlook, count, budget)
        } else if outlook.seats.len() == 2
            && (outlook.bag.is_some() || outlook.points_limit.is_some())
        {
            self.simulated(outlook, &plans, budget, rng)
        } else {
            Vec::new()
        };
        let searched: Vec<_> = ranked.iter().map(|turn| turn.attempt.clone()).collect();
        let rest = plans.iter().map(|plan| self.ranked(outlook, plan));
        ranked.extend(rest.filter(|turn| !searched.contains(&turn.attempt)));
        ranked.truncate(count);
        ranked
    }

    fn plans(&self, outlook: &Outlook, count: usize) -> Vec<Plan> {
        let pool = outlook.pool(&self.engine);
        let forecast = self.leaves().forecast(&pool, self.rules().rack_size());
        let now = Playout::new(&self.engine, outlook, &pool);
        let mut plans =
            now.every_turn(&mut Planner::new(&self.engine), &forecast, Reach::thorough(count));
        plans.truncate(count);
        plans
    }

    fn ranked(&self, outlook: &Outlook, plan: &Plan) -> Ranked {
        let rack = outlook.seats[0].rack.as_ref().map(|rack| self.engine.rack(rack));
        Ranked {
            attempt: plan.as_move(&self.engine, &rack.unwrap_or_default()),
            points: plan.score,
            kept: plan.kept.codes().iter().map(|&code| self.engine.tile(code)).collect(),
            equity: plan.equity(),
            chance: None,
            spread: None,
        }
    }

    fn simulated(
        &self,
        outlook: &Outlook,
        plans: &[Plan],
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Vec<Ranked> {
        let forecast =
            self.leaves().forecast(&outlook.pool(&self.engine), self.rules().rack_size());
        let chances = simulation::chances(
            &mut Planner::new(&self.engine),
            &forecast,
            outlook,
            plans,
            &budget,
            rng,
        );
        let ranked =
            |(plan, chance)| Ranked { chance: Some(chance), ..self.ranked(outlook, &plan) };
        chances.into_iter().map(ranked).collect()
    }

    fn in_the_endgame(&self, outlook: &Outlook, count: usize, budget: Budget) -> Vec<Ranked> {
        let pool = outlook.pool(&self.engine);
        let now = Playout::new(&self.engine, outlook, &pool);
        let switches = self.rules().switches();
        // The generator lists no turn of several words, and none that takes a blank from the board.
        let is_provable = switches.layout != Layout::Anywhere
            && !switches.blank_swap
            && outlook.points_limit.is_none();
        let time_spent = || (budget.time_spent)() / TIME_FOR_PROOF;
        let solved = match is_provable {
            true => Solver::new(&self.engine, &now).best_turns(count, &budget.within(&time_spent)),
            false => Vec::new(),
        };
        if solved.is_empty() {
            let forecast = self.leaves().forecast(&pool, self.rules().rack_size());
            let likeliest =
                endgame::choose(&mut Planner::new(&self.engine), &forecast, &now, &budget);
            return vec![self.ranked(outlook, &likeliest)];
        }
        let ranked = |(word, spread): (_, i64)| {
            let plan = Plan::keeping(*now.rack())
                .and(word)
                .valued(&|kept: &_| now.promise_at_the_end(kept));
            let outcome = (now.scores[0] - now.scores[1] + spread).signum();
            Ranked {
                chance: Some((outcome + 1) as f32 / 2.0),
                spread: Some(spread),
                ..self.ranked(outlook, &plan)
            }
        };
        solved.into_iter().map(ranked).collect()
    }
}
