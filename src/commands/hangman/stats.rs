//! `slovoteka hangman stats`

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_hangman::Statistics;
use slovoteka_messages::{Messages, t};
use slovoteka_web::Config;

use crate::console::{Console, Outcome};
use crate::data_dir::DataDirOption;
use crate::hangman::records;

const BAR_WIDTH: u64 = 24;

pub(super) fn run(data_dir: &DataDirOption, console: Console) -> Outcome {
    let database = Config::database_in(&data_dir.resolve(console)?);
    let statistics = match database.try_exists() {
        Ok(false) => Statistics::default(),
        _ => records::consult(&database, None, console)?,
    };
    writeln!(io::stdout(), "{}", report(&statistics, console.messages).join("\n"))?;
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
