use std::collections::BTreeSet;

use slovoteka_lexicon::{Language, WordList};
use unicode_script::{Script, UnicodeScript};

/// The letters that may be guessed in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Letters {
    /// A known language's alphabet, then the other letters of its script that the list uses.
    Listed(Vec<char>),
    /// Any letter of a script whose alphabet is unknown. Listing only those in use would give the
    /// words of a short list away.
    Script(Script),
}

impl Letters {
    pub(crate) fn of(secret: &str, list: &WordList) -> Self {
        let script = secret.chars().next().map_or(Script::Unknown, |letter| letter.script());
        let mut alphabets = Language::ALL.iter().map(|language| language.letters());
        let Some(known) = alphabets.find(|letters| letters.chars().any(|l| l.script() == script))
        else {
            return Self::Script(script);
        };
        let mut letters: Vec<char> = known.chars().collect();
        let words = list.iter().map(|entry| entry.word).chain([secret]);
        let mut extra = BTreeSet::new();
        for word in words {
            // Most letters are plainly in one of the two known alphabets.
            let unusual = word.chars().filter(|letter| !matches!(letter, 'А'..='Я' | 'A'..='Z'));
            extra.extend(unusual);
        }
        extra.retain(|letter| letter.script() == script && !letters.contains(letter));
        letters.extend(extra);
        Self::Listed(letters)
    }

    pub(crate) fn admits(&self, letter: char) -> bool {
        match self {
            Self::Listed(letters) => letters.contains(&letter),
            Self::Script(script) => letter.script() == *script,
        }
    }
}

/// Е and Ё are one letter, and so are И and Й.
pub(crate) fn is_same(left: char, right: char) -> bool {
    let fold = |letter| match letter {
        'Ё' => 'Е',
        'Й' => 'И',
        _ => letter,
    };
    fold(left) == fold(right)
}
