//! From bytes to text, whatever program saved them.

use std::borrow::Cow;

use encoding_rs::{
    Encoding, IBM866, KOI8_R, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252, X_MAC_CYRILLIC,
};

use super::Unusable;
use super::spelling::{is_russian, is_russian_vowel};

/// How ZIP (and so xlsx, docx, ods), old Office, PDF and RTF files begin.
const DOCUMENT_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];

/// Guesses look at this many bytes.
const SAMPLE: usize = 16 << 10;

/// The text of a file in whichever encoding an editor saved it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Unusable> {
    if DOCUMENT_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(Unusable::Document);
    }
    let (marked, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (Some(encoding), &bytes[length..]),
        None => (None, bytes),
    };
    let text = match marked.or_else(|| unmarked_utf16(sample(bytes))) {
        Some(wide) if wide == UTF_16LE || wide == UTF_16BE => {
            wide.decode_without_bom_handling(bytes).0
        }
        _ => decode_narrow(bytes),
    };
    if is_binary(sample(text.as_bytes())) { Err(Unusable::NotText) } else { Ok(text) }
}

/// As [`decode`], without the `?` that a one-byte encoding leaves in place of a stress mark.
pub(crate) fn decode_words(bytes: &[u8]) -> Result<Cow<'_, str>, Unusable> {
    let text = decode(bytes)?;
    let is_one_byte = || matches!(text, Cow::Owned(_)) && Encoding::for_bom(bytes).is_none();
    if !(is_one_byte() && has_lost_stress(&text)) {
        return Ok(text);
    }
    let mut previous = ' ';
    let is_kept = |&symbol: &char| {
        let before = std::mem::replace(&mut previous, symbol);
        !(symbol == '?' && is_russian_vowel(before))
    };
    Ok(text.chars().filter(is_kept).collect::<String>().into())
}

/// A `?` inside a word after anything but a vowel is a lost letter, and then so may the others be.
fn has_lost_stress(text: &str) -> bool {
    text.contains('?')
        && text.match_indices('?').all(|(at, _)| {
            text[..at].ends_with(is_russian_vowel) || !text[at + 1..].starts_with(is_russian)
        })
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE)]
}

/// In UTF-16, every other byte of Latin, Greek or Cyrillic text is below 6.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let is_high_half = |offset: usize| {
        let low = sample.iter().skip(offset).step_by(2).filter(|&&byte| byte < 6).count();
        low > 0 && low * 3 >= sample.len()
    };
    match (is_high_half(0), is_high_half(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let legacy: Vec<u8> =
        lines().filter(|line| !is_nearly_utf8(line)).flatten().copied().take(SAMPLE).collect();
    let encoding = legacy_encoding(&legacy);
    // Two programs may have written to one file, so each line is decoded by itself.
    let decoded = lines().map(|line| match is_nearly_utf8(line) {
        true => String::from_utf8_lossy(line),
        false => encoding.decode_without_bom_handling(line).0,
    });
    decoded.collect::<String>().into()
}

/// One valid character proves nothing: ЕЁ in Windows-1251 is also Ũ in UTF-8.
fn is_nearly_utf8(line: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in line.utf8_chunks() {
        valid += chunk.valid().chars().filter(|symbol| !symbol.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    valid > invalid * 2 + 1 || (invalid == 0 && line.iter().any(u8::is_ascii_alphabetic))
}

fn legacy_encoding(sample: &[u8]) -> &'static Encoding {
    let pairs = |is_wanted: fn(&[u8]) -> bool| sample.windows(2).filter(|p| is_wanted(p)).count();
    let cyrillic = pairs(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let accented = pairs(|pair| pair[0].is_ascii_alphabetic() && pair[1] >= 0xC0);
    if accented > cyrillic {
        return WINDOWS_1252;
    }
    // A few short words can look Russian in any encoding, so the usual one has a head start.
    let candidates = [(X_MAC_CYRILLIC, 0), (KOI8_R, 0), (IBM866, 0), (WINDOWS_1251, 15)];
    let best = candidates.into_iter().max_by_key(|(encoding, head_start)| {
        let score = russianness(&encoding.decode_without_bom_handling(sample).0);
        score + head_start + if *head_start > 0 { score / 8 } else { 0 }
    });
    best.map_or(WINDOWS_1251, |(encoding, _)| encoding)
}

fn russianness(text: &str) -> i32 {
    let weight = |symbol| match symbol {
        'о' | 'е' | 'а' | 'и' | 'н' | 'т' | 'с' | 'р' | 'в' | 'л' | 'к' => 2,
        'а'..='я' | 'ё' => 1,
        '\0'..='\x7F' | '\u{A0}' | '«' | '»' | '№' | '–' | '—' | '•' => 0,
        _ => -3,
    };
    text.chars().flat_map(char::to_lowercase).map(weight).sum()
}

/// Text may hold a stray control character, and may be padded at its end.
fn is_binary(sample: &[u8]) -> bool {
    let end = sample.iter().rposition(|byte| !matches!(byte, 0 | 0x1A)).map(|last| last + 1);
    let sample = &sample[..end.unwrap_or(sample.len())];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x1F)).count();
    controls > 2 + sample.len() / 50
}
