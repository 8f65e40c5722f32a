//! The pictures that misses draw, a stroke for each.

use maud::{Markup, html};
use slovoteka_hangman::MAX_MISSES;

const GALLOWS: [&str; MAX_MISSES] = [
    "M28 112V10h54v16M28 30l20-20",
    "M82 26a10 10 0 1 0 0 20 10 10 0 1 0 0-20",
    "M82 46v32",
    "M82 53L67 68",
    "M82 53l15 15",
    "M82 78L69 99",
    "M82 78l13 21",
];
/// An evening that sets in over a house.
const HOUSE: [&str; MAX_MISSES] = [
    "M24 112V66h60v46",
    "M14 66l40-34 40 34z",
    "M62 112V82h15v30",
    "M32 80h20v18H32zM42 80v18M32 89h20",
    "M70 45V32h9v21",
    "M75 26c-8-7 8-9 2-18",
    "M30 10a13 13 0 1 0 4 23 14 14 0 0 1-4-23",
];

pub(crate) fn picture() -> Markup {
    html! {
        svg #picture.picture viewBox="0 0 120 120" aria-hidden="true" {
            path.ground d="M8 112h104" {}
            @for (name, strokes) in [("gallows", GALLOWS), ("house", HOUSE)] {
                g class=(name) { @for stroke in strokes { path d=(stroke) pathLength="1" {} } }
            }
        }
    }
}
