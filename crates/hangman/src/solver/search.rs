//! Looking ahead to the end of the round, over the few likeliest letters at each guess.
//!
//! Most of the tree is never seen: a letter is dropped once it loses as much as a better one, and
//! the same words reached in another order are remembered.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::hidden_letter;
use crate::Clues;
use crate::letters::{by_frequency, fold, is_same};

/// How many of the likeliest letters are tried at each guess.
const WIDTH: usize = 6;
/// After looking at this many words for one guess, the rest of its search tries one letter only.
const PATIENCE: usize = 6_000_000;
const MAX_LETTERS: usize = u64::BITS as usize;

struct Word<'a> {
    text: &'a str,
    weight: u64,
    /// A bit for each of its letters.
    letters: u64,
}

#[derive(Clone, Copy)]
enum Loss {
    Exactly(u64, Option<usize>),
    AtLeast(u64),
}

pub(super) struct Search<'a> {
    words: Vec<Word<'a>>,
    letters: Vec<char>,
    /// For each letter and then each word, a hash of what guessing it shows.
    shown: Vec<u32>,
    /// By a hash of the words and the misses left.
    known: HashMap<u64, Loss>,
    words_seen: usize,
}

impl<'a> Search<'a> {
    /// Takes each word with how likely it is.
    pub(super) fn new(weighted: Vec<(&'a str, u64)>) -> Self {
        let mut letters = by_frequency(weighted.iter().map(|&(text, _)| text));
        letters.truncate(MAX_LETTERS);
        let (count, mut words) = (weighted.len(), Vec::new());
        let mut shown = vec![0_u32; letters.len() * count];
        for (index, (text, weight)) in weighted.into_iter().enumerate() {
            let mut word = Word { text, weight, letters: 0 };
            for (place, own) in text.chars().enumerate() {
                if let Some(letter) = letters.iter().position(|&letter| letter == fold(own)) {
                    word.letters |= 1 << letter;
                    let hash = &mut shown[letter * count + index];
                    *hash =
                        scrambled(u64::from(*hash) << 32 | (place as u64) << 21 | u64::from(own))
                            as u32;
                }
            }
            words.push(word);
        }
        Self { words, letters, shown, known: HashMap::new(), words_seen: 0 }
    }

    pub(super) fn has(&self, word: u32, letter: char) -> bool {
        self.words[word as usize].text.chars().any(|own| is_same(own, letter))
    }

    pub(super) fn fitting(&self, words: &[u32], clues: &Clues) -> Vec<u32> {
        words.iter().copied().filter(|&word| clues.fits(self.words[word as usize].text)).collect()
    }

    /// `words` are those that fit `clues`.
    pub(super) fn best_letter(&mut self, words: &[u32], clues: &Clues) -> Option<char> {
        let any = hidden_letter(self.words[*words.first()? as usize].text, clues)?;
        if words.len() == 1 {
            return Some(any);
        }
        let is_tried = |letter: &usize| clues.step_with(self.letters[*letter]).is_some();
        let tried = (0..self.letters.len()).filter(is_tried).map(|letter| 1 << letter).sum();
        self.words_seen = 0;
        let (_, best) = self.least_loss(words, clues.misses_left(), tried, u64::MAX);
        Some(
            best.filter(|letter| tried >> letter & 1 == 0)
                .map_or(any, |letter| self.letters[letter]),
        )
    }

    fn loss(&mut self, words: &[u32], lives: usize, tried: u64, limit: u64) -> u64 {
        if lives == 0 {
            words.iter().map(|&word| self.words[word as usize].weight).sum()
        } else if words.len() <= lives {
            // Each miss rules out at least one of them.
            0
        } else {
            self.least_loss(words, lives, tried, limit).0
        }
    }

    /// The weight of the words that are lost at best, and the letter for that. From `limit` up, it
    /// tells only that the loss is no less.
    fn least_loss(
        &mut self,
        words: &[u32],
        lives: usize,
        tried: u64,
        limit: u64,
    ) -> (u64, Option<usize>) {
        let hashes = words.iter().map(|&word| scrambled(word.into()));
        let key = hashes.fold(lives as u64, u64::wrapping_add);
        match self.known.get(&key) {
            Some(&Loss::Exactly(loss, letter)) => return (loss, letter),
            Some(&Loss::AtLeast(loss)) if loss >= limit => return (loss, None),
            _ => self.words_seen += words.len(),
        }
        let (choices, tried) = self.choices(words, tried);
        let (mut least, mut best) = (if choices.is_empty() { 0 } else { limit }, None);
        for letter in choices {
            let loss = self.loss_after(letter, words, lives, tried | 1 << letter, least);
            if loss < least {
                (least, best) = (loss, Some(letter));
            }
            if least == 0 || self.words_seen > PATIENCE {
                break;
            }
        }
        self.known.insert(
            key,
            if least < limit { Loss::Exactly(least, best) } else { Loss::AtLeast(least) },
        );
        (least, best)
    }

    /// The letters worth trying, and `tried` with those that would tell nothing.
    fn choices(&self, words: &[u32], mut tried: u64) -> (Vec<usize>, u64) {
        let (mut weights, mut in_all, mut in_any) = ([0; MAX_LETTERS], u64::MAX, 0);
        for word in words.iter().map(|&word| &self.words[word as usize]) {
            (in_all, in_any) = (in_all & word.letters, in_any | word.letters);
            ones(word.letters & !tried).for_each(|letter| weights[letter] += word.weight);
        }
        for letter in ones(in_all & !tried) {
            // It cannot miss, so nothing is better.
            if words.iter().any(|&word| self.shown(letter, word) != self.shown(letter, words[0])) {
                return (vec![letter], tried);
            }
            tried |= 1 << letter;
        }
        let mut letters: Vec<_> = ones(in_any & !tried).collect();
        letters.sort_by_key(|&letter| Reverse(weights[letter]));
        letters.truncate(WIDTH);
        (letters, tried)
    }

    fn loss_after(
        &mut self,
        letter: usize,
        words: &[u32],
        lives: usize,
        tried: u64,
        limit: u64,
    ) -> u64 {
        let (mut hits, misses): (Vec<u32>, Vec<u32>) =
            words.iter().partition(|&&word| self.words[word as usize].letters >> letter & 1 != 0);
        // The miss first, as it loses the most and so reaches the limit soonest.
        let mut total = self.loss(&misses, lives - 1, tried, limit);
        if total >= limit || hits.len() <= lives {
            return total;
        }
        hits.sort_unstable_by_key(|&word| self.shown(letter, word));
        let mut rest = &hits[..];
        while let (Some(&first), true) = (rest.first(), total < limit) {
            let alike =
                rest.partition_point(|&word| self.shown(letter, word) == self.shown(letter, first));
            total += self.loss(&rest[..alike], lives, tried, limit - total);
            rest = &rest[alike..];
        }
        total
    }

    fn shown(&self, letter: usize, word: u32) -> u32 {
        self.shown[letter * self.words.len() + word as usize]
    }
}

fn scrambled(number: u64) -> u64 {
    let round = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = round(round(number.wrapping_add(1)));
    mixed ^ mixed >> 32
}

fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
