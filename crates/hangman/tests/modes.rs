//! Levels, the word of the day, evil mode, the solver and statistics.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_hangman::{
    BadReply, Clues, Date, Finished, Level, Mode, Round, Solver, Statistics, Status, Streak,
    word_of_the_day,
};
use slovoteka_lexicon::{Language, WordList, builtin};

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
        let means = Level::ALL.map(|level| {
            let words = level.words(builtin::secrets(language));
            words.iter().map(|entry| misses(entry.word)).sum::<usize>() as f64 / words.len() as f64
        });
        println!("{language:?}: {means:.1?}");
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
    fn every_level_has_a_word_and_together_they_have_all(
        words in prop::collection::vec("[А-М]{1,6}", 1..12),
    ) {
        let list = WordList::of(words.iter().map(String::as_str));
        let levels = Level::ALL.map(|level| level.words(&list));
        prop_assert!(levels.iter().all(|level| !level.is_empty()));
        prop_assert!(list.iter().all(|entry| levels.iter().any(|level| level.contains(entry.word))));
    }
}
