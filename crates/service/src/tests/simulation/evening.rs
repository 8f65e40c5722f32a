//! The people at one table, and what they hold.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::task::JoinHandle;

use super::checks;
use crate::games::{Following, Viewer};
use crate::tests::{OWNER, TestHome, anyone, bearing, request, seen, settings};
use crate::view::Origins;
use crate::{Code, Error, Service};

/// What outlives a restart.
pub(super) struct House {
    home: Arc<TestHome>,
    folder: TempDir,
}

impl House {
    /// Most pairs of letters are its words, so that a tile laid at random often scores.
    pub(super) fn new() -> Self {
        let pairs = ('А'..='Я').flat_map(|a| ('А'..='Я').map(move |b| format!("{a}{b}\n")));
        let words: String = pairs.filter(|pair| !pair.starts_with(['О', 'Н', 'К'])).collect();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("pairs.txt"), words).unwrap();
        Self { home: TestHome::new(), folder }
    }

    fn start(&self, seed: u64) -> (Service, JoinHandle<()>) {
        let mut settings = settings();
        settings.seed = Some(seed);
        settings.optional_words = Some(self.folder.path().join("pairs.txt"));
        let service = Service::new(self.home.clone(), settings);
        let tended = service.clone();
        (service, tokio::spawn(async move { tended.tend().await }))
    }
}

pub(super) struct Evening<'a> {
    house: &'a House,
    pub(super) rng: ChaCha8Rng,
    pub(super) service: Service,
    tending: JoinHandle<()>,
    /// Every game of the evening. The last is being played.
    pub(super) games: Vec<String>,
    pub(super) host: Value,
    /// The host's, the seats' and a spectator's.
    pub(super) tokens: Vec<Value>,
    /// Those that have been replaced or given up.
    pub(super) lost: Vec<Value>,
    pub(super) streams: Vec<(Value, Following)>,
    /// The last turn that was answered, to be sent again.
    pub(super) answered: Option<(Value, Value)>,
    has_open_racks: bool,
}

impl<'a> Evening<'a> {
    pub(super) async fn begin(house: &'a House, mut rng: ChaCha8Rng) -> Self {
        let (service, tending) = house.start(rng.random());
        let rules = *["original", "erudit", "scrabble-ru"].choose(&mut rng).unwrap();
        let mut players = vec![json!({"name": "Аня"})];
        for _ in 1..rng.random_range(2..=4) {
            players.push(if rng.random_bool(0.25) { json!({"bot": 1}) } else { json!({}) });
        }
        let setup = json!({
            "rules": rules, "players": players, "hints": true,
            "house_rules": {"strict": rng.random_bool(0.4)},
            "devices": rng.random_bool(0.7), "pause_when_away": rng.random_bool(0.7),
            "points_limit": rng.random_range(10..80),
            "turn_seconds": rng.random_bool(0.6).then_some(10),
            "total_seconds": rng.random_bool(0.2).then_some(60),
        });
        let game = seen(anyone(&service).create_game(request(setup)).await);
        let seats = game["seats"].as_array().unwrap().iter().map(|seat| seat["token"].clone());
        let mut evening = Self {
            tokens: seats.filter(Value::is_string).chain([game["token"].clone()]).collect(),
            games: vec![game["id"].as_str().unwrap().into()],
            host: game["token"].clone(),
            has_open_racks: rules == "original",
            lost: Vec::new(),
            streams: Vec::new(),
            answered: None,
            house,
            rng,
            service,
            tending,
        };
        let invitation = evening.host().await.invite(request(json!({})), Origins::default()).await;
        evening.tokens.push(seen(invitation)["code"].clone());
        evening
    }

    pub(super) async fn viewer(&self, token: &Value) -> Result<Viewer, Error> {
        bearing(&self.service, token).viewer(self.games.last().unwrap()).await
    }

    pub(super) async fn host(&self) -> Viewer {
        self.viewer(&self.host).await.unwrap()
    }

    /// Once the bots and the clock have done what they can.
    pub(super) async fn state(&self) -> Value {
        let owner = self.viewer(&OWNER.into()).await.unwrap();
        // On a paused clock a sleep ends only when every task is idle.
        tokio::time::sleep(std::time::Duration::from_millis(1)).await;
        seen(owner.state())
    }

    /// A token that acts for `seat` and no other.
    pub(super) async fn token_of(&self, seat: &Value) -> Option<Value> {
        for token in self.tokens.iter().filter(|token| **token != self.host) {
            if seen(self.viewer(token).await.unwrap().state())["own_seats"] == json!([seat]) {
                return Some(token.clone());
            }
        }
        None
    }

    pub(super) fn lose(&mut self, token: Value) {
        self.tokens.retain(|other| *other != token);
        self.streams.retain(|(other, _)| *other != token);
        self.lost.push(token);
    }

    pub(super) async fn check_views(&self) {
        let mut seats = Vec::new();
        for token in &self.tokens {
            let view = seen(self.viewer(token).await.unwrap().state());
            checks::privacy(&view, self.has_open_racks);
            assert_eq!(view["is_host"], *token == self.host);
            if *token != self.host {
                seats.extend(view["own_seats"].as_array().unwrap().clone());
            }
        }
        assert!(seats.iter().all(|seat| seats.iter().filter(|it| *it == seat).count() == 1));
        for token in &self.lost {
            assert_eq!(self.viewer(token).await.err().map(|it| it.code()), Some(Code::WrongToken));
        }
    }

    pub(super) async fn restart(&mut self) {
        self.streams.clear();
        self.tending.abort();
        let _ = (&mut self.tending).await;
        (self.service, self.tending) = self.house.start(self.rng.random());
    }

    pub(super) async fn end(self) {
        self.tending.abort();
        for id in &self.games {
            let owner = bearing(&self.service, &OWNER.into()).viewer(id).await;
            owner.unwrap().delete().await.unwrap();
        }
    }
}
