//! What the built-in lists must and must not hold.

use slovoteka_lexicon::builtin::{Unfit, unfit};
use slovoteka_lexicon::{Commonness, Language, WordList, builtin};

/// Those of the space-separated `words` that pass `test`.
fn such_that(words: &str, test: impl Fn(&str) -> bool) -> Vec<&str> {
    words.split_whitespace().filter(|word| test(word)).collect()
}

fn is_well_known(list: &WordList, word: &str) -> bool {
    list.get(word).expect(word).commonness >= Commonness::WELL_KNOWN
}

mod russian {
    use super::*;

    fn words() -> &'static WordList {
        builtin::words(Language::Russian)
    }

    #[test]
    fn every_word_can_be_laid_in_tiles() {
        assert!(words().len() >= 50_000);
        for word in words().iter().map(|entry| entry.word) {
            assert!((2..=21).contains(&word.chars().count()), "{word}");
            assert!(word.chars().all(|letter| matches!(letter, 'А'..='Я' | 'Ё')), "{word}");
        }
    }

    #[test]
    fn everyday_plural_indeclinable_and_name_like_nouns_are_in() {
        let wanted = "АГЕНТ АКУЛА БАБУШКА БАНК САЙТ БЛОГ НОЖНИЦЫ САНИ ДЕНЬГИ КОФЕ МЕТРО ВЕРА РОЗА
            ОРЁЛ СЧАСТЬЕ СТОЛОВАЯ ВУЗ ЗЕНИТ ГАРДЕРОБНАЯ";
        assert_eq!(such_that(wanted, |word| !words().contains(word)), [""; 0]);
    }

    #[test]
    fn names_abbreviations_forms_and_junk_are_out() {
        let unwanted = "МОСКВА ПУШКИН СССР МГУ КОШКИ СТОЛА БЕЖАТЬ КРАСИВЫЙ ЗИ ЛЭ ШУ АДИДАС ГБАЙТ";
        assert_eq!(such_that(unwanted, |word| words().contains(word)), [""; 0]);
    }

    #[test]
    fn a_plural_is_in_where_it_names_the_thing() {
        let wanted = "ВАЛЕНКИ САПОГИ ТУФЛИ ЛАПТИ ПЕРЧАТКИ ВАРЕЖКИ СЕМЕЧКИ СТРОПИЛА СТИХИ ЧАСЫ";
        assert_eq!(such_that(wanted, |word| !words().contains(word)), [""; 0]);
        assert_eq!(such_that("НОГИ ДВЕРИ ТАТАРЫ СТОЛЫ", |word| words().contains(word)), [""; 0]);
    }

    #[test]
    fn every_greek_letter_is_in_and_no_letter_of_today_s_alphabet() {
        let greek = "АЛЬФА БЕТА ГАММА ДЕЛЬТА ЭПСИЛОН ДЗЕТА ЭТА ТЕТА ЙОТА КАППА ЛЯМБДА МЮ НЮ КСИ
            ОМИКРОН ПИ РО СИГМА ТАУ ИПСИЛОН ФИ ХИ ПСИ ОМЕГА";
        assert_eq!(such_that(greek, |word| !words().contains(word)), [""; 0]);
        let spelt = "БЭ ВЭ ГЭ ДЭ ЖЭ ЗЭ КА ЭМ ЭН ПЭ ЭР ЭС ТЭ ЭФ ЦЭ ЧЕ ША ЩА ЭЙЧ КЬЮ";
        assert_eq!(such_that(spelt, |word| words().contains(word)), [""; 0]);
    }

    #[test]
    fn household_words_are_well_known() {
        let household = "РЕДИС ТАПОК ПОЛОВНИК ПРИЩЕПКА ВАРЕЖКА СКАКАЛКА УКРОП ТАБУРЕТКА";
        assert_eq!(such_that(household, |word| !is_well_known(words(), word)), [""; 0]);
    }

    #[test]
    fn unfit_words_are_marked_and_stay_as_common_as_they_are() {
        for (kind, marked) in [
            (Unfit::Insult, "ИДИОТ ДЕБИЛ СВОЛОЧЬ"),
            (Unfit::DrinkOrDrugs, "ВОДКА ГЕРОИН ПЬЯНИЦА"),
            (Unfit::Sex, "АБОРТ СЕКС ПЕНИС"),
            (Unfit::ViolentDeath, "ТРУП УБИЙЦА КАЗНЬ"),
        ] {
            let is_right = |word: &str| unfit(word) == Some(kind) && is_well_known(words(), word);
            assert_eq!(such_that(marked, |word| !is_right(word)), [""; 0]);
        }
        assert_eq!(["СУТЕНЕР", "СУТЕНЁР"].map(unfit), [Some(Unfit::Sex); 2]);
        assert_eq!(
            such_that("ОСЁЛ ТРУППА ГЕРОИНЯ ВИНА", |word| unfit(word)
                .is_some()),
            [""; 0]
        );
    }

    #[test]
    fn secrets_are_well_known_and_suit_a_classroom() {
        let secrets = builtin::secrets(Language::Russian);
        assert!(secrets.len() >= 2000);
        for secret in secrets.iter() {
            assert!(is_well_known(words(), secret.word), "{}", secret.word);
        }
        let unfit = "УБИЙСТВО ВОДКА НАРКОТИК СЕКС ТРУП";
        assert_eq!(such_that(unfit, |word| secrets.contains(word)), [""; 0]);
    }
}

