//! The built-in lists. Each is unpacked when it is first needed.
//!
//! The default feature `embedded` compiles them in. A program built without it hands them over at
//! run time, through [`Data::supply`].

pub(crate) mod blocks;
mod data;
mod unfit;

pub use self::data::{BadData, Data};
pub use self::unfit::{Unfit, unfit};
use crate::{Commonness, Language, WordList};

/// Where the built-in data comes from and under which licences, in Markdown.
pub const CREDITS: &str = include_str!("../../data/CREDITS.md");

/// The licence notices that [`CREDITS`] refers to, as file name and text.
pub fn notices() -> impl Iterator<Item = (&'static str, &'static str)> {
    static NOTICES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/data/licenses");
    NOTICES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
}

/// The words that Erudit accepts. There are none until [`Data::Words`] is present.
pub fn words(language: Language) -> &'static WordList {
    data::of(language).words.unpacked()
}

/// The words that Hangman picks from: nouns that a schoolchild knows. There are none until
/// [`Data::Secrets`] is present.
pub fn secrets(language: Language) -> &'static WordList {
    data::of(language).secrets.unpacked()
}

/// The [`blocks`] of meanings. There are none until [`Data::Meanings`] is present.
pub(crate) fn meanings(language: Language) -> &'static [u8] {
    data::of(language).meanings.get().unwrap_or_default()
}

/// The [`blocks`] of Russian forms. There are none until [`Data::Forms`] is present.
pub(crate) fn forms() -> &'static [u8] {
    data::FORMS.get().unwrap_or_default()
}

/// The lines of the themes, from that of `word` on. There are none until [`Data::Themes`] is present.
pub(crate) fn themes_from(word: &str, language: Language) -> &'static str {
    from_word(data::of(language).themes.get().unwrap_or_default(), word)
}

/// Looks up words, which must come in code point order, without unpacking the list.
pub(crate) fn commonness_in_order(language: Language) -> impl FnMut(&str) -> Option<Commonness> {
    let mut rest = data::of(language).words.lines.get().unwrap_or_default();
    let mut next = rest.lines().next().and_then(data::entry);
    move |word| {
        if next?.word < word {
            rest = from_word(rest, word);
            next = rest.lines().next().and_then(data::entry);
        }
        next.filter(|entry| entry.word == word).map(|entry| entry.commonness)
    }
}

/// Bisects `lines` for the first that does not come before `word`.
fn from_word<'a>(lines: &'a str, word: &str) -> &'a str {
    let (mut low, mut high) = (0, lines.len());
    while low < high {
        let before = &lines.as_bytes()[..low.midpoint(high)];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = lines[start..].split_inclusive('\n').next().unwrap_or_default();
        // A tab sorts below every letter, so a line compares as its word does.
        if line < word {
            low = start + line.len();
        } else {
            high = start;
        }
    }
    &lines[low..]
}
