//! The themes that a round can be asked for in.

use std::sync::Arc;

use serde::Serialize;
use slovoteka_hangman::Level;
use slovoteka_lexicon::Language;
use slovoteka_lexicon::themes::Theme;
use slovoteka_messages::t;
use utoipa::ToSchema;

use super::Secrets;
use crate::error::{Code, Error, Result};
use crate::{Caller, Service};

/// What can be chosen about a random round.
#[derive(Serialize, ToSchema)]
pub struct ThemesOffered {
    /// Empty if the secrets come from a word file.
    themes: Vec<&'static str>,
}

impl Caller {
    /// The themes of the list that Hangman deals from.
    pub async fn hangman_themes(&self) -> Result<ThemesOffered> {
        let builtin = self.service.lists().builtin_for_hangman(self.language).await?;
        let themes = builtin.into_iter().flat_map(|_| Theme::all()).map(Theme::code);
        Ok(ThemesOffered { themes: themes.collect() })
    }
}

impl Service {
    /// The secrets of one `theme`, at one `level` or at any. A word file and the hard level have none.
    pub async fn themed_secrets(
        &self,
        language: Language,
        level: Option<Level>,
        theme: Theme,
    ) -> Result<Arc<Secrets>> {
        let lists = self.lists();
        if level == Some(Level::Hard) || lists.builtin_for_hangman(language).await?.is_none() {
            return Err(Error::worded(Code::NoSecrets, |it| t!(it, "hangman-no-themes")));
        }
        lists.secrets(language, (level, Some(theme))).await
    }
}
