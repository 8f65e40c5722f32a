//! Packed lines. `scripts/wordlists/common/blocks.py` writes them and describes the format.

use miniz_oxide::inflate::decompress_to_vec_zlib;

/// Each block's first key, and its compressed lines.
pub(crate) fn blocks(mut packed: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || next_block(&mut packed))
}

/// The lines of a block, unless it is damaged.
pub(crate) fn inflate(block: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_zlib(block).ok()?).ok()
}

/// The block in which the line for `key` would be.
fn block_of<'a>(packed: &'a [u8], key: &str) -> Option<&'a [u8]> {
    Some(blocks(packed).take_while(|(first, _)| *first <= key.as_bytes()).last()?.1)
}

fn unpack(block: Option<&[u8]>) -> String {
    block.map(|block| inflate(block).expect("a built-in block is whole")).unwrap_or_default()
}

/// The lines among which that for `key` would be.
pub(crate) fn text_around(packed: &[u8], key: &str) -> String {
    unpack(block_of(packed, key))
}

/// The lines that begin with one of `keys`, which are sorted, and a tab.
pub(crate) fn lines_of(packed: &[u8], keys: &[impl AsRef<str>]) -> Vec<String> {
    let keys = Vec::from_iter(keys.iter().map(AsRef::as_ref));
    let mut blocks = Vec::from_iter(keys.iter().map(|key| block_of(packed, key)));
    blocks.dedup_by_key(|block| block.map(<[u8]>::as_ptr));
    let is_sought = |line: &&str| line.split_once('\t').is_some_and(|(key, _)| keys.contains(&key));
    let sought = |text: String| Vec::from_iter(text.lines().filter(is_sought).map(String::from));
    blocks.into_iter().map(unpack).flat_map(sought).collect()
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
