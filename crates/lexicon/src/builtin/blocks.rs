//! The packed meanings. `scripts/wordlists/common/meanings.py` writes them and describes the format.

use miniz_oxide::inflate::decompress_to_vec_zlib;

/// Each block's first key, and its compressed lines.
pub(crate) fn blocks(mut packed: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || next_block(&mut packed))
}

/// The lines of a block, unless it is damaged.
pub(crate) fn inflate(block: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_zlib(block).ok()?).ok()
}

/// The last key, if `packed` is nothing but sound blocks in the order of their keys.
pub(super) fn last_key(mut packed: &[u8]) -> Option<&str> {
    let mut last = None;
    while !packed.is_empty() {
        let (key, lines) = next_block(&mut packed)?;
        inflate(lines)?;
        last = Some(str::from_utf8(key).ok().filter(|&key| last < Some(key))?);
    }
    last
}

fn next_block<'a>(packed: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let (key, rest) = packed.split_at(packed.iter().position(|&byte| byte == 0)?);
    let (length, rest) = rest[1..].split_first_chunk()?;
    let (lines, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
    *packed = rest;
    Some((key, lines))
}
