//! One game as a file, under any rules. This is a stored format: only add to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Action, Event, EventKind, Game, Play, Question, Refusal, Setup, measure};
use slovoteka_lexicon::{Language, WordSource, file};
use slovoteka_messages::t;
use slovoteka_store::{ClockReading, Hosting, Role};

use super::Created;
use super::viewer::{Viewer, permit};
use crate::error::{Code, Error, Result, file_name};
use crate::tables::{Clock, MAX_EVENTS, Past};
use crate::words::lines;
use crate::{Caller, Lane};

const VERSION: u32 = 1;
/// Far above any real score, and far below where a sum of scores would overflow.
const MAX_POINTS: u64 = 1 << 40;

/// It has no seed, so it tells nothing of the draws to come.
#[derive(Serialize, Deserialize)]
struct GameFile {
    slovoteka_game: u32,
    setup: Setup,
    turn_seconds: Option<u32>,
    #[serde(default)]
    total_seconds: Option<u32>,
    #[serde(default)]
    clocks: ClockReading,
    played_ms: u32,
    words: FileWords,
    events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FileWords {
    /// A language's code.
    Builtin(String),
    /// The `words` are a word a line.
    Own { name: String, words: String },
}

#[derive(Deserialize)]
struct Versioned {
    slovoteka_game: u32,
}

fn refusal(key: &'static str) -> Error {
    Error::worded(Code::BadGameFile, move |messages| t!(messages, key))
}

impl GameFile {
    fn read(bytes: &[u8]) -> Result<Self> {
        let text = file::decode(bytes).map_err(|_| refusal("game-file-damaged"))?;
        if serde_json::from_str(&text).is_ok_and(|it: Versioned| it.slovoteka_game > VERSION) {
            return Err(refusal("game-file-newer"));
        }
        let mut read: Self =
            serde_json::from_str(&text).map_err(|_| refusal("game-file-damaged"))?;
        read.check().ok_or_else(|| refusal("game-file-damaged"))?;
        Ok(read)
    }

    /// Replay trusts its events, which here anyone may have written.
    fn check(&mut self) -> Option<()> {
        let fits = self.events.len() <= MAX_EVENTS as usize + Setup::PLAYERS.end()
            && self.total_seconds.is_none_or(|seconds| Clock::TOTAL_SECONDS.contains(&seconds))
            && self.clocks.seats_ms.iter().all(|&spent| spent < MAX_POINTS)
            && self.turn_seconds.is_none_or(|seconds| Clock::SECONDS.contains(&seconds));
        let mut game = Game::new(self.setup.clone()).ok().filter(|_| fits)?;
        for event in &self.events {
            game = is_sound(event, &game).then(|| game.apply(event).ok())??;
            game.racks().iter().all(|rack| rack.len() <= game.rules().rack_size()).then_some(())?;
        }
        if let FileWords::Own { words, .. } = &mut self.words {
            *words = lines(&file::parse(words.as_bytes()).ok()?.list);
        }
        game.is_started().then_some(())
    }
}

/// Whether the rules would have scored the event's tiles as it does, and its seats are the game's.
fn is_sound(event: &Event, game: &Game) -> bool {
    let is_scored_so = |play: &Play, rack| {
        let shape = |play: &Play| {
            let words =
                play.words.iter().map(|it| (it.start, it.letters.clone(), it.factor, it.points));
            (play.points, play.bonus, Vec::from_iter(words))
        };
        measure(game.rules(), game.board(), rack, &play.tiles)
            .is_ok_and(|own| shape(&own) == shape(play))
    };
    let rack = &game.racks()[game.to_move()];
    let is_possible = match &event.act {
        EventKind::Moved { action: Action::Play(play) | Action::Misplay(play), .. }
        | EventKind::Asked { question: Question::Words(play), .. }
        | EventKind::Hinted(Some(play))
        | EventKind::Advised { play: Some(play), .. } => is_scored_so(play, rack),
        EventKind::Asked { question: Question::Appeal(play), .. } => {
            game.turns().next_back().is_some_and(|turn| is_scored_so(play, &turn.rack))
        }
        EventKind::Agreed(seat) | EventKind::Declined(seat) => game.seat(*seat).is_some(),
        _ => true,
    };
    let fit = |points: &Vec<i64>| {
        points.len() <= game.players().len()
            && points.iter().all(|it| it.unsigned_abs() < MAX_POINTS)
    };
    is_possible && event.ending.iter().all(|end| fit(&end.adjustments) && fit(&end.penalties))
}

impl Viewer {
    /// The game as a file with every rack in it, and a name for that file. Until the game has ended,
    /// that is for the owner and for the host of a game at one screen.
    pub async fn save_file(&self) -> Result<(String, String)> {
        let now = self.table.snapshot();
        let is_sole_host = self.role(&now)? == Role::Host && !now.hosting.devices;
        permit(now.game.is_over() || is_sole_host || self.caller.is_owner())?;
        if !now.game.is_started() {
            return Err(Refusal::NotStarted.into());
        }
        let mut events = self.caller.service.store()?.game_events(&self.table.id).await?;
        events.truncate(now.game.version() as usize);
        let words = match (now.words.builtin(), now.words.source()) {
            (None, WordSource::File(path)) => FileWords::Own {
                name: file_name(path).to_string_lossy().into(),
                words: lines(now.words.plain_list()),
            },
            (language, _) => FileWords::Builtin(language.unwrap_or_default().code().into()),
        };
        let file = GameFile {
            slovoteka_game: VERSION,
            setup: now.game.setup().clone(),
            turn_seconds: now.hosting.turn_seconds,
            total_seconds: now.hosting.total_seconds,
            clocks: now.clock.map(|clock| clock.reading(self.table.now())).unwrap_or_default(),
            played_ms: self.table.played().as_millis().try_into().unwrap_or(u32::MAX),
            words,
            events,
        };
        let text = serde_json::to_string(&file).or(Err(Code::Internal))?;
        Ok((text, format!("slovoteka-{}.json", self.table.id)))
    }
}

impl Caller {
    /// Makes a game at one screen of a saved one, which goes on where that was.
    pub async fn open_file(&self, bytes: Vec<u8>) -> Result<Created> {
        let service = &self.service;
        let file = service.home().compute(Lane::Lists, move || GameFile::read(&bytes)).await??;
        let words = match file.words {
            FileWords::Builtin(code) => {
                let language =
                    Language::from_code(&code).ok_or_else(|| refusal("game-file-newer"))?;
                service.lists().built_in(language).await?
            }
            FileWords::Own { name, words } => {
                service.lists().uploaded(&service.store_list(&name, words, false).await?.id).await?
            }
        };
        let mut hosting = Hosting::default();
        (hosting.turn_seconds, hosting.total_seconds) = (file.turn_seconds, file.total_seconds);
        hosting.pause_when_away = true;
        let past = Past {
            events: file.events,
            played: Duration::from_millis(file.played_ms.into()),
            clocks: file.clocks,
        };
        self.host(Game::new(file.setup)?, past, hosting, words, Vec::new()).await
    }
}
