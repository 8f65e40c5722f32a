//! Secrets and ids, from the system's generator.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use slovoteka_store::{Grant, Role};

pub(crate) type Hash = [u8; 32];

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random generator");
    bytes
}

pub(crate) fn secret() -> String {
    URL_SAFE_NO_PAD.encode(random::<18>())
}

pub(crate) fn id() -> String {
    format!("{:016x}", seed())
}

pub(crate) fn seed() -> u64 {
    u64::from_le_bytes(random())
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
pub(crate) fn issue(role: Role) -> (String, Grant) {
    let token = secret();
    let grant = Grant { token_hash: hash(&token), role };
    (token, grant)
}
