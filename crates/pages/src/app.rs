//! What the pages have only in the app.

use maud::{Markup, html};
use serde_json::json;
use slovoteka_lexicon::Language;
use slovoteka_messages::{PLAY, t};

use crate::{Screen, Visit};

/// As the server's header, less `frame-ancestors`, which a page cannot set. The workers compile
/// WebAssembly, and some browsers hold them to their page's policy.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'; object-src 'none'";
/// The light theme's paper.
const BACKGROUND: &str = "#f6efe3";

fn manifest_file(language: Language) -> String {
    format!("manifest.{}.json", language.code())
}

/// The name and the content of the app's manifest in `language`.
pub fn manifest(language: Language) -> (String, String) {
    let messages = PLAY.speak(language);
    let icons = [(192, "any"), (512, "any"), (512, "maskable")].map(|(size, purpose)| {
        let (file, sizes) = (format!("icon-{size}.png"), format!("{size}x{size}"));
        json!({"src": file, "sizes": sizes, "type": "image/png", "purpose": purpose})
    });
    let manifest = json!({
        "name": t!(messages, "product"),
        "description": t!(messages, "tagline"),
        "lang": language.code(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": icons,
    });
    (manifest_file(language), manifest.to_string())
}

/// What a server would say in headers, and what makes a site an app. It comes before any style or script.
pub(crate) fn head(visit: Visit) -> Markup {
    let other = visit.other_language();
    html! {
        @if visit.is_app() {
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            meta name="referrer" content="no-referrer";
            meta name="theme-color" content=(BACKGROUND);
            link rel="manifest" href=(manifest_file(visit.messages.language()));
            link rel="apple-touch-icon" href="icon-180.png";
            link rel="alternate" hreflang=(other.code()) href=(visit.screen.file(other));
            script src=(visit.asset("js/app/language.js")) {}
        }
    }
}

/// The modules that the app adds to a page.
pub(crate) fn scripts(visit: Visit) -> &'static [&'static str] {
    match visit.screen {
        _ if !visit.is_app() => &[],
        Screen::Menu => &["app/shell", "app/offline-section"],
        _ => &["app/shell"],
    }
}

/// The Fluent files that they speak from.
pub(crate) fn texts(visit: Visit) -> &'static [&'static str] {
    match visit.screen {
        _ if !visit.is_app() => &[],
        Screen::Menu => &["app", "offline"],
        _ => &["app"],
    }
}

/// Installing, playing offline and how safe the games are. `app/offline-section.js` shows what holds.
pub(crate) fn offline_section(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        @if visit.is_app() {
            section #offline.offline {
                p #storage-state.hint {}
                h3 { (t!(messages, "offline-title")) }
                p #offline-state.hint role="status" { (t!(messages, "offline-preparing")) }
                progress #offline-progress hidden aria-labelledby="offline-state" {}
                button #keep-everything.button type="button" hidden {}
                button #install.button type="button" hidden { (t!(messages, "install")) }
                p #install-on-ios.hint hidden { (t!(messages, "install-on-ios")) }
            }
        }
    }
}
