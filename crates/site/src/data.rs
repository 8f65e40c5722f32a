//! The word lists, meanings and themes, compressed here because a plain host would not.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Map, json};
use slovoteka_lexicon::Language;
use slovoteka_lexicon::builtin::Data;

use crate::files::{Files, fingerprint};

/// A byte from here on starts a word.
const SHARED: u8 = 0x80;
const END: u8 = 0xff;

/// Gives the script that lists them.
pub(crate) fn add(site: &mut Files) -> Result<String> {
    let mut index = Map::new();
    for data in Data::ALL {
        let name = data.file_name();
        let bytes = fs::read(Path::new("crates/lexicon/data").join(name))?;
        let is_meanings = matches!(data, Data::Meanings(_) | Data::Forms);
        let is_abridged = matches!(data, Data::Words(_) | Data::Secrets(_));
        let packed = compress_to_vec_zlib(
            &if is_abridged { abridged(str::from_utf8(&bytes)?)? } else { bytes },
            9,
        );
        let path = format!("data/{name}.{}.zlib", fingerprint(&packed));
        let language = Language::ALL.iter().find(|language| name.starts_with(language.code()));
        let language = language.with_context(|| format!("{name} is of no known language"))?;
        let file = json!({
            "path": path,
            "bytes": packed.len(),
            "language": language.code(),
            "isMeanings": is_meanings,
            "isAbridged": is_abridged,
        });
        index.insert(name.into(), file);
        site.add(path, packed);
    }
    Ok(format!("export const DATA = {};\n", json!(index)))
}

/// Takes two fifths off the list that the first move waits for. `abridged.js` undoes it.
///
/// A line of the list's letters comes first. Each word is then how many letters it shares with the one
/// before, and the places of its other letters in that line. After [`END`] come the commonnesses,
/// each after its word's mark, if it has one, plus [`SHARED`].
fn abridged(list: &str) -> Result<Vec<u8>> {
    let entries = list.lines().map(|line| line.split_once('\t').context("a line has no tab"));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let letters =
        Vec::from_iter(BTreeSet::from_iter(entries.iter().flat_map(|(word, _)| word.chars())));
    ensure!(letters.len() <= SHARED.into(), "a list has too many letters");
    let (mut abridged, mut last) = (format!("{}\n", String::from_iter(&letters)).into_bytes(), "");
    for &(word, _) in &entries {
        let same = word.chars().zip(last.chars()).take_while(|(own, other)| own == other);
        let shared = same.take((END - SHARED - 1).into()).count();
        abridged.push(SHARED + shared as u8);
        abridged.extend(
            word.chars().skip(shared).map(|it| letters.partition_point(|&other| other < it) as u8),
        );
        last = word;
    }
    abridged.push(END);
    for (word, rest) in entries {
        let (commonness, mark) = rest.split_once('\t').unwrap_or((rest, ""));
        let commonness: u8 = commonness.parse()?;
        ensure!(commonness < SHARED && mark.is_ascii() && mark.len() <= 1, "{word} does not fit");
        abridged.extend(mark.bytes().map(|mark| SHARED + mark).chain([commonness]));
    }
    Ok(abridged)
}
