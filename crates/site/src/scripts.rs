//! The pages' modules as one file. A hundred requests take a third of a return visit, even from the cache.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files::Files;

const SOURCES: &str = "crates/pages/assets/js";
const BUNDLE: &str = "bundle.js";
/// No page names these, and the tests and benchmarks call them.
const PROBED: [&str; 3] = ["lib/api.js", "lib/meaning.js", "app/worker-link.js"];

/// The scripts that `page` names after `opening`, as paths in the scripts' folder.
fn named<'a>(page: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(opening)
        .skip(1)
        .filter_map(|rest| Some(rest.split('"').next()?.split_once("/js/")?.1))
}

/// What the `pages` need in the scripts' folder. Each module that they name only runs its part of the bundle.
pub(crate) fn for_pages(pages: &[&str]) -> Result<Files> {
    let all = |opening| pages.iter().flat_map(move |page| named(page, opening));
    let modules = BTreeSet::from_iter(all(r#"<script type="module" src=""#).chain(PROBED));
    let mut files = Files::default();
    for classic in all(r#"<script src=""#) {
        files.add(classic, std::fs::read(format!("{SOURCES}/{classic}"))?);
    }
    for module in &modules {
        let top = "../".repeat(module.matches('/').count());
        let stub = format!(
            "import{{run}}from\"./{top}{BUNDLE}\";export default await run[{module:?}]();\n"
        );
        files.add(*module, stub);
    }
    let parts = modules.iter().map(|module| format!("{module:?}: () => import(\"./{module}\"),"));
    files.add(BUNDLE, bundled(&format!("export const run = {{{}}};", String::from_iter(parts)))?);
    Ok(files)
}

fn bundled(entry: &str) -> Result<Vec<u8>> {
    let mut esbuild = Command::new(std::path::absolute("node_modules/.bin/esbuild")?)
        .args(["--bundle", "--format=esm", "--minify", "--charset=utf8", "--log-level=warning"])
        .arg("--target=safari16.4,chrome108,firefox121")
        .current_dir(SOURCES)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start esbuild")?;
    esbuild.stdin.take().context("esbuild takes no input")?.write_all(entry.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed");
    Ok(output.stdout)
}
