//! Puts the static app together. `scripts/site` runs it, from the project's root.

mod data;
mod files;
mod scripts;
mod texts;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::json;
use slovoteka_lexicon::Language;
use slovoteka_pages::{Screen, Visit, assets, frame, manifest};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::Files;

const SCRIPTS: &str = "crates/app/js";
/// It serves the folder that it lies in, so it goes to the site's top.
const SERVICE_WORKER: &str = "service-worker.js";

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [module, bindings, target] = &arguments[..] else {
        bail!("expected the WebAssembly module, a folder for its bindings, and one for the site")
    };
    let mut site = Files::default();
    let data = data::add(&mut site)?;
    let workers = add_workers(&mut site, module, bindings, &data)?;
    let (folder, mut pages) = (format!("assets/{}", assets::HASH), Vec::new());
    for (path, content) in assets::all().into_iter().filter(|(path, _)| !path.starts_with("js/")) {
        site.add(format!("{folder}/{path}"), content);
    }
    let source_url = std::env::var("SLOVOTEKA_SOURCE_URL").ok().filter(|url| !url.is_empty());
    for &language in Language::ALL {
        let mut visit = Visit::of_app(language, &workers);
        visit.source_url = source_url.as_deref();
        let (name, manifest) = manifest(language);
        site.add(name, manifest);
        let framed = |screen: Screen| (screen.file(language), frame(screen, visit));
        let mut own = Vec::from_iter(Screen::all().map(framed));
        texts::share(&mut own, &mut site)?;
        pages.extend(own);
    }
    let frames = Vec::from_iter(pages.iter().map(|(_, page)| page.as_str()));
    site.add_under(&format!("{folder}/js"), scripts::for_pages(&frames)?);
    pages.into_iter().for_each(|(name, page)| site.add(name, page));
    site.add_folder(Path::new("crates/site/icons"))?;
    // Last, since it lists all the others.
    let release = json!(json!(site.integrities()).to_string()).to_string();
    let script = fs::read_to_string(Path::new(SCRIPTS).join(SERVICE_WORKER))?;
    site.add(SERVICE_WORKER, script.replace(r#""{release}""#, &release));
    site.write(target)
}

/// Gives the workers' folder, which is named after its content.
fn add_workers(site: &mut Files, module: &Path, bindings: &Path, data: &str) -> Result<String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(bindings)?;
    fs::write(bindings.join("data.js"), data)?;

    let mut workers = Files::default();
    for name in ["core.js", "core_bg.wasm", "data.js"] {
        workers.add(name, fs::read(bindings.join(name))?);
    }
    workers.add_folder(Path::new(SCRIPTS))?;
    workers.remove(SERVICE_WORKER);
    let folder = format!("workers/{}", workers.fingerprint());
    site.add_under(&folder, workers);
    Ok(folder)
}
