//! `slovoteka hangman`

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_hangman::Dealer;
use slovoteka_lexicon::builtin;
use slovoteka_messages::t;

use crate::console::{Console, Outcome};
use crate::hangman::{interactive, piped, terminal};
use crate::word_source::{self, WordsOption};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: WordsOption,
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    seed: Option<u64>,
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let source = arguments.source.for_hangman(console);
    let words = word_source::load(&source, builtin::secrets, console)?;
    let random = ChaCha8Rng::seed_from_u64(arguments.seed.unwrap_or_else(rand::random));
    let mut rounds = Dealer::new(&words.list, random);
    let first = rounds.next().expect("a loaded list has a word");
    if !terminal::is_available() {
        return piped::play(first, console.messages);
    }
    // The game's screen covers the warnings until it ends.
    let greeting =
        (words.skipped > 0).then(|| t!(console.messages, "hangman-skipped", count = words.skipped));
    interactive::play(first, rounds, greeting, console.messages)
}
