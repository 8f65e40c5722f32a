//! The words that the owner keeps and bans.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::{Commonness, HouseFile, HouseWord, HouseWords, Ruling};
use slovoteka_messages::{Describe, t};
use utoipa::{IntoParams, ToSchema};

use super::meanings::{Sought, read_word};
use crate::error::{Code, Error, Result};
use crate::view::WordsView;
use crate::{Lane, Owner};

/// The house words, in alphabetical order.
#[derive(Serialize, ToSchema)]
pub struct HouseView {
    kept: Vec<String>,
    banned: Vec<String>,
}

impl HouseView {
    fn new(words: &HouseWords) -> Self {
        let with = |ruling| words.with(ruling).map(|word| word.as_str().into()).collect();
        Self { kept: with(Ruling::Kept), banned: with(Ruling::Banned) }
    }
}

/// Changes to make, in this order: `forget`, `keep`, `ban`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HouseEdit {
    /// Words to leave to the lists again.
    forget: Vec<String>,
    keep: Vec<String>,
    ban: Vec<String>,
}

/// What the dictionary and the house say of a word.
#[derive(Serialize, ToSchema)]
pub struct WordLookup {
    /// The word as lists spell it: ЁЖ for `еж`.
    word: String,
    /// The list that a new game in its alphabet would get.
    words: WordsView,
    /// Its spellings with Е and Ё in that list, house words aside.
    listed: Vec<String>,
    /// Whether any of those is a well-known word.
    well_known: bool,
    kept: bool,
    banned: bool,
}

/// What to do with a file's words.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// Bans all the file's words in place of keeping them.
    ban: bool,
}

/// The house words after an import.
#[derive(Serialize, ToSchema)]
pub struct HouseImport {
    #[serde(flatten)]
    words: HouseView,
    /// How many different words the file holds.
    read: usize,
    /// Its entries that are no words, a sentence a line.
    skipped: String,
}

impl Owner {
    /// Lists the house words.
    pub async fn house_words(&self) -> Result<HouseView> {
        Ok(HouseView::new(&*self.0.service.lists().house.words().await?))
    }

    /// Keeps, bans and forgets words: all of them, or none.
    pub async fn edit_house_words(&self, edit: HouseEdit) -> Result<HouseView> {
        let read =
            |typed: &[String]| typed.iter().map(|it| read_word(it)).collect::<Result<Vec<_>>>();
        let (forget, keep, ban) = (read(&edit.forget)?, read(&edit.keep)?, read(&edit.ban)?);
        let edited = self.0.service.lists().house.edit(move |words| {
            forget.iter().for_each(|word| words.forget(word));
            words.extend(keep.into_iter().map(|word| (word, Ruling::Kept)));
            words.extend(ban.into_iter().map(|word| (word, Ruling::Banned)));
        });
        let words = HouseView::new(&*edited.await?);
        self.0.service.tables().spread_house_words().await;
        Ok(words)
    }

    /// Says whether a word is listed, kept or banned.
    pub async fn look_up(&self, sought: Sought) -> Result<WordLookup> {
        let (word, lists) = (read_word(&sought.word)?, self.0.service.lists());
        let (house, words) = (lists.house.words().await?, lists.for_letters(word.as_str()).await?);
        let listed = word.spellings_in(words.plain_list());
        let word = match listed[..] {
            [only] if house.ruling(&word).is_none() => HouseWord::new(only.word).unwrap_or(word),
            _ => word,
        };
        let ruling = house.ruling(&word);
        Ok(WordLookup {
            word: word.as_str().into(),
            words: WordsView::new(&words, self.0.messages()),
            listed: listed.iter().map(|entry| entry.word.into()).collect(),
            well_known: listed.iter().any(|entry| entry.commonness >= Commonness::WELL_KNOWN),
            kept: ruling == Some(Ruling::Kept),
            banned: ruling == Some(Ruling::Banned),
        })
    }

    /// The house words as a text file, which imports back whole.
    pub async fn export_house_words(&self) -> Result<String> {
        let words = self.0.service.lists().house.words().await?.to_text();
        // The byte order mark tells Notepad and Excel that this is UTF-8.
        Ok(format!("\u{FEFF}# {}\n{words}", t!(self.0.messages(), "house-file-heading")))
    }

    /// Adds the words of a word file, in any of its encodings.
    pub async fn import_house_words(
        &self,
        bytes: Vec<u8>,
        options: ImportOptions,
    ) -> Result<HouseImport> {
        let (service, usual) =
            (&self.0.service, if options.ban { Ruling::Banned } else { Ruling::Kept });
        let parsed = service.home().compute(Lane::Lists, move || HouseFile::parse(&bytes, usual));
        let file = parsed.await?.map_err(|cause| Error::described(Code::BadWordFile, cause))?;
        let (read, skipped) = (file.words.len(), file.skipped.describe(self.0.language));
        let edited = service.lists().house.edit(move |words| {
            words.extend(file.words.iter().map(|(word, ruling)| (word.clone(), ruling)));
        });
        let words = HouseView::new(&*edited.await?);
        service.tables().spread_house_words().await;
        Ok(HouseImport { words, read, skipped })
    }
}
