//! The word lists and meanings, compressed here because a plain host would not.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Map, json};
use slovoteka_lexicon::builtin::Data;

use crate::files::{Files, fingerprint};

/// No line of UTF-8 starts with a byte from here to 63 further on.
const SHARED: u8 = 0x80;

/// Gives the script that lists them.
pub(crate) fn add(site: &mut Files) -> Result<String> {
    let mut index = Map::new();
    for data in Data::ALL {
        let name = data.file_name();
        let bytes = fs::read(Path::new("crates/lexicon/data").join(name))?;
        let is_meanings = matches!(data, Data::Meanings(_));
        let packed = compress_to_vec_zlib(&if is_meanings { bytes } else { abridged(&bytes) }, 9);
        let path = format!("data/{name}.{}.zlib", fingerprint(&packed));
        let (Data::Words(language) | Data::Secrets(language) | Data::Meanings(language)) = data
        else {
            bail!("{name} is of no known language")
        };
        let file = json!({
            "path": path,
            "bytes": packed.len(),
            "language": language.code(),
            "isMeanings": is_meanings,
        });
        index.insert(name.into(), file);
        site.add(path, packed);
    }
    Ok(format!("export const DATA = {};\n", json!(index)))
}

/// Each line starts with how many bytes it shares with the one before, in place of those bytes.
/// That takes a fifth off the list that the first move waits for. The loader undoes it.
fn abridged(list: &[u8]) -> Vec<u8> {
    let (mut abridged, mut last) = (Vec::new(), &[][..]);
    for line in list.split_inclusive(|&byte| byte == b'\n') {
        let same = line.iter().zip(last).take_while(|(own, other)| own == other && **own != b'\n');
        let shared = same.take(63).count();
        abridged.push(SHARED + shared as u8);
        abridged.extend(&line[shared..]);
        last = line;
    }
    abridged
}
