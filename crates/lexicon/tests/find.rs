//! Finding words, against a naive reading of each kind of query.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_lexicon::find::{BadQuery, Letters, Pattern, Search};
use slovoteka_lexicon::{Commonness, Entry, WordList};

fn words<'a>(search: &Search, list: &'a WordList) -> Vec<&'a str> {
    search.run(list).iter().map(|entry| entry.word).collect()
}

fn like(pattern: &str) -> Search {
    Search { pattern: Some(Pattern::new(pattern).unwrap()), ..Search::default() }
}

#[test]
fn a_pattern_is_typed_as_a_word_is() {
    let list = WordList::of(["ЕЛЬ", "ЁЖ", "ДОМ", "НЕБО", "НЁБО", "ЙОД", "КТО-ТО"]);
    assert_eq!(words(&like(" не\u{301}бо "), &list), ["НЕБО", "НЁБО"]);
    assert_eq!(words(&like("нё*"), &list), ["НЁБО"]);
    assert_eq!(words(&like("и\u{306}??"), &list), ["ЙОД"]);
    assert_eq!(words(&like("*-*"), &list), ["КТО-ТО"]);
    assert_eq!(words(&like("*"), &list)[..3], ["ДОМ", "ЁЖ", "ЕЛЬ"]);
    assert_eq!(Pattern::new("ёж").unwrap().plain_word().as_deref(), Some("ЁЖ"));
    assert_eq!(Pattern::new("ё?").unwrap().plain_word(), None);
}

#[test]
fn what_is_no_query_is_refused() {
    for typed in ["", " ", "к0т", "к?t", "к.т*", "-", &"а?".repeat(65)] {
        assert_eq!(Pattern::new(typed), Err(BadQuery), "{typed}");
        assert_eq!(Letters::rack(typed), Err(BadQuery), "{typed}");
    }
    assert_eq!(Pattern::new("к *"), Err(BadQuery));
    assert_eq!(Letters::rack("к, о *"), Letters::rack("?КО"));
}

/// Trying every split would take about 10^18 steps.
#[test]
fn many_stars_end() {
    let word = "А".repeat(64);
    let list = WordList::of([word.as_str()]);
    assert!(words(&like(&format!("{}б", "*а".repeat(32))), &list).is_empty());
    assert_eq!(words(&like(&"**а".repeat(32)), &list), [&word]);
}

fn stands_for(typed: char, letter: char) -> bool {
    typed == '?' || typed == letter || (typed, letter) == ('Е', 'Ё')
}

fn naively_matches(pattern: &[char], word: &[char]) -> bool {
    match pattern {
        [] => word.is_empty(),
        ['*', rest @ ..] => (0..=word.len()).any(|cut| naively_matches(rest, &word[cut..])),
        [own, rest @ ..] => {
            !word.is_empty() && stands_for(*own, word[0]) && naively_matches(rest, &word[1..])
        }
    }
}

fn naively_makes(tiles: &[char], word: &[char]) -> bool {
    let [letter, rest @ ..] = word else { return true };
    (0..tiles.len()).any(|at| {
        stands_for(tiles[at], *letter)
            && naively_makes(&[&tiles[..at], &tiles[at + 1..]].concat(), rest)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_search_agrees_with_the_naive_reading(
        entries in prop::collection::vec(("[АЕЁК]{1,6}", 28..33_u8), 40),
        pattern in prop::option::of("([аЕеёК?*]|\\*){1,6}"),
        tiles in prop::option::of("[аАеЁк?]{1,6}"),
        (uses_all, common_only) in any::<(bool, bool)>(),
        shortest in prop::option::of(0..4_usize),
        longest in prop::option::of(2..7_usize),
    ) {
        let list: WordList = (entries.iter())
            .map(|(word, rating)| Entry { word, commonness: Commonness(*rating) })
            .collect();
        let capitals = |text: &str| text.to_uppercase().chars().collect::<Vec<_>>();
        let fits = |entry: &Entry| {
            let word = capitals(entry.word);
            pattern.iter().all(|pattern| naively_matches(&capitals(pattern), &word))
                && tiles.iter().map(|tiles| capitals(tiles)).all(|tiles| {
                    naively_makes(&tiles, &word) && (!uses_all || tiles.len() == word.len())
                })
                && shortest.is_none_or(|least| word.len() >= least)
                && longest.is_none_or(|most| word.len() <= most)
                && (!common_only || entry.commonness.0 >= 30)
        };
        let read = if uses_all { Letters::anagram } else { Letters::rack };
        let search = Search {
            pattern: pattern.as_deref().map(|typed| Pattern::new(typed).unwrap()),
            letters: tiles.as_deref().map(|typed| read(typed).unwrap()),
            shortest,
            longest,
            common_only,
        };
        let mut found = words(&search, &list);
        found.sort_unstable();
        prop_assert_eq!(found, list.iter().filter(fits).map(|entry| entry.word).collect::<Vec<_>>());
    }

    #[test]
    fn no_text_panics(typed in "[\\PC?*\u{301}-]{0,80}|[?*★ ,а\u{301}'-]{0,80}") {
        let (pattern, letters) = (Pattern::new(&typed).ok(), Letters::rack(&typed).ok());
        let list = WordList::of(["А", "КТО-ТО"]);
        Search { pattern, ..Search::default() }.run(&list);
        Search { letters, ..Search::default() }.run(&list);
    }
}
