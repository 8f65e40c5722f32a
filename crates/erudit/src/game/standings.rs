use super::Game;
use crate::ScoredWord;

/// How one player stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// Their place, from 1. Equal scores share a place, and those who resigned come last.
    pub place: usize,
    /// Their score, with any adjustment at the end.
    pub score: i64,
    /// Their highest-scoring word: the earliest, of equals.
    pub best_word: Option<&'a ScoredWord>,
}

impl Game {
    /// The standings, by seat.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let scores: Vec<i64> = (0..self.racks.len()).map(|seat| self.score(seat)).collect();
        let rank = |seat: usize| (!self.has_resigned(seat), scores[seat]);
        let standing = |(seat, &score): (usize, &i64)| {
            let plays =
                self.turns().filter(|turn| turn.seat == seat).filter_map(|turn| turn.action.play());
            Standing {
                place: 1 + (0..scores.len()).filter(|&other| rank(other) > rank(seat)).count(),
                score,
                best_word: plays.flat_map(|play| &play.words).min_by_key(|word| -word.points),
            }
        };
        scores.iter().enumerate().map(standing).collect()
    }
}
