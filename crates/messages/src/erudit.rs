//! Erudit's refusals, in words.

use slovoteka_erudit::{BotRating, Name, Player, Refusal, Setup, SetupError, Tile};
use slovoteka_lexicon::Language;

use crate::{Catalog, Describe, source, t};

pub(crate) static CATALOG: Catalog = Catalog::new(&[source!("erudit")]);

impl Describe for Refusal {
    fn describe(&self, language: Language) -> String {
        let (messages, key) = (CATALOG.speak(language), self.to_string());
        match self {
            Self::NotOnRack(Tile::Blank) => t!(messages, "no_blank"),
            Self::NotInSet(Tile::Blank) => t!(messages, "blank_not_in_set"),
            Self::NotInSet(Tile::Letter(letter))
            | Self::NotOnRack(Tile::Letter(letter))
            | Self::BadBlank(letter) => {
                t!(messages, &key, letter = letter.to_string())
            }
            Self::RepeatedWord(word) => t!(messages, &key, word = word),
            Self::NotAWord(words) | Self::RareWord(words) => {
                t!(messages, &key, words = words.join(", "), count = words.len())
            }
            Self::BagTooLow(count) => t!(messages, &key, count = count),
            _ => t!(messages, &key),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self, language: Language) -> String {
        let messages = CATALOG.speak(language);
        match self {
            Self::PlayerCount => t!(messages, "player_count"),
            Self::BadName => t!(messages, "bad_name", most = Name::MAX_CHARS),
            Self::BadLimit => t!(messages, "bad_limit", most = Setup::LIMITS.end()),
            Self::BadLevel => t!(messages, "bad_level"),
            Self::BadRating => t!(
                messages,
                "bad_rating",
                least = BotRating::RANGE.start(),
                most = BotRating::RANGE.end()
            ),
            Self::BadHeadStart => t!(messages, "bad_head_start", most = Player::MAX_HEAD_START),
            _ => t!(messages, "too_few_tiles"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_counts_agree_with_their_nouns() {
        let said = |count| Refusal::BagTooLow(count).describe(Language::Russian);
        assert!(
            said(1).contains("1 фишка")
                && said(3).contains("3 фишки")
                && said(7).contains("7 фишек")
        );
    }
}
