//! A list's words inside its link, for a home that no other device can reach.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_store::SharedList;

use super::ClassDraft;
use crate::MAX_CLASS_JSON_BYTES;

// Links that were sent out must keep working, so each layout has a first character of its own.
/// The words, with spaces between them.
const WORDS: &str = "1";
/// A class's list as JSON.
const CLASS: &str = "2";

pub(super) enum Packed {
    Words(Vec<String>),
    Class(ClassDraft),
}

/// It keeps no secret from a program, only from a glance, and makes each list's link look unlike
/// any other's.
fn mask(id: u64, bytes: &mut [u8]) {
    let mut noise = vec![0; bytes.len()];
    ChaCha8Rng::seed_from_u64(id).fill_bytes(&mut noise);
    bytes.iter_mut().zip(noise).for_each(|(byte, noise)| *byte ^= noise);
}

fn wrap(layout: &str, id: &str, text: &str) -> String {
    let id = u64::from_str_radix(id, 16).unwrap_or_default();
    let mut bytes = compress_to_vec_zlib(text.as_bytes(), 9);
    mask(id, &mut bytes);
    format!("{layout}{}", URL_SAFE_NO_PAD.encode([&id.to_be_bytes(), &bytes[..]].concat()))
}

pub(super) fn pack(list: &SharedList) -> String {
    wrap(WORDS, &list.id, &list.words.join(" "))
}

pub(super) fn pack_class(id: &str, draft: &ClassDraft) -> String {
    wrap(CLASS, id, &serde_json::to_string(draft).expect("a draft has only string keys"))
}

/// The list's id and what it holds. None if the text was cut short or changed.
pub(super) fn unpack(packed: &str) -> Option<(String, Packed)> {
    let (layout, rest) = packed.split_at_checked(1)?;
    let mut bytes = URL_SAFE_NO_PAD.decode(rest).ok()?;
    let (&mut id, text) = bytes.split_first_chunk_mut()?;
    let id = u64::from_be_bytes(id);
    mask(id, text);
    let text = decompress_to_vec_zlib_with_limit(text, MAX_CLASS_JSON_BYTES).ok()?;
    let text = String::from_utf8(text).ok()?;
    let list = match layout {
        WORDS => Packed::Words(text.split(' ').map(String::from).collect()),
        CLASS => Packed::Class(serde_json::from_str(&text).ok()?),
        _ => return None,
    };
    Some((format!("{id:016x}"), list))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const ID: &str = "00c0ffee00c0ffee";

    #[track_caller]
    fn assert_opens_only_whole(packed: &str, held: &Value) {
        let (id, list) = unpack(packed).unwrap();
        let list = match list {
            Packed::Words(words) => json!(words),
            Packed::Class(draft) => json!(draft),
        };
        assert_eq!((id.as_str(), &list), (ID, held), "{packed}");
        assert!((0..packed.len()).all(|length| unpack(&packed[..length]).is_none()));
    }

    #[test]
    fn a_link_opens_whole_or_not_at_all() {
        let words = vec!["ЁЖИК".to_owned(), "КОТ".to_owned()];
        let list = SharedList { id: ID.into(), title: None, words };
        for packed in [&pack(&list), "1AMD_7gDA_-7VTtfPFWlaKjjiFwiSKr9XAJRQJXokuPo"] {
            assert_opens_only_whole(packed, &json!(list.words));
        }
    }

    #[test]
    fn so_does_a_class_s() {
        let class = json!({
            "title": "5А", "entries": [{"word": "НОВЫЙ ГОД", "clue": "New Year"}], "revision": 2,
            "misses_allowed": 5, "scene": "apples", "opens_clues": false,
        });
        let packed = pack_class(ID, &serde_json::from_value(class.clone()).unwrap());
        let sent_out = "2AMD_7gDA_-7VTnmSXAKCnjWx3pOCL4Du-JalMrsCHVEqSdW8aqZyHJcQSik_QzoBwOx7_RmTd62TFMS-\
            CVTQ8YC23r2Jzez-V9qJOjCr5wc2gPMGwX0LUEFtT0TvBHVvymdEjYevAG4jMl0sJ71J-Kb-drI8Lec_B79LzU0Q\
            IBCzC0k6TiAc1ZPfGiIhU6Y";
        for packed in [&packed, sent_out] {
            assert_opens_only_whole(packed, &class);
        }
    }
}
