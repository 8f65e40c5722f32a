use std::cmp::Ordering;
use std::time::Duration;

use super::Outcome;

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// The games so far, from the first bot's side.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    points: [i64; 2],
    turns: [u64; 2],
    thinking: [Duration; 2],
    pub(crate) longest_thought: [Duration; 2],
}

impl Tally {
    pub(crate) fn add(&mut self, game: &Outcome) {
        *match game.scores[0].cmp(&game.scores[1]) {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        } += 1;
        for (bot, thoughts) in game.thinking.iter().enumerate() {
            self.points[bot] += game.scores[bot];
            self.turns[bot] += thoughts.len() as u64;
            self.thinking[bot] += thoughts.iter().sum();
            self.longest_thought[bot] =
                thoughts.iter().copied().fold(self.longest_thought[bot], Duration::max);
        }
    }

    pub(crate) fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A draw counts as half a win.
    pub(crate) fn win_rate(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Wilson's, which unlike the plain one holds near 0 and 1.
    pub(crate) fn interval(&self) -> [f64; 2] {
        let (rate, games) = (self.win_rate(), f64::from(self.games()));
        let margin = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        [-margin, margin]
            .map(|margin| ((games * rate + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    pub(crate) fn mean_scores(&self) -> [f64; 2] {
        self.points.map(|points| points as f64 / f64::from(self.games()))
    }

    pub(crate) fn mean_thought(&self, bot: usize) -> Duration {
        self.thinking[bot].div_f64(self.turns[bot].max(1) as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let in_thousandths = |wins, draws, losses| {
            Tally { wins, draws, losses, ..Tally::default() }
                .interval()
                .map(|end| (end * 1000.0).round())
        };
        assert_eq!(in_thousandths(40, 20, 40), [404.0, 596.0]);
        assert_eq!(in_thousandths(10, 0, 0), [722.0, 1000.0]);
    }
}
