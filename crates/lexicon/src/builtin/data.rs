//! The built-in files: compiled in, or supplied at run time.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::{Unfit, blocks, unfit};
use crate::themes::Themed;
use crate::{Commonness, Entry, Language, WordList};

/// One file of built-in data.
///
/// ```
/// use slovoteka_lexicon::builtin::{self, Data};
/// use slovoteka_lexicon::Language;
///
/// let data = Data::Secrets(Language::Russian);
/// if !data.is_present() {
///     data.supply(std::fs::read(format!("data/{}", data.file_name()))?)?;
/// }
/// assert!(!builtin::secrets(Language::Russian).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Data {
    /// What [`words`](super::words) gives, and word files are rated by.
    Words(Language),
    /// What [`secrets`](super::secrets) gives.
    Secrets(Language),
    /// What [`meanings::look_up`](crate::meanings::look_up) reads.
    Meanings(Language),
    /// The inflected forms of Russian, which [`WordList::near_miss`] reads.
    Forms,
    /// What [`themes`](crate::themes) reads.
    Themes(Language),
}

/// The bytes supplied are not that file: they are damaged, or of another kind or language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these bytes are not {}", .0.file_name())]
pub struct BadData(pub Data);

impl Data {
    /// Every file.
    pub const ALL: &[Self] = &[
        Self::Words(Language::Russian),
        Self::Secrets(Language::Russian),
        Self::Meanings(Language::Russian),
        Self::Forms,
        Self::Words(Language::English),
        Self::Secrets(Language::English),
        Self::Meanings(Language::English),
        Self::Themes(Language::Russian),
        Self::Themes(Language::English),
    ];

    /// Its name in this crate's `data` folder.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Words(language) => of(language).words.lines.name,
            Self::Secrets(language) => of(language).secrets.lines.name,
            Self::Meanings(language) => of(language).meanings.name,
            Self::Forms => FORMS.name,
            Self::Themes(language) => of(language).themes.name,
        }
    }

    /// Whether it is compiled in or has been supplied. Until then it reads as empty.
    pub fn is_present(self) -> bool {
        match self {
            Self::Words(language) => of(language).words.lines.get().is_some(),
            Self::Secrets(language) => of(language).secrets.lines.get().is_some(),
            Self::Meanings(language) => of(language).meanings.get().is_some(),
            Self::Forms => FORMS.get().is_some(),
            Self::Themes(language) => of(language).themes.get().is_some(),
        }
    }

    /// Checks the file's `bytes`, and keeps them for as long as the program runs. If the data is
    /// present already, they are not looked at.
    pub fn supply(self, bytes: Vec<u8>) -> Result<(), BadData> {
        let supplied = match self {
            Self::Words(language) => of(language).words.lines.fill(|| list(bytes, language)),
            Self::Secrets(language) => of(language).secrets.lines.fill(|| list(bytes, language)),
            Self::Meanings(language) => of(language).meanings.fill(|| meanings(bytes, language)),
            Self::Forms => FORMS.fill(|| forms(bytes)),
            Self::Themes(language) => of(language).themes.fill(|| themes(bytes, language)),
        };
        supplied.ok_or(BadData(self))
    }
}

pub(super) struct File<T: ?Sized + 'static> {
    name: &'static str,
    embedded: Option<&'static T>,
    supplied: OnceLock<Box<T>>,
}

impl<T: ?Sized> File<T> {
    pub(super) fn get(&self) -> Option<&T> {
        self.embedded.or_else(|| self.supplied.get().map(Box::as_ref))
    }

    fn fill(&self, checked: impl FnOnce() -> Option<Box<T>>) -> Option<()> {
        if self.get().is_none() {
            let contents = checked()?;
            self.supplied.get_or_init(|| contents);
        }
        Some(())
    }
}

pub(super) struct ListFile {
    /// Lines of a word, its commonness and perhaps why it is unfit, in code point order.
    pub(super) lines: File<str>,
    unpacked: OnceLock<WordList>,
    marks: OnceLock<HashMap<String, Unfit>>,
}

impl ListFile {
    pub(super) fn unpacked(&self) -> &WordList {
        static EMPTY: LazyLock<WordList> = LazyLock::new(WordList::default);
        let Some(lines) = self.lines.get() else { return &EMPTY };
        let entry = |line| entry(line).expect("a built-in line is a word and a number");
        self.unpacked.get_or_init(|| lines.lines().map(entry).collect())
    }