mod english {
    use super::*;

    fn words() -> &'static WordList {
        builtin::words(Language::English)
    }

    #[test]
    fn every_word_can_be_laid_in_tiles() {
        assert!(words().len() >= 100_000);
        for word in words().iter().map(|entry| entry.word) {
            assert!((2..=21).contains(&word.len()), "{word}");
            assert!(word.bytes().all(|letter| letter.is_ascii_uppercase()), "{word}");
        }
    }

    #[test]
    fn short_recent_inflected_and_innocent_words_are_in() {
        let wanted =
            "QI ZA XU JO QAT EMAIL BLOG WEBSITE SELFIE EMOJI GEESE RAN HAPPIEST COLOR COLOUR
            SPICE RACCOON SNIGGER MISHIT JEWEL RETARDANT ASSASSIN COCKATOO PAWN KNOB HELL SHIITAKE";
        assert_eq!(such_that(wanted, |word| !words().contains(word)), [""; 0]);
    }

    #[test]
    fn names_abbreviations_and_slurs_are_out() {
        let unwanted = "LONDON MONDAY USA BBC KCAL MPH DON'T NIGGER NIGGERS KIKES FAGGOT WOPS JEWED
            GYPPED SQUAWS TRANNIES RETARDS FUCKING";
        assert_eq!(such_that(unwanted, |word| words().contains(word)), [""; 0]);
    }

    #[test]
    fn a_look_alike_does_not_make_a_word_well_known() {
        let is_known = |word: &str| is_well_known(words(), word);
        assert_eq!(such_that("AL DE ET LA JOHN PARIS TEXAS YORK", is_known), [""; 0]);
        assert_eq!(such_that("OX CAT EMAIL GIRAFFE JUMPED", |word| !is_known(word)), [""; 0]);
    }

    #[test]
    fn unfit_words_are_marked_with_their_forms() {
        let marked = "BITCH IDIOTS VODKA BEERS PENIS RAPED MURDERING CORPSES";
        assert_eq!(such_that(marked, |word| unfit(word).is_none()), [""; 0]);
        let innocent = "BUTTER GINGER SKILL GRAPES SEXTANT ASSET WINNING";
        assert_eq!(such_that(innocent, |word| unfit(word).is_some()), [""; 0]);
    }

    #[test]
    fn secrets_are_well_known_singular_nouns() {
        let secrets = builtin::secrets(Language::English);
        assert!(secrets.len() >= 2000);
        for secret in secrets.iter() {
            assert_eq!(words().get(secret.word), Some(secret));
            assert!(secret.commonness >= Commonness::WELL_KNOWN, "{}", secret.word);
        }
        let unfit = "HORSES TEETH GETTING SHOOK HAPPY MURDER COCAINE";
        assert_eq!(such_that(unfit, |word| secrets.contains(word)), [""; 0]);
    }
}

#[test]
fn no_secret_is_unfit_for_children() {
    for &language in Language::ALL {
        assert_eq!(builtin::secrets(language).iter().find(|it| unfit(it.word).is_some()), None);
    }
}
