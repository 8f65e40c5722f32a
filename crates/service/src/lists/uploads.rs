//! Word lists that came through a page, and are only in the database.

use std::collections::HashMap;
use std::sync::Arc;

use slovoteka_lexicon::WordSource;
use slovoteka_lexicon::builtin::Data;
use slovoteka_lexicon::file::{self, Reading, Unusable};
use slovoteka_store::StoreError;

use super::Lists;
use crate::error::{Code, Result};
use crate::words::{Base, Words};
use crate::{Home, Lane};

/// Each takes megabytes, and games hold on to their own.
const MAX_CACHED: usize = 16;

// Held across a read, so that a list is read once and not by every waiting game.
pub(super) type Uploads = tokio::sync::Mutex<HashMap<String, Arc<Words>>>;

/// Reads a word file, whose words are as common as the built-in list of their language says.
pub(super) async fn parse(home: &dyn Home, bytes: Vec<u8>) -> Result<Result<Reading, Unusable>> {
    let bytes = Arc::new(bytes);
    loop {
        let shared = bytes.clone();
        let read = home.compute(Lane::Lists, move || file::parse(&shared)).await?;
        let rating = read.as_ref().ok().and_then(|it| it.list.language()).map(Data::Words);
        match rating.filter(|data| !data.is_present()) {
            Some(data) => home.need(data).await?,
            None => return Ok(read),
        }
    }
}

impl Lists {
    /// The uploaded list `id`, with the house words applied.
    pub(crate) async fn uploaded(&self, id: &str) -> Result<Arc<Words>> {
        let mut uploads = self.uploads.lock().await;
        if !uploads.contains_key(id) {
            let stored = self.home.stored()?.uploaded_list(id.into()).await?;
            let (name, text) = stored.ok_or(Code::NoSuchList)?;
            let reading = parse(&*self.home, text.into()).await?;
            let reading = reading.map_err(|cause| StoreError::Damaged(cause.to_string()))?;
            let words = Words::new(WordSource::File(name.into()), Base::Own(Arc::new(reading)));
            if uploads.len() >= MAX_CACHED {
                uploads.retain(|_, words| Arc::strong_count(words) > 1);
            }
            uploads.insert(id.into(), Arc::new(Words { upload: Some(id.into()), ..words }));
        }
        let plain = uploads[id].clone();
        drop(uploads);
        self.ready(plain).await
    }

    /// Stops offering the uploaded list `id`.
    pub(crate) async fn withdraw(&self, id: String) -> Result<()> {
        let mut uploads = self.uploads.lock().await;
        uploads.remove(&id);
        Ok(self.home.stored()?.withdraw_list(id).await?)
    }
}
