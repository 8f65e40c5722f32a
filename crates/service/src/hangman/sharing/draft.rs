//! A class's list as its teacher writes it, and the checks that it has to pass.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::is_visible;
use slovoteka_hangman::{MISSES_ALLOWED, Scene};
use slovoteka_lexicon::file::{self, Flaw, MAX_CLUE_CHARS, MAX_LETTERS};
use slovoteka_messages::t;
use slovoteka_store::{Class, Lesson, SharedList};
use utoipa::ToSchema;

use super::MAX_WORDS;
use crate::error::{Code, Error, Result};
use crate::view::schemas;

const MAX_TITLE_CHARS: usize = 60;

/// A class's list. The app's links hold this too, so it only gains fields that have defaults.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClassDraft {
    /// Pupils see it. Up to 60 characters.
    pub(super) title: String,
    /// From 1 to 500, all different.
    entries: Vec<ClassEntry>,
    /// From 3 to 12. Without it, 7.
    misses_allowed: Option<usize>,
    /// Without it, balloons.
    #[schema(value_type = Option<schemas::Scene>)]
    scene: Option<Scene>,
    /// Whether a clue shows from the start, as it does without this, or waits to be asked for.
    opens_clues: Option<bool>,
    /// For an edit: the revision that it was made on.
    #[serde(default)]
    revision: u32,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct ClassEntry {
    /// A word or a phrase, of up to 64 characters.
    word: String,
    /// Up to 200 characters.
    clue: Option<String>,
}

impl ClassDraft {
    pub(super) fn of(class: &Class) -> Self {
        let lesson = class.lesson.clone().unwrap_or_default();
        let entry = |word: &String| ClassEntry {
            word: word.clone(),
            clue: lesson.clues.get(word).cloned(),
        };
        Self {
            title: class.list.title.clone().unwrap_or_default(),
            entries: class.list.words.iter().map(entry).collect(),
            misses_allowed: Some(lesson.misses_allowed),
            scene: Some(lesson.scene),
            opens_clues: Some(lesson.opens_clues),
            revision: lesson.revision,
        }
    }

    /// What to store for the list `id`. A refusal names the first row that is at fault.
    pub(super) fn checked(self, id: String) -> Result<(SharedList, Lesson)> {
        let title = one_line(&self.title);
        if title.is_empty() {
            return Err(invisible_title());
        }
        check_size(Some(&title), self.entries.len())?;
        let mut lesson = Lesson::default();
        lesson.revision = self.revision;
        lesson.scene = self.scene.unwrap_or(lesson.scene);
        lesson.opens_clues = self.opens_clues.unwrap_or(lesson.opens_clues);
        lesson.misses_allowed = self.misses_allowed.unwrap_or(lesson.misses_allowed);
        if !MISSES_ALLOWED.contains(&lesson.misses_allowed) {
            let (least, most) = MISSES_ALLOWED.into_inner();
            return Err(Error::worded(Code::BadList, move |messages| {
                t!(messages, "class-bad-misses", least = least, most = most)
            }));
        }
        let mut words = Vec::new();
        for (ClassEntry { word, clue }, row) in self.entries.into_iter().zip(1_usize..) {
            let word = file::normalize_phrase(&word).map_err(|flaw| bad_word(row, flaw))?;
            if let Some(first) = words.iter().position(|earlier| *earlier == word) {
                return Err(Error::worded(Code::BadList, move |messages| {
                    t!(messages, "class-repeated-word", row = row, word = &word, first = first + 1)
                }));
            }
            let clue = one_line(&clue.unwrap_or_default());
            if clue.chars().count() > MAX_CLUE_CHARS {
                return Err(Error::worded(Code::BadList, move |messages| {
                    t!(messages, "class-long-clue", row = row, most = MAX_CLUE_CHARS)
                }));
            }
            if !clue.is_empty() {
                lesson.clues.insert(word.clone(), clue);
            }
            words.push(word);
        }
        Ok((SharedList { id, title: Some(title), words }, lesson))
    }
}

/// `text` with single spaces, and with nothing that would break or reorder a line. It is empty if
/// nothing of it would show.
pub(super) fn one_line(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace(reorders, "").replace(char::is_control, " ");
    if !text.contains(is_visible) {
        return String::new();
    }
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub(super) fn check_size(title: Option<&str>, words: usize) -> Result<()> {
    let is_long = title.is_some_and(|title| title.chars().count() > MAX_TITLE_CHARS);
    if is_long || !(1..=MAX_WORDS).contains(&words) {
        return Err(Error::worded(Code::BadList, |messages| {
            t!(messages, "class-bad-size", words = MAX_WORDS, title = MAX_TITLE_CHARS)
        }));
    }
    Ok(())
}

pub(super) fn invisible_title() -> Error {
    Error::worded(Code::BadList, |messages| t!(messages, "title-invisible"))
}

fn bad_word(row: usize, flaw: Flaw) -> Error {
    let (flaw, sign) = match flaw {
        Flaw::Digit => ("digit", String::new()),
        Flaw::MixedAlphabets => ("mixed", String::new()),
        Flaw::TooLong => ("long", String::new()),
        Flaw::Sign(sign) => ("sign", sign.into()),
        _ => ("empty", String::new()),
    };
    Error::worded(Code::BadList, move |messages| {
        t!(messages, "class-bad-word", row = row, flaw = flaw, sign = &sign, most = MAX_LETTERS)
    })
}
