//! The game that changes its secret to dodge the guesses.

use std::collections::BTreeMap;

use slovoteka_lexicon::WordList;

use crate::letters::{is_same, script};
use crate::{Answer, Refusal, Round};

/// A miss is taken even if it leaves this many times fewer words to hide among.
const WORTH_OF_A_MISS: usize = 4;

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
        let letter = self.admit(typed)?;
        let others = list.iter().map(|entry| entry.word).filter(|&word| {
            self.clues().fits(word) && word != self.secret && script(word) == script(&self.secret)
        });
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
