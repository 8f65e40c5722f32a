//! Levels, the word of the day, evil mode, the solver and statistics.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_hangman::{
    BadReply, Clues, Date, Finished, Hideout, Level, MISSES_ALLOWED, Mode, Round, Solver,
    Statistics, Status, Streak, Tally, word_of_the_day,
};
use slovoteka_lexicon::{Language, WordList, builtin, themes};

fn fold(text: &str) -> String {
    text.replace('Ё', "Е").replace('Й', "И")
}

fn places(word: &str, letter: char) -> Vec<usize> {
    let letter = fold(&letter.to_string());
    fold(word)
        .chars()
        .enumerate()
        .filter(|(_, own)| letter.contains(*own))
        .map(|(at, _)| at)
        .collect()
}

fn day(number: i8) -> Date {
    Date::constant(2026, 3, number)
}

/// The misses on each of `words` of a guesser who knows them all, and takes the letter that most of
/// those that still fit have.
fn misses_of_one_who_knows(words: &[&str], tried: &str) -> usize {
    let mut counts = HashMap::new();
    for word in words {
        let letters: HashSet<_> = fold(word).chars().filter(|&it| !tried.contains(it)).collect();
        letters.into_iter().for_each(|letter| *counts.entry(letter).or_insert(0) += 1);
    }
    let best = counts.into_iter().max_by_key(|&(letter, count)| (count, letter));
    let Some((letter, count)) = best.filter(|_| words.len() > 1) else { return 0 };
    let mut groups = HashMap::<_, Vec<_>>::new();
    words.iter().for_each(|&word| groups.entry(places(word, letter)).or_default().push(word));
    let tried = format!("{tried}{letter}");
    let later = groups.values().map(|group| misses_of_one_who_knows(group, &tried));
    words.len() - count + later.sum::<usize>()
}

/// Run with `--nocapture` for the figures.
#[test]
fn the_built_in_levels_differ_for_a_guesser_that_knows_their_words_and_sees_the_theme() {
    for &language in Language::ALL {
        let levels = Level::ALL.map(|level| level.builtin_words(language));
        let means = levels.each_ref().map(|words| {
            let mut alike = HashMap::<_, Vec<_>>::new();
            for word in words.iter().map(|entry| entry.word) {
                let theme = themes::look_up(word, language).map(|themed| themed.theme);
                alike.entry((theme, word.chars().count())).or_default().push(word);
            }
            let misses = alike.values().map(|group| misses_of_one_who_knows(group, ""));
            misses.sum::<usize>() as f64 / words.len() as f64
        });
        let sizes = levels.each_ref().map(WordList::len);
        println!("{language:?}: {sizes:?} words, {means:.2?} misses");
        assert_eq!(sizes.iter().sum::<usize>(), builtin::secrets(language).len());
        assert!(2.0 * means[0].max(means[1]) < means[2], "{means:?}");
    }
}

/// Run with `--nocapture` for the figures.
#[test]
fn the_levels_differ_for_a_guesser_that_goes_by_letter_frequency_alone() {
    let orders = [
        (Language::Russian, "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧХЖШЮЦЩЭФЪ"),
        (Language::English, "ETAOINSHRDLCUMWFGYPBVKJXQZ"),
    ];
    for (language, order) in orders {
        let misses = |word: &str| {
            let needed = order
                .chars()
                .collect::<Vec<_>>()
                .iter()
                .rposition(|&letter| fold(word).contains(letter));
            order
                .chars()
                .take(needed.unwrap())
                .filter(|&letter| !fold(word).contains(letter))
                .count()
        };
        let mean = |words: WordList| {
            words.iter().map(|entry| misses(entry.word)).sum::<usize>() as f64 / words.len() as f64
        };
        let means = Level::ALL.map(|level| mean(level.words(builtin::secrets(language))));
        let built_in = Level::ALL.map(|level| mean(level.builtin_words(language)));
        println!("{language:?}: thirds {means:.1?}, built-in levels {built_in:.1?}");
        assert!(means[0] + 0.5 < means[1] && means[1] + 0.5 < means[2], "{means:?}");
    }
}

#[test]
fn the_days_go_through_the_list_and_no_release_may_change_their_words() {
    let list = WordList::of(["БУЙ", "ДОМ", "КОТ", "ЛЕС", "САД"]);
    let words: Vec<_> = (0..5)
        .map(|after| word_of_the_day(&list, Date::constant(2000, 1, 1 + after)).unwrap())
        .collect();
    assert_eq!(WordList::of(words.iter().map(Round::secret)), list);
    assert_eq!(word_of_the_day(&list, day(8)).unwrap().secret(), "БУЙ");
    assert_eq!(word_of_the_day(&WordList::default(), day(8)), None);
}

