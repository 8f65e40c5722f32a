//! `slovoteka words find`

use std::num::NonZero;
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use slovoteka_lexicon::WordList;
use slovoteka_lexicon::file::MAX_LETTERS;
use slovoteka_lexicon::find::{BadQuery, Letters, Pattern, Search};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;

use crate::console::{Console, Outcome};

#[derive(clap::Args)]
pub(crate) struct Query {
    #[arg(
        value_name = "PATTERN",
        required_unless_present_any = ["anagram", "rack", "length", "min_length", "max_length", "common"],
    )]
    pattern: Option<String>,
    #[arg(long, value_name = "LETTERS", conflicts_with = "rack")]
    anagram: Option<String>,
    #[arg(long, value_name = "LETTERS")]
    rack: Option<String>,
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["min_length", "max_length"])]
    length: Option<NonZero<usize>>,
    #[arg(long, value_name = "NUMBER")]
    min_length: Option<NonZero<usize>>,
    #[arg(long, value_name = "NUMBER")]
    max_length: Option<NonZero<usize>>,
    #[arg(long)]
    common: bool,
}

impl Query {
    pub(super) fn search(&self, console: Console) -> anyhow::Result<Search> {
        if self.min_length.zip(self.max_length).is_some_and(|(least, most)| least > most) {
            bail!(t!(console.messages, "find-bad-lengths"));
        }
        let anagram = read(self.anagram.as_deref(), Letters::anagram, "find-bad-letters", console)?;
        let rack = read(self.rack.as_deref(), Letters::rack, "find-bad-letters", console)?;
        Ok(Search {
            pattern: read(self.pattern.as_deref(), Pattern::new, "find-bad-pattern", console)?,
            letters: anagram.or(rack),
            shortest: self.length.or(self.min_length).map(NonZero::get),
            longest: self.length.or(self.max_length).map(NonZero::get),
            common_only: self.common,
        })
    }
}

fn read<T>(
    typed: Option<&str>,
    parse: fn(&str) -> Result<T, BadQuery>,
    complaint: &str,
    console: Console,
) -> anyhow::Result<Option<T>> {
    let refusal =
        |text| anyhow!(t!(console.messages, complaint, text = harmless(text), most = MAX_LETTERS));
    typed.map(|text| parse(text).map_err(|_| refusal(text))).transpose()
}

pub(super) fn run(search: &Search, words: &WordList, console: Console) -> Outcome {
    let found = search.run(words);
    if found.is_empty() {
        let is_foreign = !words.alphabet_test()(&search.named_letters());
        console
            .inform(&t!(console.messages, if is_foreign { "find-foreign" } else { "find-none" }));
        return Ok(ExitCode::FAILURE);
    }
    super::list(found.into_iter())
}
