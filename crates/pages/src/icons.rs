//! Line icons on a 24×24 grid.

use maud::{Markup, html};

pub(crate) const BACK: &str = "M15 5l-7 7 7 7";
pub(crate) const FORWARD: &str = "M9 5l7 7-7 7";
pub(crate) const FIRST: &str = "M18 5l-7 7 7 7M6 5v14";
pub(crate) const LAST: &str = "M6 5l7 7-7 7M18 5v14";
pub(crate) const THEME: &str = "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z";
pub(crate) const SHUFFLE: &str = "M3 7h3.5l9 10H21M3 17h3.5l9-10H21M18 4l3 3-3 3M18 14l3 3-3 3";
pub(crate) const RECALL: &str = "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10";
pub(crate) const MORE: &str = "M4 7h16M4 12h16M4 17h16";
pub(crate) const BAG: &str = "M9 8L7 3h10l-2 5M9 8h6c3 2 5 6 5 9s-2 4-8 4-8-1-8-4 2-7 5-9z";
pub(crate) const ZOOM: &str = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21";
pub(crate) const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
pub(crate) const FULL_SCREEN: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub(crate) const CUP: &str =
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 6 4.5 6M17 6h4c0 4-2 6-4.5 6M12 15v5M8 20h8";
pub(crate) const TILES: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub(crate) const CLOSE: &str = "M6 6l12 12M18 6L6 18";

pub(crate) fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// A button that shows only an icon.
pub(crate) fn icon_button(id: &str, path: &str, label: &str) -> Markup {
    html! { button.button.round id=(id) type="button" aria-label=(label) title=(label) { (icon(path)) } }
}
