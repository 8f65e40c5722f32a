use std::borrow::Cow;

/// `word`, in capitals, with Е for Ё, which is how the built-in data is keyed.
pub(crate) fn without_yo(word: &str) -> Cow<'_, str> {
    if word.contains('Ё') { word.replace('Ё', "Е").into() } else { word.into() }
}

/// The letters that a game's tiles show, and which of them may stand for another letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    letters: Vec<char>,
    stand_ins: Vec<(char, char)>,
    /// By code point: one more than the letter's index, or 0.
    places: Vec<u8>,
}

impl Alphabet {
    /// The most letters an alphabet may have: with two marks, they fit a 64-bit mask.
    pub const MAX_LETTERS: usize = 62;

    /// An alphabet of distinct `letters`. A stand-in `('Ё', 'Е')` lets an Е tile stand for Ё.
    ///
    /// Gives `None` for too many or repeated letters, or a stand-in that is no tile or is itself
    /// stood in for.
    pub fn new(letters: Vec<char>, stand_ins: Vec<(char, char)>) -> Option<Self> {
        let distinct = (0..letters.len()).all(|at| !letters[..at].contains(&letters[at]));
        let sound = stand_ins.iter().enumerate().all(|(at, (letter, tile))| {
            letters.contains(tile)
                && stand_ins.iter().all(|(other, _)| other != tile)
                && stand_ins[..at].iter().all(|(other, _)| other != letter)
        });
        if letters.len() > Self::MAX_LETTERS || !distinct || !sound {
            return None;
        }
        let mut places = vec![0; letters.iter().max().map_or(0, |&last| last as usize + 1)];
        for (&letter, place) in letters.iter().zip(1..) {
            places[letter as usize] = place;
        }
        Some(Self { letters, stand_ins, places })
    }

    /// For text that may spell Ё as Е, and is laid with no tiles.
    pub(crate) fn e_for_yo() -> Self {
        Self::new(vec!['Е'], vec![('Ё', 'Е')]).expect("a sound alphabet")
    }

    /// The letters on tiles, in order.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Pairs of a letter and the tile that may stand for it.
    pub fn stand_ins(&self) -> &[(char, char)] {
        &self.stand_ins
    }

    /// The place of `letter` among [`letters`](Self::letters).
    #[inline]
    pub fn index_of(&self, letter: char) -> Option<usize> {
        usize::from(*self.places.get(letter as usize)?).checked_sub(1)
    }

    /// The tile that may stand for `letter`, or else `letter` itself: Е for both Е and Ё.
    pub fn fold(&self, letter: char) -> char {
        self.stand_ins.iter().find(|(own, _)| *own == letter).map_or(letter, |&(_, tile)| tile)
    }

    /// The letters that a tile may mean, its own first: Е and Ё for Е.
    pub fn readings(&self, tile: char) -> impl Iterator<Item = char> {
        let others = self.stand_ins.iter().filter(move |(_, own)| *own == tile);
        std::iter::once(tile).chain(others.map(|&(letter, _)| letter))
    }

    /// Whether tiles exist for every letter of `word`.
    pub fn spells(&self, word: &str) -> bool {
        word.chars().all(|letter| self.index_of(self.fold(letter)).is_some())
    }
}