#[test]
fn evil_mode_dodges_a_guess_that_it_can() {
    let list = WordList::of(["КОТ", "ДОМ", "ЛЕС"]);
    let mut round = Round::new("КОТ", &list);
    assert_eq!(round.guess_dodged("о", &list).unwrap().opened, 0);
    assert_eq!(round.guess_dodged("л", &list).unwrap().opened, 1);
}

#[test]
fn evil_rounds_that_are_played_alike_end_on_different_words() {
    let list = builtin::secrets(Language::Russian);
    let mut lost = 0;
    let mut play = |seed: usize, played: &[String]| {
        let of_five = list.iter().filter(|entry| entry.word.chars().count() == 5);
        let mut round = Round::new(of_five.map(|it| it.word).nth(seed).unwrap(), list);
        let hideout = Hideout::new(list, seed as u64, played.iter().rev().map(String::as_str));
        for letter in "оаеинтрслвкмдпуяыьгзбчхжшюцщэфъ".chars() {
            round.guess_dodged_in(&letter.to_string(), &hideout).ok();
        }
        lost += usize::from(round.status() == Status::Lost);
        round.secret().to_owned()
    };
    let (mut sitting, mut strangers) = (Vec::new(), HashMap::new());
    for seed in 0..40 {
        sitting.push(play(seed, &sitting));
        *strangers.entry(play(seed, &[])).or_insert(0) += 1;
    }
    assert_eq!(sitting.iter().collect::<HashSet<_>>().len(), sitting.len(), "{sitting:?}");
    println!("{lost} of 80 lost; with no rounds before: {strangers:?}");
    // A word is in a quarter of the hideouts, so even the best dodge ends only about 10 of these.
    assert!(strangers.len() >= 8 && strangers.values().all(|&count| count <= 16));
    assert!(lost >= 72, "it is still evil");
}

#[test]
fn a_phrase_is_lost_at_the_miss_that_its_round_allows() {
    for allowed in MISSES_ALLOWED {
        let mut round = Round::new("«А, Я»", &WordList::default()).allowing(allowed);
        assert_eq!(round.clues().pattern().iter().flatten().collect::<String>(), "«, »");
        for letter in "бвгдежзклмно".chars().take(allowed) {
            assert_eq!(round.can_hint(), round.clues().miss_count() + 1 < allowed);
            round = serde_json::from_str(&serde_json::to_string(&round).unwrap()).unwrap();
            round.guess(&letter.to_string()).unwrap();
        }
        assert_eq!(round.status(), Status::Lost);
        assert_eq!(Statistics::of(&Finished::of(&round, Mode::Friend), day(1)).won, 0);
    }
}

#[test]
fn the_solver_looks_ahead_and_says_when_nothing_fits() {
    let list = builtin::secrets(Language::Russian);
    let played = Solver::new(list).play(Round::on_each(list).collect());
    assert_eq!(played.len(), list.len());
    assert!(played.iter().filter(|round| round.status() != Status::Won).count() < list.len() / 200);

    let mut clues = Clues::unknown(3);
    assert_eq!(clues.reply('Ъ', &[3]), Err(BadReply::Place(3)));
    clues.reply('Ъ', &[0]).unwrap();
    assert_eq!(clues.reply('А', &[0]), Err(BadReply::Place(0)));
    assert_eq!(Solver::against_people(list).best_letter(&clues), None);
}

#[test]
fn remarks_count_the_words_that_fitted_before_each_guess() {
    let list = WordList::of(["КИТ", "КОТ", "РОТ", "ЛЕС", "КРОТ"]);
    let mut round = Round::new("КОТ", &list);
    ["я", "т", "к", "о"].iter().for_each(|typed| assert!(round.guess(typed).is_ok()));
    let remarks = Solver::new(&list).remarks(&round);
    let counts: Vec<_> =
        remarks.iter().map(|remark| (remark.fitting, remark.with_letter)).collect();
    assert_eq!(counts, [(4, 0), (4, 3), (3, 2), (2, 1)]);
    assert_eq!(remarks[0].best, Some(('Т', 3)));
}

