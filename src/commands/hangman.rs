//! `slovoteka hangman`

mod solve;
mod stats;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use slovoteka_hangman::{Level, Mode};
use slovoteka_lexicon::WordSource;
use slovoteka_messages::t;

use crate::cli::USAGE_FAILURE;
use crate::console::{Console, Outcome};
use crate::data_dir::DataDirOption;
use crate::hangman::game::{Game, Secrets};
use crate::hangman::pictures::Picture;
use crate::hangman::records::{self, Recorder};
use crate::hangman::{interactive, piped, terminal};
use crate::word_source::{self, Lists, WordsOption};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    source: WordsOption,
    #[arg(long, value_name = "LEVEL", value_parser = levels())]
    level: Option<Level>,
    #[arg(long, conflicts_with_all = ["level", "seed", "evil"])]
    daily: bool,
    #[arg(long)]
    evil: bool,
    #[arg(long, conflicts_with_all = ["words", "level", "seed", "daily", "evil"])]
    friend: bool,
    #[arg(long)]
    gentle: bool,
    #[arg(long)]
    hints: bool,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    data_dir: DataDirOption,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Stats(DataDirOption),
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::code))
        .try_map(|code| Level::ALL.into_iter().find(|level| level.code() == code).ok_or(code))
}

impl Arguments {
    fn has_options(&self) -> bool {
        let flags = [self.daily, self.evil, self.friend, self.gentle, self.hints, self.explain];
        flags.contains(&true)
            || self.source.words.is_some()
            || self.level.is_some()
            || self.seed.is_some()
            || self.data_dir.named().is_some()
    }

    fn mode(&self) -> Mode {
        if self.daily {
            Mode::Daily(records::today())
        } else if self.evil {
            Mode::Evil
        } else if self.friend {
            Mode::Friend
        } else {
            Mode::Random(self.level)
        }
    }
}

pub(crate) fn run(mut arguments: Arguments, console: Console) -> Outcome {
    match arguments.command.take() {
        None => play(arguments, console),
        // Clap's own check would refuse `--lang` in that place too.
        Some(_) if arguments.has_options() => {
            console.complain(&t!(console.messages, "hangman-options-first"));
            Ok(USAGE_FAILURE.into())
        }
        Some(Command::Solve(arguments)) => solve::run(arguments, console),
        Some(Command::Stats(data_dir)) => stats::run(&data_dir, console),
    }
}

fn play(arguments: Arguments, console: Console) -> Outcome {
    let (mode, messages) = (arguments.mode(), console.messages);
    let builtin = Some(WordSource::Builtin(console.language()));
    let named = if mode == Mode::Friend { builtin } else { arguments.source.words };
    // No trouble with the database holds a game up. It is told once, when a result is not saved.
    let house = word_source::house(&arguments.data_dir, console).unwrap_or_default();
    let pool = Lists::new(named, house, console).secrets(mode)?;
    let (words, seed) = (pool.words(), arguments.seed.unwrap_or_else(rand::random));
    let secrets = match mode {
        Mode::Friend => Secrets::Typed,
        _ => Secrets::Dealt(pool.deal(mode, seed).map_err(|error| console.failure(&error))?),
    };
    let game = Game {
        mode,
        pool: pool.list(),
        own_list: matches!(words.source(), WordSource::File(_)).then(|| words.list()),
        picture: Picture::new(arguments.gentle),
        takes_hints: arguments.hints,
        explains: arguments.explain,
        messages,
    };
    let recorder = Recorder::new(arguments.data_dir, console);
    if !terminal::is_available() {
        return piped::play(&game, secrets, recorder);
    }
    // The game's screen covers the warnings until it ends.
    let greeting = words.skipped().map(|it| t!(messages, "hangman-skipped", count = it.total));
    interactive::play(&game, secrets, recorder, greeting)
}
