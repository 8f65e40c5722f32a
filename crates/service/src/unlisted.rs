//! Why a word is refused: the list lacks it, the house has banned it, or it is too rare.

use slovoteka_erudit::{Refusal, RuleSet};
use slovoteka_lexicon::NearMiss;
use slovoteka_messages::{Describe, near_miss, t};

use crate::error::{Code, Error};
use crate::words::Words;

impl Words {
    /// `refusal` as an error, which tells a banned word from one that was never in the list.
    pub(crate) fn refuse(&self, rules: &RuleSet, refusal: Refusal) -> Error {
        match &refusal {
            Refusal::NotAWord(words) => self.explain(rules, words).unwrap_or(refusal.into()),
            _ => refusal.into(),
        }
    }

    /// What `word` comes close to, unless that is banned.
    fn near_miss(&self, word: &str) -> Option<NearMiss> {
        self.plain_list().near_miss(word).filter(|miss| match miss {
            NearMiss::FormOf(meant) | NearMiss::Misspelling(meant) => self.list().contains(meant),
            _ => true,
        })
    }

    /// What keeps `words` off the board, unless nothing does any more.
    pub(crate) fn explain(&self, rules: &RuleSet, words: &[String]) -> Option<Error> {
        let [mut unknown, mut banned, mut rare] = [const { Vec::new() }; 3];
        for word in words {
            let readings = self.list().readings(word, rules.alphabet());
            if readings.is_empty() {
                let is_known = !self.plain_list().readings(word, rules.alphabet()).is_empty();
                if is_known { &mut banned } else { &mut unknown }.push(word.clone());
            } else if readings.iter().all(|entry| entry.commonness < rules.least_commonness()) {
                rare.push(word.clone());
            }
        }
        let code = match (unknown.len() + banned.len(), rare.len()) {
            (0, 0) => return None,
            (0, _) => Code::RareWord,
            _ => Code::NotAWord,
        };
        // One is help enough, and fits under the board.
        let miss = unknown.iter().find_map(|word| Some((word.clone(), self.near_miss(word)?)));
        Some(Error::worded(code, move |messages| {
            let said = |refusal: Refusal| refusal.describe(messages.language());
            let sentences = [
                (!unknown.is_empty()).then(|| said(Refusal::NotAWord(unknown.clone()))),
                miss.as_ref().map(|(word, miss)| near_miss(word, miss, messages.language())),
                (!banned.is_empty()).then(|| {
                    t!(messages, "word-banned", words = banned.join(", "), count = banned.len())
                }),
                (!rare.is_empty()).then(|| said(Refusal::RareWord(rare.clone()))),
            ];
            Vec::from_iter(sentences.into_iter().flatten()).join(" ")
        }))
    }
}