#[test]
fn streaks_break_on_a_loss_and_on_a_day_left_out() {
    let result = |mode, typed: &str| {
        let mut round = Round::new("ЯД", &WordList::default());
        typed.chars().for_each(|letter| assert!(round.guess(&letter.to_string()).is_ok()));
        Finished::of(&round, mode).unwrap()
    };
    let (won, lost) = ("ояд", "абвгежз");
    let results = [
        result(Mode::Daily(day(1)), won),
        result(Mode::Daily(day(2)), won),
        result(Mode::Evil, won),
        result(Mode::Daily(day(3)), lost),
        result(Mode::Daily(day(3)), won),
        result(Mode::Daily(day(4)), won),
        result(Mode::Daily(day(6)), "яд"),
    ];
    let all = Statistics::of(&results, day(7));
    assert_eq!((all.played, all.won, all.wins_by_misses), (6, 5, [1, 4, 0, 0, 0, 0, 0]));
    assert_eq!(
        (all.rounds, all.days),
        (Streak { current: 2, best: 3 }, Streak { current: 1, best: 2 })
    );
    assert_eq!(Statistics::of(&results, day(8)).days.current, 0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn evil_modes_last_word_fits_every_answer_that_it_gave(
        words in prop::collection::vec("[АБЕЁИЙКЛМН]{2}-?[АЕЁК]", 1..60),
        typed in "[абеёийклмнопр?]{0,20}",
    ) {
        let list = WordList::of(words.iter().map(String::as_str));
        let (mut round, mut history) = (Round::new(&words[0], &list), Vec::new());
        for symbol in typed.chars() {
            let answer =
                if symbol == '?' { round.hint() } else { round.guess_dodged(&symbol.to_string(), &list).ok() };
            history.extend(answer.map(|answer| (answer, round.clues().pattern().to_vec())));
        }
        prop_assert!(list.contains(round.secret()));
        let mut honest = Round::new(round.secret(), &list);
        for (answer, pattern) in history {
            prop_assert_eq!(honest.guess(&answer.letter.to_string()), Ok(answer));
            prop_assert_eq!(honest.clues().pattern(), pattern);
        }
    }

    #[test]
    fn the_solver_never_repeats_a_letter_and_gives_up_only_on_a_strange_word(
        words in prop::collection::vec("[А-МЁ]{3,4}", 1..80),
        strange in "[А-МЁ]{3,4}",
        is_known: bool,
    ) {
        let list = WordList::of(words.iter().map(String::as_str));
        let secret = if is_known { &words[0] } else { &strange };
        let (mut clues, mut asked) = (Clues::unknown(secret.chars().count()), HashSet::new());
        while let Some(letter) = Solver::against_people(&list).best_letter(&clues) {
            prop_assert!(asked.insert(fold(&letter.to_string())));
            clues.reply(letter, &places(secret, letter)).unwrap();
        }
        prop_assert!(!is_known || clues.status() != Status::Playing);
        for round in Solver::new(&list).play(Round::on_each(&list).collect()) {
            let steps = round.clues().steps();
            let letters: HashSet<_> = steps.iter().map(|step| step.letter()).collect();
            prop_assert!(letters.len() == steps.len() && round.status() != Status::Playing);
        }
    }

    #[test]
    fn a_tally_stays_small_and_says_what_all_the_results_do(
        // How far the calendar moves, how late the day's round ends, and whether it is won.
        rounds in prop::collection::vec((0..2_i32, 0..3_i32, prop::bool::weighted(0.9)), 0..400),
    ) {
        let (mut today, mut tally, mut results) = (day(1), Tally::default(), Vec::new());
        for (passed, late, is_won) in rounds {
            today += jiff::Span::new().days(passed);
            let mut round = Round::new("Я", &WordList::default());
            for letter in if is_won { "я" } else { "абвгдеж" }.chars() {
                round.guess(&letter.to_string()).unwrap();
            }
            let mode = Mode::Daily(today - jiff::Span::new().days(late / 2));
            results.extend(Finished::of(&round, mode));
            tally.add(results.last().unwrap());
        }
        let stored = serde_json::to_string(&tally).unwrap();
        prop_assert!(stored.len() < 500);
        let tally: Tally = serde_json::from_str(&stored).unwrap();
        prop_assert_eq!(tally.statistics(today), Statistics::of(&results, today));
    }

    #[test]
    fn every_level_has_a_word_and_together_they_have_all(
        words in prop::collection::vec("[А-М]{1,6}", 1..12),
    ) {
        let list = WordList::of(words.iter().map(String::as_str));
        let levels = Level::ALL.map(|level| level.words(&list));
        prop_assert!(levels.iter().all(|level| !level.is_empty()));
        prop_assert!(list.iter().all(|entry| levels.iter().any(|level| level.contains(entry.word))));
    }
}
