//! A job's word list, which travels as the little that it can be made again from.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::{HouseFile, Language, Ruling, file};

use crate::words::{Base, Words, lines};

#[derive(Deserialize)]
#[serde(from = "Recipe")]
pub(super) enum List {
    Here(Arc<Words>),
    Sent(Recipe),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Recipe {
    /// The code of the built-in list that is used, or that says how common the `own` words are.
    language: Option<String>,
    /// A word a line.
    own: Option<String>,
    /// As a file of house words.
    house: Option<String>,
}

impl Recipe {
    fn of(words: &Words) -> Self {
        Self {
            language: words.language().map(|language| language.code().into()),
            own: words.reading().map(|reading| lines(&reading.list)),
            house: words.overlay.as_ref().map(|(house, _)| house.to_text()),
        }
    }

    fn language(&self) -> Option<Language> {
        self.language.as_deref().and_then(Language::from_code)
    }

    pub(super) fn make(&self) -> Option<Words> {
        let mut plain = Words::built_in(self.language().unwrap_or_default());
        if let Some(text) = &self.own {
            plain.base = Base::Own(Arc::new(file::parse(text.as_bytes()).ok()?));
        }
        let Some(house) = &self.house else { return Some(plain) };
        let house = HouseFile::parse(house.as_bytes(), Ruling::Kept).ok()?.words;
        Some(plain.overlaid(Arc::new(house)).unwrap_or(plain))
    }
}

impl List {
    pub(super) fn data(&self) -> Vec<Data> {
        let Self::Sent(recipe) = self else { return Vec::new() };
        recipe.language().map(Data::Words).into_iter().collect()
    }
}

impl From<Recipe> for List {
    fn from(recipe: Recipe) -> Self {
        Self::Sent(recipe)
    }
}

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Here(words) => Recipe::of(words).serialize(serializer),
            Self::Sent(recipe) => recipe.serialize(serializer),
        }
    }
}
