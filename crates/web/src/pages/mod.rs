//! The HTML pages. What changes during play is filled in by the scripts in `assets/js`.

mod credits;
mod finder;
mod games;
mod hangman;
mod house_words;
mod icons;
mod join;
mod layout;
mod link_card;
mod menu;
mod pieces;
mod replay;
mod review;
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
        .route("/house-words", get(house_words::page))
        .route("/games", get(games::page))
        .route("/games/{id}", get(table::page))
        .route("/games/{id}/replay", get(replay::page))
        .merge(hangman::routes())
        .merge(join::routes())
        .merge(review::routes())
        .merge(finder::routes())
}
