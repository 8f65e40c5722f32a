//! The owner's dialog in the menu: saving everything, and restoring it.

use maud::{Markup, html};
use slovoteka_messages::t;
use slovoteka_service::MAX_BACKUP_BYTES;

use crate::files::picker;
use crate::layout::dialog;
use crate::{Visit, app, confirm};

pub(crate) fn dialogs(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        (dialog(messages, "data-dialog", &t!(messages, "data-title"), &html! {
            p { (t!(messages, "data-text")) }
            div #data-actions.actions {
                button #save-backup.button.primary type="button" { (t!(messages, "data-save")) }
                button #restore.button type="button" { (t!(messages, "data-restore")) }
            }
            (picker("backup-file", MAX_BACKUP_BYTES))
            p #data-news role="status" {}
            p #data-trouble.notice role="alert" hidden {}
            section #replaced.choices hidden {
                h3 { (t!(messages, "data-replaced")) }
                ul #replaced-list.replaced {}
            }
            (app::offline_section(visit))
        }))
        (confirm::dialog(messages))
    }
}
