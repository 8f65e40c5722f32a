use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{Language, WordList, builtin, themes};

use crate::letters::{by_frequency, distinct, is_letter, is_same};

/// One more miss makes a word as much harder as this much less commonness does: 2.5 times rarer.
const COMMONNESS_A_MISS: i32 = 4;
/// Counting goes on past a lost round, since a near loss and a hopeless one differ.
const MAX_COUNTED: i32 = 12;

/// How hard the secrets are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The easiest third of a list. Of the built-in secrets, things that a child of seven knows.
    Easy,
    /// The middle third. Of the built-in secrets, the others that have a theme.
    Normal,
    /// The hardest third. Of the built-in secrets, those with no theme and no clue.
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in commands and requests.
    pub fn code(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// The level of a built-in secret.
    ///
    /// ```
    /// use slovoteka_hangman::Level;
    /// use slovoteka_lexicon::Language;
    ///
    /// assert_eq!(Level::of_builtin("ЖИРАФ", Language::Russian), Level::Easy);
    /// assert_eq!(Level::of_builtin("ВЫПОЛНЕНИЕ", Language::Russian), Level::Hard);
    /// ```
    pub fn of_builtin(secret: &str, language: Language) -> Self {
        match themes::look_up(secret, language) {
            Some(themed) if themed.is_easy => Self::Easy,
            Some(_) => Self::Normal,
            None => Self::Hard,
        }
    }

    /// This level's words among the built-in secrets.
    pub fn builtin_words(self, language: Language) -> WordList {
        let secrets = builtin::secrets(language).iter();
        secrets.filter(|entry| Self::of_builtin(entry.word, language) == self).collect()
    }

    /// This level's third of any list, ranked by how common they are and by the misses of a sensible guesser.
    /// That guesser goes by letter frequency until half the word is open, and then by the words that
    /// fit. Only an empty `list` gives none.
    ///
    /// ```
    /// use slovoteka_hangman::Level;
    /// use slovoteka_lexicon::{Language, builtin};
    ///
    /// let secrets = builtin::secrets(Language::Russian);
    /// assert_eq!(Level::Easy.words(secrets).len(), secrets.len().div_ceil(3));
    /// ```
    pub fn words(self, list: &WordList) -> WordList {
        let words: Vec<_> = list.iter().map(|entry| entry.word).collect();
        let mut guesser = Guesser {
            order: by_frequency(words.iter().copied()),
            misses: vec![0; words.len()],
            words,
        };
        let shape = |word: &str| {
            word.chars().map(|symbol| (!is_letter(symbol)).then_some(symbol)).collect()
        };
        for group in guesser.split(0..list.len(), shape) {
            guesser.play(&group, &mut Vec::new(), 0);
        }
        let mut ranked: Vec<_> = list.iter().zip(guesser.misses).collect();
        ranked.sort_by_key(|(entry, misses)| {
            COMMONNESS_A_MISS * misses - i32::from(entry.commonness.0)
        });
        let (start, end) =
            (ranked.len() * self as usize / 3, (ranked.len() * (self as usize + 1)).div_ceil(3));
        ranked[start..end].iter().map(|&(entry, _)| entry).collect()
    }
}

struct Guesser<'a> {
    words: Vec<&'a str>,
    order: Vec<char>,
    misses: Vec<i32>,
}

impl Guesser<'_> {
    fn split(
        &self,
        group: impl Iterator<Item = usize>,
        look: impl Fn(&str) -> Vec<Option<char>>,
    ) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        group.for_each(|index| groups.entry(look(self.words[index])).or_default().push(index));
        groups.into_values().collect()
    }

    /// Plays at once all the words that look alike so far.
    fn play(&mut self, group: &[usize], tried: &mut Vec<char>, misses: i32) {
        let word = self.words[group[0]];
        let is_tried = |letter| tried.iter().any(|&own| is_same(own, letter));
        let hidden = word.chars().filter(|&symbol| is_letter(symbol) && !is_tried(symbol)).count();
        let letter = if misses == MAX_COUNTED {
            None
        } else if 2 * hidden > word.chars().count() {
            self.order.get(tried.len()).copied()
        } else if group.len() > 1 {
            let fitting = group.iter().map(|&index| self.words[index]);
            by_frequency(fitting).into_iter().find(|&letter| !is_tried(letter))
        } else {
            None
        };
        let Some(letter) = letter else {
            return group.iter().for_each(|&index| self.misses[index] = misses);
        };
        tried.push(letter);
        let shown =
            |word: &str| word.chars().map(|own| is_same(own, letter).then_some(own)).collect();
        for part in self.split(group.iter().copied(), shown) {
            let is_hit = distinct(self.words[part[0]]).any(|own| own == letter);
            self.play(&part, tried, misses + i32::from(!is_hit));
        }
        tried.pop();
    }
}
