//! What people do.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::checks::{Done, items};
use super::evening::Evening;
use crate::tests::{bearing, request, seen};
use crate::view::Origins;
use crate::{Code, Error};

/// Whether it was done. A refusal must be one that a player can understand.
fn is_done<T>(answer: Result<T, Error>) -> bool {
    let code = answer.err().map(|error| error.code());
    assert!(!matches!(code, Some(Code::Internal | Code::Storage | Code::Malformed)), "{code:?}");
    code.is_none()
}

impl Evening<'_> {
    pub(super) async fn step(&mut self, now: &Value) -> Done {
        let token = self.tokens.choose(&mut self.rng).unwrap().clone();
        let viewer = self.viewer(&token).await.unwrap();
        let own_seats = seen(viewer.state())["own_seats"].clone();
        let seat = json!({"seat": self.rng.random_range(0..items(&now["players"]).len())});
        let (version, coin) = (&now["version"], self.rng.random_bool(0.7));
        let is_waiting = now["started"] == false || now["finished"] == true;
        match self.rng.random_range(0..if is_waiting { 140 } else { 100 }) {
            0..25 => return self.take_turn(now).await,
            25..29 => self.retry().await,
            29..37 => {
                let ask =
                    *["words", "appeal", "take_back", "finish"].choose(&mut self.rng).unwrap();
                let play = self.some_tiles(&seen(viewer.state()));
                let poll = json!({"version": version, "ask": ask, "play": play});
                if is_done(viewer.ask(request(poll)).await) {
                    return Done::Agreed { seats: own_seats, ask: ask.into() };
                }
            }
            37..50 => {
                let vote = json!({"poll": now["poll"]["id"].as_u64().unwrap_or(0), "agree": coin});
                if is_done(viewer.vote(request(vote)).await) && coin {
                    return Done::Agreed { seats: own_seats, ask: now["poll"]["ask"].clone() };
                }
            }
            50..58 => {
                tokio::time::sleep(Duration::from_millis(self.rng.random_range(1..25_000))).await;
                return Done::Waited;
            }
            58..68 => self.streams.push((token, viewer.follow())),
            68..71 => self.streams.retain(|(other, _)| coin && *other != token),
            71..74 => drop(is_done(viewer.pause(request(json!({"paused": !coin}))).await)),
            74..77 => {
                let holder = self.token_of(&seat["seat"]).await;
                if is_done(viewer.free_seat(request(seat)).await) {
                    self.lose(holder.unwrap());
                }
            }
            77..82 => {
                let fate = *["skip", "remove", "bot"].choose(&mut self.rng).unwrap();
                let body = request(json!({"do": fate, "level": 1}));
                if is_done(viewer.settle_seat(request(seat), body).await) && fate == "remove" {
                    return Done::Left;
                }
            }
            82 if is_done(viewer.resign(request(seat.clone())).await) => return Done::Left,
            83 if is_done(viewer.finish(request(json!({"version": version}))).await) => {
                return Done::Finished;
            }
            84..87 => {
                drop(viewer);
                self.restart().await;
                return Done::Restarted;
            }
            87..89 => drop(is_done(viewer.take_hint(request(json!({"version": version}))).await)),
            89..91 => self.relink(coin.then_some(seat)).await,
            91..95 => return self.move_it_on(now).await,
            95..98 | 100..120 => {
                if let Ok(seated) = viewer.sit_down(request(json!({"name": "Боря"}))).await {
                    self.tokens.push(json!(seated)["token"].clone());
                }
            }
            120..130 => drop(is_done(self.host().await.start().await)),
            _ => {
                if let Ok(next) = viewer.rematch(request(json!({}))).await {
                    self.games.push(json!(next)["id"].as_str().unwrap().into());
                    (self.streams, self.answered) = (Vec::new(), None);
                }
            }
        }
        Done::Other
    }

    /// Two tiles at the centre, or one beside those on the board.
    fn some_tiles(&mut self, view: &Value) -> Value {
        let rack = view["players"][view["to_move"].as_u64().unwrap() as usize]["rack"].as_str();
        let rack: Vec<char> = rack.unwrap_or("АА").replace('?', "а").chars().collect();
        let rows = items(&view["board"]).iter().enumerate();
        let taken: Vec<_> = rows
            .flat_map(|(row, text)| {
                let squares = text.as_str().unwrap().chars().enumerate();
                squares.filter(|(_, it)| *it != '.').map(move |(col, _)| (row, col))
            })
            .collect();
        let squares = match taken.choose(&mut self.rng) {
            None => vec![(7, 7), (7, 8)],
            Some(&(row, col)) if self.rng.random() => vec![(row + 1, col)],
            Some(&(row, col)) => vec![(row, col + 1)],
        };
        let tiles = squares.into_iter().zip(rack.sample(&mut self.rng, 2));
        tiles
            .map(|((row, col), letter)| json!({"row": row, "col": col, "letter": letter}))
            .collect()
    }

    async fn take_turn(&mut self, now: &Value) -> Done {
        let Some(token) = self.token_of(&now["to_move"]).await else { return Done::Other };
        let viewer = self.viewer(&token).await.unwrap();
        let view = seen(viewer.state());
        let rack = view["players"][view["to_move"].as_u64().unwrap() as usize]["rack"].as_str();
        let turn = match self.rng.random_range(0..6) {
            0 => json!({"version": now["version"], "exchange": ""}),
            1 => json!({"version": now["version"], "exchange": rack}),
            _ => json!({"version": now["version"], "play": self.some_tiles(&view)}),
        };
        if !is_done(viewer.take_turn(request(turn.clone())).await) {
            return Done::Other;
        }
        self.answered = Some((token, turn));
        Done::Turn
    }

    async fn retry(&self) {
        if let Some((token, turn)) = &self.answered
            && let Ok(viewer) = self.viewer(token).await
        {
            assert!(!is_done(viewer.take_turn(request(turn.clone())).await));
        }
    }

    /// Sometimes from the game before, which the host may still have open.
    async fn relink(&mut self, seat: Option<Value>) {
        let id = self.games.iter().rev().take(2).collect::<Vec<_>>();
        let id = id.choose(&mut self.rng).unwrap();
        let Ok(host) = bearing(&self.service, &self.host).viewer(id).await else { return };
        let mut old = seat.is_none().then(|| self.host.clone());
        for token in self.tokens.iter().filter(|token| **token != self.host) {
            let view = bearing(&self.service, token).viewer(id).await.map(|it| seen(it.state()));
            let own = seat.as_ref().map(|seat| json!([seat["seat"]]));
            if view.is_ok_and(|view| own.is_some_and(|own| view["own_seats"] == own)) {
                old = Some(token.clone());
            }
        }
        let Some(old) = old else { return };
        let new = seen(host.relink(seat.map(request), Origins::default()).await)["token"].clone();
        if old == self.host {
            self.host = new.clone();
        }
        self.lose(old);
        self.tokens.push(new);
    }

    /// What a table that wants to play on would do, short of ending the game. It must work.
    async fn move_it_on(&mut self, now: &Value) -> Done {
        if now["started"] == false || now["finished"] == true {
            return Done::Other;
        }
        let host = self.host().await;
        for _ in 0..2 {
            is_done(host.pause(request(json!({"paused": false}))).await);
        }
        if now["poll"].is_object() && now["poll"]["declined_by"].is_null() {
            let asker = self.token_of(&now["poll"]["asker"]).await.unwrap();
            let vote = json!({"poll": now["poll"]["id"], "agree": false});
            is_done(self.viewer(&asker).await.unwrap().vote(request(vote)).await);
        }
        let seat = request(json!({"seat": now["to_move"]}));
        is_done(host.settle_seat(seat, request(json!({"do": "bot", "level": 1}))).await);
        if let Some(token) = self.token_of(&now["to_move"]).await {
            let mover = self.viewer(&token).await.unwrap();
            let pass = json!({"version": seen(mover.state())["version"], "exchange": ""});
            seen(mover.take_turn(request(pass)).await);
            return Done::Turn;
        }
        for token in self.tokens.clone() {
            let stream = self.viewer(&token).await.unwrap().follow();
            self.streams.push((token, stream));
        }
        assert!(items(&self.state().await["turns"]).len() > items(&now["turns"]).len(), "{now}");
        Done::Other
    }
}
