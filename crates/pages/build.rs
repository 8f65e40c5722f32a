//! Hashes the assets, once and for the whole build.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    // `include_dir!` does not tell Cargo which files it read.
    println!("cargo::rerun-if-changed=assets");
    let mut hasher = DefaultHasher::new();
    add(Path::new("assets"), &mut hasher)?;
    println!("cargo::rustc-env=ASSETS_HASH={:016x}", hasher.finish());
    Ok(())
}

fn add(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    path.file_name().hash(hasher);
    if path.is_file() {
        return fs::read(path).map(|content| content.hash(hasher));
    }
    let inside = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut inside = inside.collect::<io::Result<Vec<_>>>()?;
    inside.sort();
    inside.iter().try_for_each(|path| add(path, hasher))
}
