//! A pupil comes to a class's list, and gives a name.

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Name, is_visible};
use slovoteka_messages::{Messages, PLAY, t};
use slovoteka_store::{Class, Enrolment, Signature, StoreError};
use utoipa::ToSchema;

use super::draft::one_line;
use crate::error::{Code, Error, Result};
use crate::hangman::Guesser;

const MAX_PUPILS: u32 = 200;

/// What anyone with its link may know of a list.
#[derive(Serialize, ToSchema)]
pub struct ClassCover {
    /// False for a friend's word.
    is_class: bool,
    title: String,
    /// How many words it has.
    length: usize,
    /// The name that this player has given.
    name: Option<String>,
}

/// Who is playing.
#[derive(Deserialize, ToSchema)]
pub struct PupilName {
    /// Up to 32 characters.
    name: String,
    /// The pupil of this name is this player, who goes on with their rounds under a new key.
    #[serde(default)]
    returning: bool,
}

/// A list without a lesson was named on the promise that only its author sees the name.
pub(super) fn public_title(class: &Class, messages: Messages) -> String {
    let title = class.lesson.as_ref().and(class.list.title.clone());
    title.unwrap_or_else(|| t!(messages, "class-untitled"))
}

/// «Алёна К.» and «алена к» are one pupil. It sorts as a register does.
fn likeness(name: &str) -> String {
    let lower = name.to_lowercase().replace("и\u{306}", "й").replace('ё', "е").replace('.', " ");
    let words = lower.split_whitespace().map(|word| word.replace(|it| !is_visible(it), ""));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

impl Guesser {
    /// What a list is called, and what they are called in it.
    pub async fn cover(&self, id: &str) -> Result<ClassCover> {
        let class = self.class(id).await?;
        let pupil = self.store()?.pupil(id.into(), self.key).await?;
        Ok(ClassCover {
            is_class: super::is_class(&class),
            title: public_title(&class, PLAY.speak(self.language)),
            length: class.list.words.len(),
            name: pupil.map(|(pupil, _)| pupil.name),
        })
    }

    /// Gives their name in a list, or changes it.
    pub async fn enrol(&self, id: &str, given: PupilName) -> Result<ClassCover> {
        let name = one_line(&given.name);
        if !(1..=Name::MAX_CHARS).contains(&name.chars().count()) {
            return Err(Error::worded(Code::BadName, |messages| {
                t!(messages, "pupil-bad-name", most = Name::MAX_CHARS)
            }));
        }
        let signature =
            Signature { likeness: likeness(&name), name, is_returning: given.returning };
        match self.store()?.enrol(id.into(), self.key, signature, MAX_PUPILS).await {
            Ok(Enrolment::Done) => self.cover(id).await,
            Ok(Enrolment::Full) => Err(Error::worded(Code::ClassFull, |messages| {
                t!(messages, "pupil-class-full", most = MAX_PUPILS)
            })),
            Ok(_) => Err(Code::NameTaken.into()),
            Err(StoreError::Conflict) => Err(Code::NoSuchList.into()),
            Err(error) => Err(error.into()),
        }
    }
}
