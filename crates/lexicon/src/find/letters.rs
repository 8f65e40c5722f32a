use super::{BadQuery, dotless};
use crate::file::{MAX_LETTERS, normalize};

/// Erudit's blank is a star, so people type that too.
const BLANKS: [char; 3] = ['?', '*', '★'];
const BLANK: char = '?';

/// Tiles to make words of. `?` is a blank, and spaces and commas are passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    tiles: Vec<char>,
    uses_all: bool,
}

impl Letters {
    /// A word may use some of the tiles.
    pub fn rack(typed: &str) -> Result<Self, BadQuery> {
        let is_filler = |symbol: char| symbol.is_whitespace() || symbol == ',';
        let (blanks, letters): (String, String) = (typed.chars())
            .filter(|&symbol| !is_filler(symbol))
            .partition(|symbol| BLANKS.contains(symbol));
        let mut tiles = vec![BLANK; blanks.chars().count()];
        if !letters.is_empty() {
            tiles.extend(normalize(&letters).ok_or(BadQuery)?.chars());
        }
        let is_sound = (1..=MAX_LETTERS).contains(&tiles.len());
        is_sound.then_some(Self { tiles, uses_all: false }).ok_or(BadQuery)
    }

    /// A word must use all the tiles.
    pub fn anagram(typed: &str) -> Result<Self, BadQuery> {
        Ok(Self { uses_all: true, ..Self::rack(typed)? })
    }

    pub(super) fn named(&self) -> impl Iterator<Item = char> {
        self.tiles.iter().copied().filter(|tile| tile.is_alphabetic())
    }

    /// Each letter takes the least versatile tile that suits it, which never costs a later one.
    pub(super) fn make(&self, word: &str) -> bool {
        let mut used = [false; MAX_LETTERS];
        let mut take = |wanted: char| {
            let free =
                self.tiles.iter().zip(&mut used).find(|(tile, used)| **tile == wanted && !**used);
            free.map(|(_, used)| *used = true).is_some()
        };
        let is_spelt = word.chars().all(|letter| {
            take(letter) || take(dotless(letter)) || (letter.is_alphabetic() && take(BLANK))
        });
        is_spelt && (!self.uses_all || word.chars().count() == self.tiles.len())
    }
}
