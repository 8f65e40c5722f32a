//! Lists that are shared as words alone, and lists that come inside a link.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use slovoteka_messages::PLAY;
use slovoteka_store::SharedList;
use utoipa::ToSchema;

use super::ClassDraft;
use super::draft::{check_size, invisible_title};
use super::packing::{self, Packed};
use super::results::{ClassResults, WordResults};
use crate::error::{Code, Result};
use crate::hangman::guesser::{Guesser, secret};
use crate::token;
use crate::view::{Links, Origins};

/// The author of a list that came inside a link. No key has this hash, so nobody can ask for its words.
const NOBODY: token::Hash = [0; 32];

/// Words for others to guess.
#[derive(Deserialize, ToSchema)]
pub struct NewList {
    /// A class's name. A friend's word has none.
    title: Option<String>,
    words: Vec<String>,
}

/// Words as a link of the static site carries them.
#[derive(Deserialize, ToSchema)]
pub struct PackedList {
    /// What follows `#words=`.
    words: String,
}

/// The list that such a link leads to.
#[derive(Serialize, ToSchema)]
pub struct UnpackedList {
    id: String,
}

/// A list, without its words.
#[derive(Serialize, ToSchema)]
pub struct ListSummary {
    id: String,
    title: Option<String>,
    length: usize,
}

impl ListSummary {
    fn of(list: &SharedList) -> Self {
        Self { id: list.id.clone(), title: list.title.clone(), length: list.words.len() }
    }
}

/// A list's link, and which of its words gave trouble.
#[derive(Serialize, ToSchema)]
pub struct ListReport {
    title: Option<String>,
    #[serde(flatten)]
    links: Links,
    /// How many have begun.
    players: usize,
    /// The most troublesome first.
    words: Vec<WordTrouble>,
}

/// The first attempts at one word that have ended.
#[derive(Serialize, ToSchema)]
struct WordTrouble {
    word: String,
    played: usize,
    lost: usize,
    /// In all, hints included.
    misses: usize,
}

impl WordTrouble {
    fn of(WordResults { word, tally }: WordResults) -> Self {
        Self { word, played: tally.played, lost: tally.played - tally.won, misses: tally.misses }
    }
}

impl Guesser {
    /// Keeps words for others to guess.
    pub async fn share(&self, list: NewList) -> Result<ListSummary> {
        self.keep(token::id(self.service.home()), self.key, list).await
    }

    /// Keeps the list that came inside a link, unless it is here already and as new.
    pub async fn unpack(&self, packed: PackedList) -> Result<UnpackedList> {
        let (id, packed) = packing::unpack(&packed.words).ok_or(Code::BadLink)?;
        match packed {
            Packed::Class(draft) => self.keep_class(id.clone(), draft).await?,
            Packed::Words(_) if self.store()?.shared_list(id.clone()).await?.is_some() => {}
            Packed::Words(words) => {
                self.keep(id.clone(), NOBODY, NewList { title: None, words }).await?;
            }
        }
        Ok(UnpackedList { id })
    }

    async fn keep_class(&self, id: String, draft: ClassDraft) -> Result<()> {
        let ((list, lesson), store) = (draft.checked(id.clone())?, self.store()?);
        let Some(kept) = store.class(id).await? else {
            return Ok(store.add_class(NOBODY, list, lesson).await?);
        };
        let is_newer = kept.lesson.as_ref().is_none_or(|it| it.revision < lesson.revision);
        if kept.author == NOBODY && is_newer {
            store.edit_class(list, lesson, kept.lesson).await?;
        }
        Ok(())
    }

    async fn keep(&self, id: String, author: token::Hash, list: NewList) -> Result<ListSummary> {
        let NewList { title, words } = list;
        let words: BTreeSet<_> = words.iter().map(|word| secret(word)).collect::<Result<_>>()?;
        if title
            .as_ref()
            .is_some_and(|title| !title.is_empty() && !title.contains(slovoteka_erudit::is_visible))
        {
            return Err(invisible_title());
        }
        check_size(title.as_deref(), words.len())?;
        let list = SharedList { id, title, words: words.into_iter().collect() };
        let summary = ListSummary::of(&list);
        self.store()?.share_list(author, list).await?;
        Ok(summary)
    }

    /// The classes that they made, the newest first.
    pub async fn classes(&self) -> Result<Vec<ListSummary>> {
        let lists = self.store()?.shared_lists(self.key).await?;
        Ok(lists.iter().filter(|list| list.title.is_some()).map(ListSummary::of).collect())
    }

    /// How one of their lists is doing.
    pub async fn report(&self, id: String, origins: Origins) -> Result<ListReport> {
        let class = self.class(&id).await?;
        if class.author != self.key {
            return Err(Code::NoSuchList.into());
        }
        let links = self.links(&class, "/hangman", origins);
        let players = self.store()?.first_attempts(id).await?;
        let results = ClassResults::of(&class.list.words, players, PLAY.speak(self.language));
        let mut words = Vec::from_iter(results.words.into_iter().map(WordTrouble::of));
        words.sort_by_key(|word| Reverse((100 * word.misses).checked_div(word.played)));
        Ok(ListReport { title: class.list.title, links, players: results.pupils.len(), words })
    }

    /// Deletes one of their lists, and every round on it.
    pub async fn delete_list(&self, id: String) -> Result<()> {
        let is_deleted = self.store()?.delete_shared_list(self.key, id).await?;
        if is_deleted { Ok(()) } else { Err(Code::NoSuchList.into()) }
    }
}
