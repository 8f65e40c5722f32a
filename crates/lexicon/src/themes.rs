//! Hangman's easy and normal secrets, each with its theme and its clue.
//!
//! ```
//! use slovoteka_lexicon::Language;
//! use slovoteka_lexicon::themes::{self, Theme};
//!
//! let giraffe = themes::look_up("ЖИРАФ", Language::Russian).unwrap();
//! assert_eq!((giraffe.theme, giraffe.picture), (Theme::Animals, Some("🦒")));
//! ```

use crate::{Language, builtin};

/// What a group of secrets is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Beasts, wild and tame.
    Animals,
    /// Birds.
    Birds,
    /// What lives in the water.
    WaterLife,
    /// Insects.
    Insects,
    /// Trees, flowers and mushrooms.
    Plants,
    /// Food and drink.
    Food,
    /// Dishes and utensils.
    Kitchen,
    /// Rooms, furniture and household things.
    Home,
    /// Clothes and shoes.
    Clothes,
    /// The body.
    Body,
    /// School.
    School,
    /// Ways to travel.
    Transport,
    /// Streets and buildings.
    City,
    /// Land, sky and weather.
    Nature,
    /// Sport.
    Sport,
    /// Toys and games.
    Play,
    /// Music.
    Music,
    /// Family and trades.
    People,
    /// Fairy tales.
    Tales,
    /// Tools and other useful things.
    Tools,
}

const CODES: [(Theme, &str); 20] = [
    (Theme::Animals, "animals"),
    (Theme::Birds, "birds"),
    (Theme::WaterLife, "water-life"),
    (Theme::Insects, "insects"),
    (Theme::Plants, "plants"),
    (Theme::Food, "food"),
    (Theme::Kitchen, "kitchen"),
    (Theme::Home, "home"),
    (Theme::Clothes, "clothes"),
    (Theme::Body, "body"),
    (Theme::School, "school"),
    (Theme::Transport, "transport"),
    (Theme::City, "city"),
    (Theme::Nature, "nature"),
    (Theme::Sport, "sport"),
    (Theme::Play, "play"),
    (Theme::Music, "music"),
    (Theme::People, "people"),
    (Theme::Tales, "tales"),
    (Theme::Tools, "tools"),
];

impl Theme {
    /// Every theme, in the order that they are offered in.
    pub fn all() -> impl Iterator<Item = Self> {
        CODES.iter().map(|&(theme, _)| theme)
    }

    /// Its name in commands, requests and files.
    pub fn code(self) -> &'static str {
        CODES[self as usize].1
    }

    /// The theme with this [`code`](Self::code).
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|theme| theme.code() == code)
    }
}

/// A secret that has a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Themed<'a> {
    /// As the list of secrets spells it.
    pub word: &'a str,
    /// What it belongs to.
    pub theme: Theme,
    /// Whether a child of seven knows it.
    pub is_easy: bool,
    /// An emoji that shows it.
    pub picture: Option<&'a str>,
    /// One line that describes it, and does not hold its root.
    pub clue: &'a str,
}

impl<'a> Themed<'a> {
    /// Reads a line that `scripts/wordlists/common/themes.py` wrote.
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let mut cells = line.split('\t');
        Some(Self {
            word: cells.next()?,
            theme: Theme::from_code(cells.next()?)?,
            is_easy: cells.next()? == "easy",
            picture: Some(cells.next()?).filter(|picture| !picture.is_empty()),
            clue: cells.next()?,
        })
    }
}

/// All of them, in code point order. There are none until [`builtin::Data::Themes`] is present.
pub fn secrets(language: Language) -> impl Iterator<Item = Themed<'static>> {
    builtin::themes_from("", language).lines().filter_map(Themed::parse)
}

/// The secret `word`, if it has a theme. A call unpacks nothing.
pub fn look_up(word: &str, language: Language) -> Option<Themed<'static>> {
    let line = builtin::themes_from(word, language).lines().next()?;
    Themed::parse(line).filter(|themed| themed.word == word)
}
