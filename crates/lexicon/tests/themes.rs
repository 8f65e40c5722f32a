//! The themes, clues and pictures of the built-in secrets.

use slovoteka_lexicon::themes::{self, Theme};
use slovoteka_lexicon::{Language, builtin};

#[test]
fn there_are_easy_secrets_enough_and_no_thin_theme() {
    for (language, least_easy) in [(Language::Russian, 500), (Language::English, 300)] {
        assert!(themes::secrets(language).filter(|it| it.is_easy).count() >= least_easy);
        for theme in Theme::all() {
            let own: Vec<_> = themes::secrets(language).filter(|it| it.theme == theme).collect();
            let easy = own.iter().filter(|it| it.is_easy).count();
            assert!(own.len() >= 30 && 0 < easy && easy < own.len(), "{language:?} {theme:?}");
            assert_eq!(Theme::from_code(theme.code()), Some(theme));
        }
    }
}

#[test]
fn each_themed_word_is_a_secret_whose_clue_does_not_hold_it() {
    let fold = |text: &str| text.to_uppercase().replace('Ё', "Е");
    for &language in Language::ALL {
        for themed in themes::secrets(language) {
            assert!(builtin::secrets(language).contains(themed.word), "{themed:?}");
            assert!(!fold(themed.clue).contains(&fold(themed.word)), "{themed:?}");
            assert_eq!(themes::look_up(themed.word, language), Some(themed));
        }
    }
    assert_eq!(themes::look_up("ЖИРА", Language::Russian), None);
}
