//! Opening a file to review.

use maud::{Markup, html};
use slovoteka_erudit::gcg;
use slovoteka_messages::t;
use slovoteka_service::{MAX_GAME_BYTES, MAX_GUEST_GAME_BYTES};

use crate::Visit;
use crate::files::picker;

/// Opens a saved game or a GCG file, with `assets/js/review/import.js`.
pub(crate) fn importer(visit: Visit) -> Markup {
    html! {
        button #import.button type="button" data-most-gcg-bytes=(gcg::MAX_FILE_BYTES) {
            (t!(visit.messages, "review-import"))
        }
        (picker("import-file", if visit.is_owner { MAX_GAME_BYTES } else { MAX_GUEST_GAME_BYTES }))
    }
}
