//! The HTML pages. What changes during play is filled in by the scripts in `assets/js`.

mod credits;
mod icons;
mod join;
mod layout;
mod menu;
mod pieces;
mod rule_choice;
mod rules;
mod setup;
mod table;

use axum::Router;
use axum::routing::get;

pub(crate) use self::layout::trouble;
use crate::app::Shared;

pub(crate) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(menu::page))
        .route("/launch", get(menu::launch))
        .route("/credits", get(credits::page))
        .route("/rules", get(rules::page).post(rules::chosen))
        .route("/new", get(setup::page))
        .route("/games/{id}", get(table::page))
        .merge(join::routes())
}
