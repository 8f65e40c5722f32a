//! Saving results on the side, so that no trouble with the database holds a game up.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Context;
use slovoteka_erudit::Name;
use slovoteka_hangman::{Date, Finished, Mode, Round, Statistics};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_store::{Scorer, Store, StoreError};
use slovoteka_web::Config;

use crate::console::Console;
use crate::data_dir::{DataDirOption, store_failure};
use crate::home::wait_for;

/// How long after the end of its last round the program may stay to save it.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The `--player` option.
#[derive(clap::Args)]
pub(crate) struct PlayerOption {
    #[arg(long, value_name = "NAME", value_parser = |typed: &str| Name::try_from(typed.to_owned()))]
    player: Option<Name>,
}

impl PlayerOption {
    pub(crate) fn is_named(&self) -> bool {
        self.player.is_some()
    }

    pub(crate) fn scorer(&self) -> Scorer {
        Scorer::at_home(self.player.as_ref().map(Name::as_str))
    }
}

/// What `ask` learns from `database`.
pub(crate) fn consult<T>(
    database: &Path,
    console: Console,
    ask: impl AsyncFnOnce(&Store) -> Result<T, StoreError>,
) -> anyhow::Result<T> {
    let outcome = wait_for(async { ask(&Store::open(database)?).await });
    outcome.map_err(|error| store_failure(&error, database, console))
}

fn save(
    data_dir: &DataDirOption,
    scorer: Scorer,
    result: Finished,
    console: Console,
) -> anyhow::Result<Statistics> {
    let folder = data_dir.resolve(console)?;
    fs::create_dir_all(&folder).with_context(|| {
        t!(console.messages, "hangman-bad-folder", path = harmless(&folder.to_string_lossy()))
    })?;
    consult(&Config::database_in(&folder), console, async |store| {
        store.add_hangman_result_for(scorer.clone(), result).await?;
        store.hangman_statistics_of(scorer, today()).await
    })
}

struct Saving {
    outcome: Receiver<anyhow::Result<Statistics>>,
    mode: Mode,
    deadline: Instant,
}

/// It touches no file until a round ends.
pub(crate) struct Recorder {
    data_dir: DataDirOption,
    scorer: Scorer,
    console: Console,
    saving: Option<Saving>,
    streak: Option<String>,
    trouble: Option<String>,
}

impl Recorder {
    pub(crate) fn new(data_dir: DataDirOption, scorer: Scorer, console: Console) -> Self {
        Self { data_dir, scorer, console, saving: None, streak: None, trouble: None }
    }

    /// Starts saving `round`, if it has ended.
    pub(super) fn add(&mut self, round: &Round, mode: Mode) {
        let Some(result) = Finished::of(round, mode) else { return };
        let (earlier, data_dir, scorer, console) =
            (self.saving.take(), self.data_dir.clone(), self.scorer.clone(), self.console);
        let (sender, outcome) = mpsc::channel();
        // A thread that cannot start drops the sender, which is reported like any other failure.
        let _ = thread::Builder::new().spawn(move || {
            // Streaks depend on the order.
            let earlier = earlier.and_then(|saving| saving.outcome.recv().ok()).transpose();
            let saved = save(&data_dir, scorer, result, console);
            let _ = sender.send(earlier.and(saved));
        });
        self.saving = Some(Saving { outcome, mode, deadline: Instant::now() + PATIENCE });
        self.streak = None;
    }

    pub(super) fn is_busy(&mut self) -> bool {
        self.wait(Duration::ZERO);
        self.saving.is_some()
    }

    /// The streak after the last round, once that is saved.
    pub(super) fn streak(&self) -> Option<&str> {
        self.streak.as_deref()
    }

    /// Tells the streak, or warns once of whatever went wrong.
    pub(super) fn finish(mut self) {
        if let Some(saving) = &self.saving {
            self.wait(saving.deadline.saturating_duration_since(Instant::now()));
        }
        let messages = self.console.messages;
        let unanswered = self.saving.map(|_| t!(messages, "hangman-database-busy"));
        if let Some(reason) = self.trouble.or(unanswered) {
            self.console.warn(&t!(messages, "hangman-not-saved", reason = reason));
        } else if let Some(streak) = self.streak {
            self.console.inform(&streak);
        }
    }

    fn wait(&mut self, time: Duration) {
        let (Some(saving), messages) = (&self.saving, self.console.messages) else { return };
        match saving.outcome.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => return,
            Err(RecvTimeoutError::Disconnected) => {
                self.trouble = Some(t!(messages, "hangman-database-busy"));
            }
            Ok(Err(error)) => self.trouble = Some(error.to_string()),
            Ok(Ok(statistics)) => {
                let (key, streak) = match saving.mode {
                    Mode::Daily(_) => ("hangman-day-streak", statistics.days),
                    _ => ("hangman-streak", statistics.rounds),
                };
                self.streak = Some(t!(messages, key, current = streak.current, best = streak.best));
            }
        }
        self.saving = None;
    }
}