    pub(super) fn marks(&self) -> Option<&HashMap<String, Unfit>> {
        let lines = self.lines.get()?;
        Some(self.marks.get_or_init(|| unfit::marked(lines)))
    }
}

pub(super) struct Files {
    pub(super) words: ListFile,
    pub(super) secrets: ListFile,
    pub(super) meanings: File<[u8]>,
    pub(super) themes: File<str>,
}

macro_rules! data_file {
    ($include:ident, $name:literal) => {
        File {
            name: $name,
            #[cfg(feature = "embedded")]
            embedded: Some($include!(concat!("../../data/", $name))),
            #[cfg(not(feature = "embedded"))]
            embedded: None,
            supplied: OnceLock::new(),
        }
    };
}

pub(super) static FORMS: File<[u8]> = data_file!(include_bytes, "ru-forms.bin");

pub(super) fn of(language: Language) -> &'static Files {
    const fn packed(lines: File<str>) -> ListFile {
        ListFile { lines, unpacked: OnceLock::new(), marks: OnceLock::new() }
    }
    static RUSSIAN: Files = Files {
        words: packed(data_file!(include_str, "ru.tsv")),
        secrets: packed(data_file!(include_str, "ru-secrets.tsv")),
        meanings: data_file!(include_bytes, "ru-meanings.bin"),
        themes: data_file!(include_str, "ru-themes.txt"),
    };
    static ENGLISH: Files = Files {
        words: packed(data_file!(include_str, "en.tsv")),
        secrets: packed(data_file!(include_str, "en-secrets.tsv")),
        meanings: data_file!(include_bytes, "en-meanings.bin"),
        themes: data_file!(include_str, "en-themes.txt"),
    };
    match language {
        Language::Russian => &RUSSIAN,
        Language::English => &ENGLISH,
    }
}

pub(super) fn entry(line: &str) -> Option<Entry<'_>> {
    let (word, rest) = line.split_once('\t')?;
    let before_a_mark = || {
        let (number, mark) = rest.split_once('\t')?;
        Unfit::from_mark(mark).and(number.parse().ok())
    };
    Some(Entry { word, commonness: Commonness(rest.parse().ok().or_else(before_a_mark)?) })
}

fn list(bytes: Vec<u8>, language: Language) -> Option<Box<str>> {
    sorted_lines(bytes, language, |line| Some(entry(line)?.word))
}

fn themes(bytes: Vec<u8>, language: Language) -> Option<Box<str>> {
    sorted_lines(bytes, language, |line| Some(Themed::parse(line)?.word))
}

fn sorted_lines(
    bytes: Vec<u8>,
    language: Language,
    word_of: fn(&str) -> Option<&str>,
) -> Option<Box<str>> {
    let text = String::from_utf8(bytes).ok()?;
    let next = |before, line| word_of(line).filter(|&word| word > before);
    let last = text.lines().try_fold("", next)?;
    (text.ends_with('\n') && is_in(language, last)).then(|| text.into())
}

fn meanings(bytes: Vec<u8>, language: Language) -> Option<Box<[u8]>> {
    is_in(language, blocks::last_key(&bytes)?).then(|| bytes.into())
}

fn forms(bytes: Vec<u8>) -> Option<Box<[u8]>> {
    blocks::last_key(&bytes)?.starts_with('=').then(|| bytes.into())
}

fn is_in(language: Language, word: &str) -> bool {
    word.starts_with(|letter| language.letters().contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_whole_sorted_lines_in_its_language() {
        let is_sound = |text: &str| list(text.into(), Language::Russian).is_some();
        assert!(is_sound("КИТ\t30\nКОТ\t40\nРОМ\t35\td\n"));
        for text in [
            "",
            "<!doctype html>\n",
            "КИТ\t30\nКОТ\t4",
            "КОТ\t40\nКИТ\t30\n",
            "КОТ\t40\nКОТ\t40\n",
            "КОТ\t400\n",
            "КОТ\t40\tx\n",
            "CAT\t40\n",
        ] {
            assert!(!is_sound(text), "{text:?}");
        }
    }

    #[test]
    fn meanings_are_whole_blocks_in_their_language() {
        let whole = include_bytes!("../../data/ru-meanings.bin");
        let is_sound = |bytes: &[u8]| meanings(bytes.into(), Language::Russian).is_some();
        let mut damaged = whole.to_vec();
        damaged[100] ^= 1;
        assert!(is_sound(whole));
        assert!(!is_sound(&damaged) && !is_sound(&whole[..whole.len() - 1]) && !is_sound(&[]));
        assert_eq!(meanings(whole.into(), Language::English), None);
    }
}
