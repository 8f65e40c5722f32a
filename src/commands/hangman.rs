//! `slovoteka hangman`

mod solve;
mod stats;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use slovoteka_hangman::{Level, Mode};
use slovoteka_lexicon::WordSource;
use slovoteka_lexicon::file::{Omission, Omitted, Skipped};
use slovoteka_lexicon::themes::Theme;
use slovoteka_messages::{Describe, t};

use crate::cli::USAGE_FAILURE;
use crate::console::{Console, Outcome};
use crate::data_dir::DataDirOption;
use crate::hangman::game::{Game, Secrets};
use crate::hangman::pictures::Picture;
use crate::hangman::records::{self, PlayerOption, Recorder};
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
    #[arg(long, value_name = "THEME", value_parser = themes())]
    #[arg(conflicts_with_all = ["daily", "evil", "friend"])]
    theme: Option<Theme>,
    #[arg(long, conflicts_with_all = ["evil", "friend"])]
    clues: bool,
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
    player: PlayerOption,
    #[command(flatten)]
    data_dir: DataDirOption,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Stats(stats::Arguments),
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::code))
        .try_map(|code| Level::ALL.into_iter().find(|level| level.code() == code).ok_or(code))
}

fn themes() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::all().map(Theme::code))
        .try_map(|code| Theme::from_code(&code).ok_or(code))
}

impl Arguments {
    fn has_options(&self) -> bool {
        let flags = [self.daily, self.evil, self.friend, self.gentle, self.hints, self.explain];
        flags.contains(&true)
            || self.source.words.is_some()
            || self.clues
            || self.level.is_some()
            || self.theme.is_some()
            || self.player.is_named()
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
        Some(Command::Stats(arguments)) => stats::run(&arguments, console),
    }
}

fn play(arguments: Arguments, console: Console) -> Outcome {
    let (mode, messages) = (arguments.mode(), console.messages);
    let builtin = Some(WordSource::Builtin(console.language()));
    let named = if mode == Mode::Friend { builtin } else { arguments.source.words };
    // No trouble with the database holds a game up. It is told once, when a result is not saved.
    let house = word_source::house(&arguments.data_dir, console).unwrap_or_default();
    let lists = Lists::new(named, house, console);
    let pool = match arguments.theme {
        Some(theme) => lists.themed_secrets(arguments.level, theme)?,
        None => lists.secrets(mode)?,
    };
    let gives_clues = arguments.clues || arguments.theme.is_some() || pool.words().has_clues();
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
        seed,
        gives_clues,
        takes_hints: arguments.hints || gives_clues,
        explains: arguments.explain,
        messages,
    };
    let recorder = Recorder::new(arguments.data_dir, arguments.player.scorer(), console);
    if !terminal::is_available() {
        return piped::play(&game, secrets, recorder);
    }
    // The game's screen covers the warnings until it ends.
    let greeting = words.skipped().and_then(|skipped| short_warning(skipped, console));
    interactive::play(&game, secrets, recorder, greeting)
}

/// Only what may have cost the list a word.
fn short_warning(skipped: &Skipped, console: Console) -> Option<String> {
    if skipped.total > 0 {
        return Some(t!(console.messages, "hangman-skipped", count = skipped.total));
    }
    let is_guess = |it: &&Omission| matches!(it.kind, Omitted::Title | Omitted::Header);
    skipped.omissions.iter().find(is_guess).map(|it| it.describe(console.language()))
}
