//! The rule that no word stands on the board twice.

use super::survey::lanes;
use crate::bits::{CODE_BITS, CODES, Code, runs, span};
use crate::grid::{Lane, Line};
use crate::{Candidate, Engine, Grid};

/// A word, packed, with Ё as Е.
type Key = u128;

struct Word {
    key: Key,
    lane: Lane,
    /// The squares just before and after it. A tile on either makes it another word.
    ends: u32,
}

/// The words on the board.
pub(super) struct StandingWords {
    words: Vec<Word>,
    folded: [Code; CODES],
}

impl StandingWords {
    pub(super) fn new(engine: &Engine) -> Self {
        let (alphabet, mut folded) = (engine.rules.alphabet(), [0; CODES]);
        for (own, &letter) in folded[1..].iter_mut().zip(alphabet.letters()) {
            *own = alphabet.index_of(alphabet.fold(letter)).map_or(0, |index| index as Code + 1);
        }
        Self { words: Vec::new(), folded }
    }

    pub(super) fn read(&mut self, engine: &Engine, grid: &Grid) {
        self.words.clear();
        for lane in lanes(engine).filter(|_| !engine.rules.switches().repeat_words) {
            for (start, end) in
                runs(grid.line(lane).occupied).filter(|(start, end)| end - start > 1)
            {
                let (key, places) =
                    (self.key(&grid.line(lane).codes[start..end]), span(start, end));
                self.words.push(Word { key, lane, ends: (places << 1 | places >> 1) & !places });
            }
        }
    }

    /// Whether a word that `candidate` makes would then stand twice.
    pub(super) fn repeated_by(&self, grid: &Grid, candidate: &Candidate) -> bool {
        let lane = candidate.lane;
        let mut main = *grid.line(lane);
        let (mut made, mut count) = ([0; slovoteka_erudit::RuleSet::MAX_RACK + 1], 0);
        for laid in candidate.laid() {
            lay(&mut main, laid.place, laid.code);
            let mut cross = *grid.line(lane.crossing(laid.place));
            lay(&mut cross, lane.index.into(), laid.code);
            let (start, end) = cross.around(lane.index.into());
            made[count] = self.key(&cross.codes[start..end]);
            count += usize::from(end - start > 1);
        }
        let (start, end) = main.around(candidate.places.trailing_zeros() as usize);
        made[count] = self.key(&main.codes[start..end]);

        let is_lengthened = |word: &Word| {
            if word.lane.way == lane.way {
                word.lane == lane && word.ends & candidate.places != 0
            } else {
                word.ends >> lane.index & candidate.places >> word.lane.index & 1 != 0
            }
        };
        (0..=count).any(|at| {
            made[..at].contains(&made[at])
                || self.words.iter().any(|word| word.key == made[at] && !is_lengthened(word))
        })
    }

    fn key(&self, codes: &[Code]) -> Key {
        codes.iter().fold(0, |key, &code| {
            key << CODE_BITS | Key::from(self.folded[usize::from(code) % CODES])
        })
    }
}

fn lay(line: &mut Line, place: usize, code: Code) {
    line.codes[place] = code;
    line.occupied |= 1 << place;
}
