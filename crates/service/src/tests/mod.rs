//! The use cases, with no server: on a database in memory and a clock that the test moves.

mod breaks;
mod classes;
mod coach;
mod erudit;
mod files;
mod hangman;
mod home;
mod players;
mod simulation;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use slovoteka_lexicon::Language;

pub(crate) use self::home::TestHome;
use crate::{Caller, Error, Owner, Service, Settings};

const OWNER: &str = "the owner's secret";

fn settings() -> Settings {
    let mut settings = Settings::new(Language::Russian);
    (settings.seed, settings.owner_secret) = (Some(1), Some(OWNER.into()));
    settings
}

fn bearing(service: &Service, token: &Value) -> Caller {
    service.caller(Language::English, token.as_str(), None)
}

fn anyone(service: &Service) -> Caller {
    bearing(service, &Value::Null)
}

fn owner(service: &Service) -> Owner {
    bearing(service, &OWNER.into()).owner().unwrap()
}

fn request<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

#[track_caller]
fn seen(answer: Result<impl Serialize, Error>) -> Value {
    serde_json::to_value(answer.unwrap()).unwrap()
}
