//! The game that changes its secret to dodge the guesses.

use std::collections::{BTreeMap, HashSet};

use slovoteka_lexicon::WordList;

use crate::daily::lot;
use crate::letters::{is_same, script};
use crate::{Answer, Refusal, Round};

/// A miss is taken even if it leaves this many times fewer words to hide among.
const WORTH_OF_A_MISS: usize = 4;
/// A list this long has words enough to hide among a quarter of them.
const ROOMY_LIST: usize = 2000;

/// The words that one evil round hides among.
///
/// Most people open with the same letters, and the best dodge of those is always the same few words.
/// So each round has its own quarter of a long list, and shuns the words of the rounds before it.
#[derive(Clone, Debug)]
pub struct Hideout<'a> {
    list: &'a WordList,
    seed: Option<u64>,
    shunned: HashSet<&'a str>,
}

impl<'a> Hideout<'a> {
    /// The part of `list` that `seed` decides, which must stay the same through a round. The words
    /// that were `played` come newest first, and at most half the list is shunned for them.
    pub fn new(list: &'a WordList, seed: u64, played: impl IntoIterator<Item = &'a str>) -> Self {
        let listed = played.into_iter().filter(|word| list.contains(word));
        let seed = (list.len() >= ROOMY_LIST).then_some(seed);
        Self { list, seed, shunned: listed.take(list.len() / 2).collect() }
    }

    fn admits(&self, word: &str) -> bool {
        let is_drawn = self.seed.is_none_or(|seed| lot(word, seed.cast_signed()) >> 62 == 0);
        is_drawn && !self.shunned.contains(word)
    }
}

impl Round {
    /// As [`guess`](Self::guess), but first trades the secret for whichever word of `list` fits
    /// all that was shown and makes this guess the least use.
    ///
    /// ```
    /// use slovoteka_hangman::Round;
    /// use slovoteka_lexicon::WordList;
    ///
    /// let list = WordList::of(["КИТ", "КОТ"]);
    /// let mut round = Round::new("КОТ", &list);
    /// assert_eq!(round.guess_dodged("о", &list)?.opened, 0);
    /// assert_eq!(round.secret(), "КИТ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guess_dodged(&mut self, typed: &str, list: &WordList) -> Result<Answer, Refusal> {
        self.guess_dodged_in(typed, &Hideout { list, seed: None, shunned: HashSet::new() })
    }

    /// As [`guess_dodged`](Self::guess_dodged), among the words of `hideout`.
    pub fn guess_dodged_in(&mut self, typed: &str, hideout: &Hideout) -> Result<Answer, Refusal> {
        let letter = self.admit(typed)?;
        let words = hideout.list.iter().map(|entry| entry.word);
        let mut others: Vec<_> = words
            .filter(|&word| self.clues().fits(word) && hideout.admits(word))
            .filter(|&word| word != self.secret && script(word) == script(&self.secret))
            .collect();
        // Or a lost round would always end on the alphabet's first word that fits.
        let shuffle = lot(&self.secret, 0).cast_signed();
        others.sort_by_cached_key(|word| lot(word, shuffle));
        // The words by what the guess would show. The first of each stands for it, so the secret
        // changes only if it must.
        let mut outcomes: BTreeMap<Vec<(usize, char)>, (&str, usize)> = BTreeMap::new();
        for word in [self.secret()].into_iter().chain(others) {
            let shown = word.chars().enumerate().filter(|&(_, own)| is_same(own, letter));
            outcomes.entry(shown.collect()).or_insert((word, 0)).1 += 1;
        }
        let miss_worth = if self.clues().misses_left() == 1 { usize::MAX } else { WORTH_OF_A_MISS };
        let worst = outcomes.into_iter().max_by_key(|(shown, (_, count))| {
            let cover = if shown.is_empty() { count.saturating_mul(miss_worth) } else { *count };
            (cover, std::cmp::Reverse(shown.len()))
        });
        if let Some((_, (word, _))) = worst {
            self.secret = word.to_owned();
        }
        Ok(self.play(letter))
    }
}
