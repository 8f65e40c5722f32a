//! Words behind a link: a class's list, or a friend's one word. Only their author sees them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use slovoteka_hangman::Status;
use slovoteka_messages::t;
use slovoteka_store::{SavedRound, SharedList};
use utoipa::ToSchema;

use super::guesser::{Guesser, secret};
use super::packing;
use crate::error::{Code, Error, Result};
use crate::view::{Links, Origins};
use crate::{Lane, token};

pub(super) const MAX_WORDS: usize = 500;
const MAX_TITLE_CHARS: usize = 60;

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

/// The finished rounds on one word.
#[derive(Serialize, ToSchema)]
struct WordTrouble {
    word: String,
    played: usize,
    lost: usize,
    /// In all, hints included.
    misses: usize,
}

impl WordTrouble {
    fn of(word: String, rounds: &[SavedRound]) -> Self {
        let mut trouble = Self { word, played: 0, lost: 0, misses: 0 };
        for SavedRound { round, .. } in rounds {
            if round.secret() == trouble.word && round.status() != Status::Playing {
                trouble.played += 1;
                trouble.lost += usize::from(round.status() == Status::Lost);
                trouble.misses += round.clues().miss_count();
            }
        }
        trouble
    }
}

impl Guesser {
    /// Keeps words for others to guess.
    pub async fn share(&self, list: NewList) -> Result<ListSummary> {
        self.keep(token::id(self.service.home()), self.key, list).await
    }

    /// Keeps the words that came inside a link, unless they are here already.
    pub async fn unpack(&self, packed: PackedList) -> Result<UnpackedList> {
        let (id, words) = packing::unpack(&packed.words).ok_or(Code::BadLink)?;
        if self.store()?.shared_list(id.clone()).await?.is_none() {
            // It has no author here, so that the guesser cannot ask for its words.
            self.keep(id.clone(), token::Hash::default(), NewList { title: None, words }).await?;
        }
        Ok(UnpackedList { id })
    }

    async fn keep(&self, id: String, author: token::Hash, list: NewList) -> Result<ListSummary> {
        let NewList { title, words } = list;
        let words: BTreeSet<_> = words.iter().map(|word| secret(word)).collect::<Result<_>>()?;
        if title
            .as_ref()
            .is_some_and(|title| !title.is_empty() && !title.contains(slovoteka_erudit::is_visible))
        {
            return Err(Error::worded(Code::BadList, |messages| t!(messages, "title-invisible")));
        }
        let is_long = title.as_ref().is_some_and(|title| title.chars().count() > MAX_TITLE_CHARS);
        if is_long || !(1..=MAX_WORDS).contains(&words.len()) {
            return Err(Error::worded(Code::BadList, |messages| {
                t!(messages, "hangman-bad-list", words = MAX_WORDS, title = MAX_TITLE_CHARS)
            }));
        }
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
        let found = self.store()?.shared_list_rounds(self.key, id).await?;
        let (list, rounds) = found.ok_or(Code::NoSuchList)?;
        let links = match origins.site {
            None => Links::to(&format!("/hangman#list={}", list.id), origins),
            Some(page) => Links::to(
                &format!("#words={}", packing::pack(&list)),
                Origins::new(vec![page], true),
            ),
        };
        let sum_up = move || {
            let mut words: Vec<_> =
                list.words.into_iter().map(|word| WordTrouble::of(word, &rounds)).collect();
            words.sort_by_key(|word| Reverse((100 * word.misses).checked_div(word.played)));
            let players = rounds.iter().filter(|saved| saved.number == 1).count();
            ListReport { title: list.title, links, players, words }
        };
        self.service.home().compute(Lane::Quick, sum_up).await
    }

    /// Deletes one of their lists, and every round on it.
    pub async fn delete_list(&self, id: String) -> Result<()> {
        let is_deleted = self.store()?.delete_shared_list(self.key, id).await?;
        if is_deleted { Ok(()) } else { Err(Code::NoSuchList.into()) }
    }
}
