//! What a player can do in both games, and what each viewer sees. It knows no transport.
//!
//! A [`Service`] runs in a [`Home`]: the server, the terminal or a browser. Each use case is a method
//! of whoever may ask for it: any [`Caller`], the [`Owner`], the [`Viewer`](games::Viewer) of a game,
//! or Hangman's [`Guesser`](hangman::Guesser). Requests and views are made and read as JSON, which
//! their OpenAPI schemas describe.
//!
//! ```
//! use serde_json::{from_value, json};
//! use slovoteka_lexicon::Language;
//! use slovoteka_service::{Error, Service};
//!
//! async fn pass_once(service: &Service) -> Result<(), Error> {
//!     let setup = from_value(json!({"players": [{"name": "Аня"}, {"bot": 2}]})).unwrap();
//!     let game = json!(service.caller(Language::Russian, None, None).create_game(setup).await?);
//!     let host = service.caller(Language::Russian, game["token"].as_str(), None);
//!     let viewer = host.viewer(game["id"].as_str().unwrap()).await?;
//!     let pass = from_value(json!({"version": 1, "exchange": ""})).unwrap();
//!     assert_eq!(json!(viewer.take_turn(pass).await?)["to_move"], 1);
//!     Ok(())
//! }
//! ```

mod backup;
mod caller;
pub mod coach;
mod dates;
pub mod dictionary;
mod error;
mod file_limits;
pub mod games;
pub mod hangman;
mod home;
mod lists;
mod notes;
mod ratings;
mod rule_choice;
pub mod search;
mod service;
mod settings;
mod tables;
#[cfg(test)]
mod tests;
mod token;
mod unlisted;
pub mod view;
mod words;
mod work;

pub use backup::ReplacedData;
pub use caller::{Caller, Owner};
pub use error::{Code, Error, Explanation};
pub use file_limits::*;
pub use games::RulesSheet;
pub use home::Home;
pub use lists::MAX_HOUSE_WORDS;
pub use rule_choice::RulesChoice;
pub use service::Service;
pub use settings::Settings;
pub use words::Words;
pub use work::{Lane, Work};
