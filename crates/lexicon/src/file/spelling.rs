//! From an entry to a word: capitals, NFC, no stress marks, one script.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// The length of the longest word.
pub const MAX_LETTERS: usize = 64;

/// Why an entry is no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has a digit.
    Digit,
    /// It has a space inside.
    Space,
    /// It has letters of two scripts, such as a Latin O among Cyrillic letters.
    MixedAlphabets,
    /// It has this character, which is no letter of an alphabet with capitals.
    Sign(char),
    /// It is longer than [`MAX_LETTERS`].
    TooLong,
    /// Its row has other text, but none in the column of the words.
    Missing,
}

/// A typed word as lists spell it, or `None` if it is no word.
///
/// ```
/// use slovoteka_lexicon::file::normalize;
///
/// assert_eq!(normalize(" за\u{301}яц ").as_deref(), Some("ЗАЯЦ"));
/// assert_eq!(normalize("з1ма"), None);
/// ```
pub fn normalize(typed: &str) -> Option<String> {
    let mut word = String::new();
    push_word(typed.trim(), &mut word).ok()?;
    (!word.is_empty()).then_some(word)
}

/// Appends the word that `entry` spells, or leaves `words` as it was.
pub(crate) fn push_word(entry: &str, words: &mut String) -> Result<(), Flaw> {
    let is_plain_russian = || entry.chars().all(is_russian);
    // Nearly every entry is plain, and needs none of the Unicode tables.
    if entry.len() <= MAX_LETTERS && is_plain_russian() {
        words.extend(entry.chars().map(russian_capital));
    } else if entry.len() <= MAX_LETTERS && entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        words.extend(entry.chars().map(|letter| letter.to_ascii_uppercase()));
    } else {
        let letters = capitals(entry);
        if letters.is_empty() {
            // Nothing but stress marks or invisible characters.
            return Err(Flaw::Sign(entry.chars().next().unwrap_or_default()));
        }
        check(&letters)?;
        words.extend(letters);
    }
    Ok(())
}

/// Soft hyphens, zero-width spaces and direction marks, which come along with copied text.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// Much quicker than asking the Unicode tables whether `symbol` is a letter.
pub(super) fn is_russian(symbol: char) -> bool {
    matches!(symbol, 'А'..='я' | 'Ё' | 'ё')
}

/// Whether `text` is nothing but the commonest letters, as nearly every row of a long list is.
pub(super) fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| is_russian(it) || it.is_ascii_alphabetic())
}

pub(super) fn is_russian_vowel(symbol: char) -> bool {
    "аеёиоуыэюяАЕЁИОУЫЭЮЯ".contains(symbol)
}

fn russian_capital(letter: char) -> char {
    match letter {
        'ё' => 'Ё',
        'а'..='я' => char::from_u32(u32::from(letter) - 0x20).unwrap_or(letter),
        _ => letter,
    }
}

fn capitals(entry: &str) -> Vec<char> {
    let mut letters: Vec<char> = (entry.chars())
        .filter(|&symbol| !is_invisible(symbol))
        .take(MAX_LETTERS * 4)
        .flat_map(char::to_uppercase)
        // Composing comes first, or the É of a French word would pass for a stressed E.
        .nfc()
        .filter(|symbol| !matches!(symbol, '\u{300}' | '\u{301}' | '´' | 'ˊ'))
        .map(|symbol| match symbol {
            'Ѐ' => 'Е',
            'Ѝ' => 'И',
            '‐'..='–' | '−' => '-',
            '’' | 'ʼ' => '\'',
            _ => symbol,
        })
        .nfc()
        .collect();
    if letters.iter().any(|letter| letter.script() == Script::Cyrillic) {
        letters.iter_mut().for_each(|letter| *letter = cyrillic_twin(*letter));
        // An apostrophe after a vowel is a typed stress mark. That of М'ЯЧ follows a consonant.
        letters.dedup_by(|mark, before| matches!(mark, '\'' | '`') && is_russian_vowel(*before));
    }
    letters
}

/// Keyboards have no stressed Cyrillic vowels, so people borrow Latin ones that look the same.
fn cyrillic_twin(letter: char) -> char {
    match letter {
        'Á' | 'À' => 'А',
        'É' | 'È' => 'Е',
        'Ó' | 'Ò' => 'О',
        'Ú' | 'Ù' => 'И',
        'Ý' => 'У',
        'Ë' => 'Ё',
        'Ï' => 'Ї',
        _ => letter,
    }
}

fn check(symbols: &[char]) -> Result<(), Flaw> {
    let is_letter = |symbol: &char| symbol.is_uppercase() && !is_combining_mark(*symbol);
    let joins_letters = |at: usize| {
        matches!(symbols[at], '-' | '\'')
            && symbols[..at].last().is_some_and(is_letter)
            && symbols.get(at + 1).is_some_and(is_letter)
    };
    if symbols.iter().any(|symbol| symbol.is_whitespace()) {
        return Err(Flaw::Space);
    }
    if symbols.iter().any(|symbol| symbol.is_numeric()) {
        return Err(Flaw::Digit);
    }
    let is_stray = |&at: &usize| match symbols[at] {
        letter if is_letter(&letter) => letter.script() == Script::Common,
        _ => !joins_letters(at),
    };
    if let Some(at) = (0..symbols.len()).find(is_stray) {
        return Err(Flaw::Sign(symbols[at]));
    }
    let mut scripts = symbols.iter().filter(|symbol| is_letter(symbol)).map(UnicodeScript::script);
    if scripts.next().is_some_and(|first| scripts.any(|script| script != first)) {
        return Err(Flaw::MixedAlphabets);
    }
    if symbols.len() > MAX_LETTERS { Err(Flaw::TooLong) } else { Ok(()) }
}
