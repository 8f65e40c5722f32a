//! A language's messages as one file. Most are on several pages, and a first visit fetches every page.

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::files::Files;

const OPENING: &str = r#"<script id="messages" type="application/json">"#;
const CLOSING: &str = "</script>";

/// Takes the messages out of `pages`, and adds to `site` a script that puts them back.
pub(crate) fn share(pages: &mut [(String, String)], site: &mut Files) -> Result<()> {
    let mut all = Map::new();
    for (name, page) in pages.iter_mut() {
        let start = page.find(OPENING).with_context(|| format!("{name} has no messages"))?;
        let start = start + OPENING.len();
        let length = page[start..].find(CLOSING).context("a script is not closed")?;
        let own = String::from_iter(page.drain(start..start + length));
        all.extend(serde_json::from_str::<Map<_, _>>(&own)?);
    }
    let mut files = Files::default();
    let all = Value::Object(all);
    files.add("all.js", format!("document.scripts.messages.text=JSON.stringify({all});\n"));
    let folder = format!("texts/{}", files.fingerprint());
    let empty = [OPENING, CLOSING].concat();
    let filled = format!(r#"{empty}<script src="{folder}/all.js">{CLOSING}"#);
    for (_, page) in pages {
        *page = page.replace(&empty, &filled);
    }
    site.add_under(&folder, files);
    Ok(())
}
