//! Secrets and ids, from the home's generator.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use slovoteka_store::{Grant, Role};

use crate::Home;

pub(crate) type Hash = [u8; 32];

/// Crockford's base 32, which has no two letters that look alike.
const CODE_SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 10;

fn random<const N: usize>(home: &dyn Home) -> [u8; N] {
    let mut bytes = [0; N];
    home.fill_random(&mut bytes);
    bytes
}

pub(crate) fn text(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

pub(crate) fn secret(home: &dyn Home) -> String {
    text(&random::<18>(home))
}

/// The token that `key` always leads to in one game.
pub(crate) fn keyed(game: &str, key: &str) -> String {
    text(&hash(&format!("{game} {key}"))[..18])
}

/// A token short enough to type with a TV's remote.
pub(crate) fn code(bytes: &Hash) -> String {
    let symbol = |byte: &u8| char::from(CODE_SYMBOLS[usize::from(byte % 32)]);
    bytes[..CODE_LENGTH].iter().map(symbol).collect()
}

/// The code that someone meant by `typed`, whose look-alikes may come from a Russian keyboard.
pub(crate) fn read_code(typed: &str) -> String {
    let meant = |symbol| match "OОILАВСЕНКМРТХУ".chars().position(|alike| alike == symbol)
    {
        Some(index) => char::from(b"0011ABCEHKMPTXY"[index]),
        None => symbol,
    };
    typed.to_uppercase().chars().filter(|symbol| symbol.is_alphanumeric()).map(meant).collect()
}

pub(crate) fn id(home: &dyn Home) -> String {
    format!("{:016x}", seed(home))
}

pub(crate) fn seed(home: &dyn Home) -> u64 {
    u64::from_le_bytes(random(home))
}

/// Secrets are compared by their hashes, which also keeps the comparison's time from telling.
pub(crate) fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}

/// A short name for `bytes` that is safe in a file name, a cookie's name or a header.
pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A new token, and the grant to store for it.
pub(crate) fn issue(home: &dyn Home, role: Role) -> (String, Grant) {
    let token = secret(home);
    let grant = grant(&token, role);
    (token, grant)
}

pub(crate) fn grant(token: &str, role: Role) -> Grant {
    Grant { token_hash: hash(token), role }
}
