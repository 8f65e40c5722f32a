//! Choosing a file, and showing how a word file was read.

use maud::{Markup, html};
use slovoteka_messages::{Messages, t};

/// The input behind a button, for `assets/js/lib/picker.js`. It has no `accept`, with which iOS
/// would grey out every extension that it does not know.
pub(crate) fn picker(id: &str, most_bytes: usize) -> Markup {
    html! { input id=(id) type="file" data-most-bytes=(most_bytes) hidden; }
}

/// Filled by `assets/js/lib/reading.js`.
pub(crate) fn reading(messages: Messages) -> Markup {
    html! {
        div #parts.choices hidden {
            label.switch { input #drop-header type="checkbox"; (t!(messages, "reading-drop-header")) }
            select #column aria-label=(t!(messages, "reading-column")) hidden {}
        }
        p #read role="status" {}
        p #read-words.hint hidden {}
        p #skipped.notice role="status" hidden {}
    }
}
