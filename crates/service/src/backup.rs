//! Saving everything as one file, and restoring it.

use serde::Serialize;
use slovoteka_messages::t;
use slovoteka_store::{Backup, StoreError};
use utoipa::ToSchema;

use crate::error::{Code, Error, Result};
use crate::{Lane, Owner};

/// What a restore replaced, and kept.
#[derive(Serialize, ToSchema)]
pub struct ReplacedData {
    id: i64,
    /// When, in milliseconds since 1970.
    replaced_ms: i64,
    /// How many games it holds.
    games: u32,
}

impl Owner {
    /// All games, word lists, house words and Hangman's records, as the bytes of one file.
    pub async fn backup(&self) -> Result<Vec<u8>> {
        Ok(self.0.service.store()?.backup().await?)
    }

    /// Puts a backup in place of everything. What was there is kept among the
    /// [`replaced`](Self::replaced).
    pub async fn restore(&self, bytes: Vec<u8>) -> Result<()> {
        let service = self.0.service.clone();
        let backup = service.home().compute(Lane::Lists, move || Backup::read(&bytes)).await?;
        let backup = backup.map_err(|error| {
            let key = if error == StoreError::Newer { "restore-newer" } else { "restore-damaged" };
            Error::worded(Code::BadBackup, move |messages| t!(messages, key))
        })?;
        let replace = async move {
            // No game in memory may write its next turn into another's history.
            let _closed = service.tables().close_all().await;
            service.lists().forget_during(service.store()?.restore(backup)).await
        };
        self.0.service.home().finish(replace).await
    }

    /// What the last three restores replaced, the latest first.
    pub async fn replaced(&self) -> Result<Vec<ReplacedData>> {
        let all = self.0.service.store()?.replaced().await?.into_iter();
        Ok(all
            .map(|it| ReplacedData { id: it.id, replaced_ms: it.replaced_ms, games: it.games })
            .collect())
    }

    /// One of those, as a backup.
    pub async fn replaced_backup(&self, id: i64) -> Result<Vec<u8>> {
        Ok(self.0.service.store()?.replaced_backup(id).await?.ok_or(Code::NotFound)?)
    }
}
