//! The styles, scripts and pictures, embedded in the program.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Changes whenever any asset does. It is one folder of every asset's address, so that modules
/// import each other by plain relative paths and can still be cached for good.
pub const HASH: &str = env!("ASSETS_HASH");

/// The media type and the content of the asset at `path`, such as `css/base.css`.
pub fn get(path: &str) -> Option<(&'static str, &'static [u8])> {
    let kind = match path.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, ASSETS.get_file(path)?.contents()))
}

/// The path and the content of every asset.
pub fn all() -> Vec<(&'static str, &'static [u8])> {
    let (mut folders, mut files) = (vec![&ASSETS], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|it| Some((it.path().to_str()?, it.contents()))));
    }
    files
}
