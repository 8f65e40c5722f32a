//! `slovoteka selfplay`

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;

use rayon::prelude::*;
use serde_json::json;
use slovoteka_engine::Adviser;
use slovoteka_erudit::{BotLevel, Game, Player, RuleSet, Setup, SetupError};
use slovoteka_lexicon::Language;
use slovoteka_messages::t;

use crate::cli;
use crate::console::{Console, Outcome};
use crate::progress::{self, ThreadsOption};
use crate::rule_source::RulesOption;
use crate::selfplay::{Entrant, EntrantParser, Match, Outsider, Rival, Tally};
use crate::word_source::ListOptions;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "BOT", value_parser = EntrantParser, default_value = "4")]
    first: Entrant,
    #[arg(value_name = "BOT", value_parser = EntrantParser, default_value = "top")]
    second: Entrant,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    source: ListOptions,
    #[arg(long, value_name = "NUMBER", default_value_t = 100)]
    #[arg(value_parser = cli::between(1, 1_000_000_000))]
    games: u32,
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "NUMBER", default_value_t = 1_000)]
    simulations: u32,
    #[arg(long, value_name = "NUMBER", default_value = "30", value_parser = cli::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "NUMBER")]
    points_limit: Option<u32>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let rules = arguments.rules.resolve(console)?;
    let words = arguments.source.open(console)?.for_rules(&rules)?;
    let list = words.list();
    let start = undealt(&rules, arguments.points_limit).map_err(|error| console.failure(&error))?;
    let adviser = Adviser::new(&rules, list);
    adviser.prepare_bots();
    let rivals = [arguments.first, arguments.second].map(|entrant| match entrant {
        Entrant::Bot(strategy) => Rival::Bot(strategy),
        Entrant::Command(command) => Rival::Outsider(Outsider::new(command, arguments.seconds)),
    });
    let Arguments { seed, simulations, .. } = arguments;
    let contest = Match {
        adviser: &adviser,
        list,
        start: &start,
        rivals: &rivals,
        simulations,
        seed,
        console,
    };

    let games = arguments.games.next_multiple_of(2);
    let (bar, tally) = (progress::bar(games.into()), Mutex::new(Tally::default()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.count()).build()?;
    let played = pool.install(|| {
        (0..games).into_par_iter().with_max_len(1).try_for_each(|number| {
            let outcome = contest.play(number)?;
            tally.lock().expect("adding up does not panic").add(&outcome);
            bar.inc(1);
            anyhow::Ok(())
        })
    });
    bar.finish_and_clear();
    played?;

    let (tally, names) = (tally.into_inner()?, rivals.map(|rival| rival.name(console)));
    let report = match arguments.format {
        Format::Text => in_words(&tally, &names, console),
        Format::Json => json!({
            "games": tally.games(),
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "win_rate": tally.win_rate(),
            "interval": tally.interval(),
            "mean_scores": tally.mean_scores(),
            "simulations": simulations,
        })
        .to_string(),
    };
    writeln!(io::stdout(), "{report}")?;
    // Apart from the result, which a seed repeats exactly.
    for (bot, name) in names.iter().enumerate() {
        let [mean, longest] = [tally.mean_thought(bot), tally.longest_thought[bot]]
            .map(|time| decimal(time.as_secs_f64() * 1000.0, console));
        console.inform(&t!(
            console.messages,
            "selfplay-time",
            bot = name,
            mean = mean,
            longest = longest
        ));
    }
    Ok(ExitCode::SUCCESS)
}

fn undealt(rules: &RuleSet, points_limit: Option<u32>) -> Result<Game, SetupError> {
    // The seat's level only says that no person is there to be offered a finish.
    let seat = Player::bot("bot".to_owned().try_into()?, BotLevel::TOP);
    let mut setup = Setup::new(rules.clone(), vec![seat; 2]);
    setup.points_limit = points_limit;
    Game::new(setup)
}

fn decimal(number: f64, console: Console) -> String {
    let text = format!("{number:.1}");
    if console.language() == Language::Russian { text.replace('.', ",") } else { text }
}

fn in_words(tally: &Tally, [first, second]: &[String; 2], console: Console) -> String {
    let [low, high] = tally.interval().map(|end| decimal(end * 100.0, console));
    let [own, other] = tally.mean_scores().map(|score| decimal(score, console));
    t!(
        console.messages,
        "selfplay-result",
        first = first,
        second = second,
        games = tally.games(),
        wins = tally.wins,
        draws = tally.draws,
        losses = tally.losses,
        rate = decimal(tally.win_rate() * 100.0, console),
        low = low,
        high = high,
        own = own,
        other = other
    )
}
