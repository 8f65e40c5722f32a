use serde_json::{Value, json};
use slovoteka_lexicon::{Language, builtin};

use super::{Answer, Client, Events};

/// A game, as the holder of one token reaches it.
#[derive(Clone)]
pub(crate) struct Game {
    client: Client,
    pub(crate) id: String,
    /// The host's token.
    pub(crate) token: String,
    pub(crate) seat_tokens: Vec<String>,
}

impl Game {
    /// The host's side of a new game for two.
    pub(crate) fn new(server: &Client) -> Self {
        let players = json!([{"name": "Аня"}, {"name": "Боря"}]);
        Self::set_up(
            server,
            &json!({"rules": "original", "players": players, "points_limit": null}),
        )
    }

    /// The host's side of a game on own devices, whose `seats` are all free. `more` adds to its setup.
    pub(crate) fn lobby(server: &Client, seats: usize, more: &Value) -> Self {
        let mut setup = json!({"devices": true, "players": vec![json!({}); seats]});
        setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        Self::set_up(server, &setup)
    }

    /// The same, with every seat taken and the tiles dealt.
    pub(crate) fn on_devices(server: &Client, seats: usize, more: &Value) -> Self {
        let mut game = Self::lobby(server, seats, more);
        let guest = game.guest();
        game.seat_tokens =
            (0..seats).map(|seat| guest.sit_down(&format!("P{seat}")).token).collect();
        game.post("/start", &json!({})).json(200);
        game
    }

    /// The side of someone who followed this host's invitation.
    pub(crate) fn guest(&self) -> Self {
        let code = self.post("/invite", &json!({})).json(200)["code"].clone();
        let admitted = self.client.post("/api/join", &json!({"code": code})).json(200);
        assert_eq!(admitted["id"], self.id.as_str());
        self.holding(&admitted["token"])
    }

    pub(crate) fn sit_down(&self, name: &str) -> Self {
        self.holding(&self.post("/seats", &json!({"name": name})).json(201)["token"])
    }

    pub(crate) fn holding(&self, token: &Value) -> Self {
        let token = token.as_str().unwrap();
        Self { token: token.into(), ..self.through(&self.client.bearing(token)) }
    }

    pub(crate) fn set_up(server: &Client, setup: &Value) -> Self {
        let created = server.post("/api/games", setup).json(201);
        let string = |value: &Value| value.as_str().unwrap().to_owned();
        let (token, seats) = (string(&created["token"]), created["seats"].as_array().unwrap());
        let seat_tokens =
            seats.iter().filter_map(|seat| seat["token"].as_str()).map(String::from).collect();
        Self { client: server.bearing(&token), id: string(&created["id"]), token, seat_tokens }
    }

    /// The same game through exactly this client.
    pub(crate) fn through(&self, client: &Client) -> Self {
        Self { client: client.clone(), ..self.clone() }
    }

    /// The host's side on a restarted server.
    pub(crate) fn on(&self, server: &Client) -> Self {
        self.through(&server.bearing(&self.token))
    }

    pub(crate) fn seat(&self, seat: usize) -> Self {
        self.through(&self.client.bearing(&self.seat_tokens[seat]))
    }

    pub(crate) fn path(&self, tail: &str) -> String {
        format!("/api/games/{}{tail}", self.id)
    }

    pub(crate) fn get(&self, tail: &str) -> Answer {
        self.client.get(&self.path(tail))
    }

    pub(crate) fn post(&self, tail: &str, body: &Value) -> Answer {
        self.client.post(&self.path(tail), body)
    }

    pub(crate) fn delete(&self, tail: &str) -> Answer {
        self.client.delete(&self.path(tail))
    }

    pub(crate) fn events(&self) -> Events {
        self.client.events(&self.path("/events"))
    }

    #[track_caller]
    pub(crate) fn state(&self) -> Value {
        self.get("").json(200)
    }

    /// The tiles of whoever is to move.
    pub(crate) fn rack(&self) -> String {
        let state = self.state();
        let seat = state["to_move"].as_u64().unwrap() as usize;
        state["players"][seat]["rack"].as_str().unwrap().into()
    }

    /// The longest built-in word on the rack.
    pub(crate) fn opening(&self) -> &'static str {
        let rack = self.rack();
        let fits = |word: &&str| {
            word.chars().all(|letter| word.matches(letter).count() <= rack.matches(letter).count())
        };
        let words = builtin::words(Language::Russian).iter().map(|entry| entry.word);
        words.filter(fits).max_by_key(|word| word.len()).expect("this seed deals a word")
    }

    pub(crate) fn play(&self, tiles: &Value) -> Answer {
        self.post("/turns", &json!({"version": self.state()["version"], "play": tiles}))
    }

    pub(crate) fn exchange(&self, tiles: &str) -> Answer {
        self.post("/turns", &json!({"version": self.state()["version"], "exchange": tiles}))
    }

    pub(crate) fn finish(&self) -> Answer {
        self.post("/finish", &json!({"version": self.state()["version"]}))
    }
}

/// The tiles of `word`, left to right from a square.
pub(crate) fn across(row: i64, col: i64, word: &str) -> Value {
    let tile = |(letter, col)| json!({"row": row, "col": col, "letter": letter});
    word.chars().zip(col..).map(tile).collect()
}
