//! From a file's bytes to its text.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use slovoteka_lexicon::file;

use super::{GcgError, GcgFault, MAX_FILE_BYTES};

/// The text of a file. Unicode is known by its bytes, since an editor that saves a file anew leaves
/// its pragma as it was. Other files are as their pragma says, or else Latin-1 or Cyrillic.
pub fn decode(bytes: &[u8]) -> Result<String, GcgError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(GcgFault::TooLarge.at(0));
    }
    let guessed = file::decode(bytes).map_err(|_| GcgFault::NoGame.at(0))?;
    let is_unicode =
        str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() || bytes.contains(&0);
    let latin = || (!is_in_whole_words(bytes)).then_some(WINDOWS_1252);
    Ok(match declared(&guessed).or_else(latin).filter(|_| !is_unicode) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        None => guessed.into_owned(),
    })
}

fn declared(text: &str) -> Option<&'static Encoding> {
    let label = text.lines().find_map(|line| line.trim().strip_prefix("#character-encoding"))?;
    Encoding::for_label(label.as_bytes())
        .filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
}

/// Accented letters stand alone among plain ones, and Cyrillic ones come in runs.
fn is_in_whole_words(bytes: &[u8]) -> bool {
    let (mut alone, mut in_runs) = (0, 0);
    for run in bytes.split(u8::is_ascii) {
        *(if run.len() > 1 { &mut in_runs } else { &mut alone }) += run.len();
    }
    in_runs > 2 * alone
}
