use rand::{Rng, RngExt};
use slovoteka_lexicon::WordList;

use crate::Round;

/// A round for each word of a list, in random order.
#[derive(Clone, Debug)]
pub struct Dealer<'a, R> {
    list: &'a WordList,
    unplayed: Vec<usize>,
    random: R,
}

impl<'a, R: Rng> Dealer<'a, R> {
    /// Deals the words of `list` in the order that `random` decides.
    ///
    /// ```
    /// use rand::SeedableRng;
    /// use slovoteka_hangman::Dealer;
    /// use slovoteka_lexicon::WordList;
    ///
    /// let list = WordList::of(["КИТ", "КОТ"]);
    /// let mut dealer = Dealer::new(&list, rand_chacha::ChaCha8Rng::seed_from_u64(1));
    /// assert_ne!(dealer.next().unwrap().secret(), dealer.next().unwrap().secret());
    /// assert!(dealer.next().is_none());
    /// ```
    pub fn new(list: &'a WordList, random: R) -> Self {
        Self { list, unplayed: (0..list.len()).collect(), random }
    }
}

impl<R: Rng> Iterator for Dealer<'_, R> {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let last = self.unplayed.len().checked_sub(1)?;
        let index = self.unplayed.swap_remove(self.random.random_range(0..=last));
        Some(Round::new(self.list.entry(index).word, self.list))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.unplayed.len(), Some(self.unplayed.len()))
    }
}

impl<R: Rng> ExactSizeIterator for Dealer<'_, R> {}
