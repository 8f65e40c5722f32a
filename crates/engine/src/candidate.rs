use crate::bits::{CODE_BITS, CODE_MASK, Code};
use crate::grid::Lane;
use crate::rack::BLANK;

/// A legal move. [`Engine::tiles`](crate::Engine::tiles) spells it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub(crate) score: i64,
    pub(crate) lane: Lane,
    /// The places in the lane that get a tile.
    pub(crate) places: u32,
    /// Those of them that get a blank.
    pub(crate) blanks: u32,
    /// Their letters, the last in the lowest bits.
    pub(crate) letters: u64,
}

/// One tile of a candidate.
#[derive(Clone, Copy)]
pub(crate) struct Laid {
    pub(crate) place: usize,
    pub(crate) code: Code,
    pub(crate) is_blank: bool,
}

impl Candidate {
    pub(crate) const NOTHING: Self =
        Self { score: 0, lane: Lane { way: 0, index: 0 }, places: 0, blanks: 0, letters: 0 };

    /// What it scores.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// How many tiles it lays.
    pub fn tile_count(&self) -> usize {
        self.places.count_ones() as usize
    }

    /// What it takes from the rack.
    #[inline(always)]
    pub(crate) fn spent(&self) -> impl Iterator<Item = Code> + use<> {
        self.laid().map(|laid| if laid.is_blank { BLANK } else { laid.code })
    }

    /// Its tiles, from the last to the first.
    #[inline(always)]
    pub(crate) fn laid(&self) -> impl Iterator<Item = Laid> + Clone + use<> {
        let Self { mut places, mut letters, blanks, .. } = *self;
        std::iter::from_fn(move || {
            let place = places.checked_ilog2()?;
            let code = letters as Code & CODE_MASK;
            (places, letters) = (places ^ 1 << place, letters >> CODE_BITS);
            Some(Laid { place: place as usize, code, is_blank: blanks >> place & 1 != 0 })
        })
    }
}
