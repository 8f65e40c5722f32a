//! Which files each part of the program speaks from. A key stands in one file only.

use crate::{Catalog, Source, source};

const HANGMAN_NEWS: Source = source!("hangman-news");
const JUDGEMENT: Source = source!("judgement");
const MEANING_SOURCES: Source = source!("meaning-sources");
const OUTCOME: Source = source!("outcome");
const REVIEW_FLAGS: Source = source!("review-flags");

/// What the service and the pages say.
pub static PLAY: Catalog = Catalog::new(&[
    source!("app"),
    source!("bots"),
    source!("breaks"),
    source!("classes"),
    source!("common"),
    source!("errors"),
    source!("feel"),
    source!("files"),
    source!("finder"),
    source!("games"),
    source!("hangman"),
    HANGMAN_NEWS,
    source!("house-words"),
    source!("join"),
    JUDGEMENT,
    MEANING_SOURCES,
    source!("meanings"),
    source!("menu"),
    source!("offline"),
    OUTCOME,
    source!("players"),
    source!("pupil"),
    source!("puzzles"),
    source!("review"),
    REVIEW_FLAGS,
    source!("rules"),
    source!("setup"),
    source!("table"),
]);

/// What the commands say. It stands apart so that a command parses no page's sentences to start.
pub static TERMINAL: Catalog = Catalog::new(&[
    source!("lines"),
    source!("terminal/backup"),
    source!("terminal/cli"),
    source!("terminal/hangman"),
    HANGMAN_NEWS,
    JUDGEMENT,
    MEANING_SOURCES,
    source!("terminal/moves"),
    OUTCOME,
    source!("terminal/review"),
    REVIEW_FLAGS,
    source!("terminal/selfplay"),
    source!("terminal/serve"),
    source!("terminal/words"),
]);

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{dictionary, erudit, gcg, rules, words};

    #[test]
    fn translations_agree_and_no_key_stands_twice() {
        let catalogs = [
            &PLAY,
            &TERMINAL,
            &dictionary::CATALOG,
            &erudit::CATALOG,
            &gcg::CATALOG,
            &rules::CATALOG,
            &words::CATALOG,
        ];
        let files: BTreeMap<_, _> =
            catalogs.iter().flat_map(|it| it.sources).map(|&file| (file.name, file)).collect();
        let whole = Catalog::new(Vec::from_iter(files.into_values()).leak());
        assert_eq!(whole.faults(), [""; 0]);
    }
}
