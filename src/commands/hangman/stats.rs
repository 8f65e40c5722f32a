//! `slovoteka hangman stats`

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_hangman::Statistics;
use slovoteka_messages::{Messages, t};
use slovoteka_web::Config;

use crate::console::{Console, Outcome};
use crate::data_dir::DataDirOption;
use crate::hangman::records::{self, PlayerOption};

const BAR_WIDTH: u64 = 24;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    player: PlayerOption,
    #[command(flatten)]
    data_dir: DataDirOption,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let database = Config::database_in(&arguments.data_dir.resolve(console)?);
    let (own, everyone) = match database.try_exists() {
        Ok(false) => Default::default(),
        _ => records::consult(&database, console, async |store| {
            let own = store.hangman_statistics_of(arguments.player.scorer(), records::today());
            Ok((own.await?, store.hangman_statistics(records::today()).await?))
        })?,
    };
    let mut lines = report(&own, console.messages);
    let Statistics { played, won, .. } = everyone;
    if played > own.played {
        let total = t!(console.messages, "hangman-everyone", played = played, won = won);
        lines.extend([String::new(), total]);
    }
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

fn report(statistics: &Statistics, messages: Messages) -> Vec<String> {
    let &Statistics { played, won, wins_by_misses, rounds, days, .. } = statistics;
    let Some(percent) = (u64::from(won) * 100).checked_div(played.into()) else {
        return vec![t!(messages, "stats-none")];
    };
    let mut lines = vec![
        t!(messages, "stats-played", played = played, won = won, percent = percent),
        t!(messages, "hangman-streak", current = rounds.current, best = rounds.best),
        t!(messages, "hangman-day-streak", current = days.current, best = days.best),
    ];
    if let Some(most @ 1..) = wins_by_misses.into_iter().max() {
        lines.extend([String::new(), t!(messages, "stats-by-misses")]);
        lines.extend(wins_by_misses.into_iter().enumerate().map(|(misses, wins)| {
            let bar = "█".repeat((u64::from(wins) * BAR_WIDTH).div_ceil(most.into()) as usize);
            format!("{misses} │{bar} {wins}")
        }));
    }
    lines
}
