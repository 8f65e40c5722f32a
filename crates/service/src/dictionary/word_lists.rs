//! The word lists that the owner uploads for Erudit.

use serde::Serialize;
use slovoteka_lexicon::file;
use slovoteka_store::UploadedList;
use utoipa::ToSchema;

use super::reading::FilePart;
use crate::error::Result;
use crate::words::lines;
use crate::{Owner, Service};

const MAX_NAME_CHARS: usize = 80;

/// An uploaded word list.
#[derive(Serialize, ToSchema)]
pub struct OwnList {
    /// What a setup's `words` names it by.
    id: String,
    name: String,
    length: u32,
}

impl OwnList {
    fn of(list: UploadedList) -> Self {
        Self { id: list.id, name: list.name, length: list.length }
    }
}

impl Service {
    pub(crate) async fn store_list(
        &self,
        name: &str,
        words: String,
        is_offered: bool,
    ) -> Result<UploadedList> {
        let name = name.chars().take(MAX_NAME_CHARS).collect();
        Ok(self.store()?.upload_list(name, words, is_offered).await?)
    }
}

impl Owner {
    /// Keeps the words of a file, and offers them for new games.
    pub async fn upload_list(&self, bytes: Vec<u8>, part: FilePart) -> Result<OwnList> {
        let reading = self.0.read_file(&part, move |part| file::parse_part(&bytes, part)).await?;
        let name = part.name(self.0.messages());
        Ok(OwnList::of(self.0.service.store_list(&name, lines(&reading.list), true).await?))
    }

    /// The lists on offer, the newest first.
    pub async fn own_lists(&self) -> Result<Vec<OwnList>> {
        Ok(self.0.service.store()?.uploaded_lists().await?.into_iter().map(OwnList::of).collect())
    }

    /// Stops offering a list. The games on it keep it.
    pub async fn withdraw_list(&self, id: String) -> Result<()> {
        self.0.service.lists().withdraw(id).await
    }
}
