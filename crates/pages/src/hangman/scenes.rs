//! Where `assets/js/hangman/scene.js` draws.

use maud::{Markup, html};
use slovoteka_hangman::Scene;
use slovoteka_messages::{Messages, t};

/// A round's scene, with its count of misses.
pub(super) fn stage() -> Markup {
    html! { div.stage { div #picture {} p #misses.misses {} } }
}

/// Radio buttons called `name`, one for each scene.
pub(super) fn scene_choice(messages: Messages, name: &str) -> Markup {
    html! {
        fieldset.scene-choice {
            legend { (t!(messages, "hangman-scene")) }
            @for scene in Scene::ALL {
                label {
                    input type="radio" name=(name) value=(scene.code()) checked[*scene == Scene::default()];
                    span data-scene=(scene.code()) {}
                    (t!(messages, "hangman-scene-name", scene = scene.code()))
                }
            }
        }
    }
}
