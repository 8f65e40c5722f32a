//! A list's words inside its link, for a home that no other device can reach.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slovoteka_store::SharedList;

/// Room for the most words at their longest.
const MAX_TEXT_BYTES: usize = 256 << 10;
/// Links that were sent out must keep working, so another layout needs another first character.
const LAYOUT: &str = "1";

/// It keeps no secret from a program, only from a glance, and makes each list's link look unlike
/// any other's.
fn mask(id: u64, bytes: &mut [u8]) {
    let mut noise = vec![0; bytes.len()];
    ChaCha8Rng::seed_from_u64(id).fill_bytes(&mut noise);
    bytes.iter_mut().zip(noise).for_each(|(byte, noise)| *byte ^= noise);
}

pub(super) fn pack(list: &SharedList) -> String {
    let id = u64::from_str_radix(&list.id, 16).unwrap_or_default();
    let mut words = compress_to_vec_zlib(list.words.join(" ").as_bytes(), 9);
    mask(id, &mut words);
    format!("{LAYOUT}{}", URL_SAFE_NO_PAD.encode([&id.to_be_bytes(), &words[..]].concat()))
}

/// The list's id and its words. None if the text was cut short or changed.
pub(super) fn unpack(packed: &str) -> Option<(String, Vec<String>)> {
    let mut bytes = URL_SAFE_NO_PAD.decode(packed.strip_prefix(LAYOUT)?).ok()?;
    let (&mut id, words) = bytes.split_first_chunk_mut()?;
    let id = u64::from_be_bytes(id);
    mask(id, words);
    let text =
        String::from_utf8(decompress_to_vec_zlib_with_limit(words, MAX_TEXT_BYTES).ok()?).ok()?;
    Some((format!("{id:016x}"), text.split(' ').map(String::from).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_opens_whole_or_not_at_all() {
        let words = vec!["ЁЖИК".to_owned(), "КОТ".to_owned()];
        let list = SharedList { id: "00c0ffee00c0ffee".into(), title: None, words: words.clone() };
        let packed = pack(&list);
        let sent_out = "1AMD_7gDA_-7VTtfPFWlaKjjiFwiSKr9XAJRQJXokuPo";
        assert_eq!(unpack(sent_out), unpack(&packed));
        assert_eq!(unpack(&packed), Some((list.id, words)));
        assert!((0..packed.len()).all(|length| unpack(&packed[..length]).is_none()));
    }
}
