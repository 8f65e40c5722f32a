//! The lists that ship in the binary. Each is unpacked when it is first needed.

use std::sync::LazyLock;

use crate::{Commonness, Entry, Language, WordList};

/// Where the built-in data comes from and under which licences, in Markdown.
pub const CREDITS: &str = include_str!("../data/CREDITS.md");

/// The words that Erudit accepts.
pub fn words(_language: Language) -> &'static WordList {
    static RUSSIAN: LazyLock<WordList> = LazyLock::new(|| unpack(include_str!("../data/ru.tsv")));
    &RUSSIAN
}

/// The words that Hangman picks from: nouns that a schoolchild knows.
pub fn secrets(_language: Language) -> &'static WordList {
    static RUSSIAN: LazyLock<WordList> =
        LazyLock::new(|| unpack(include_str!("../data/ru-secrets.tsv")));
    &RUSSIAN
}

fn unpack(table: &str) -> WordList {
    table
        .lines()
        .map(|line| {
            let (word, number) = line.split_once('\t').expect("a built-in line has two cells");
            Entry { word, commonness: Commonness(number.parse().expect("commonness is a number")) }
        })
        .collect()
}
