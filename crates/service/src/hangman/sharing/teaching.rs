//! Making, editing and deleting a class's list, and its two links.

use serde::Serialize;
use slovoteka_messages::{PLAY, t};
use slovoteka_store::{Class, StoreError};
use utoipa::ToSchema;

use super::{ClassDraft, packing};
use crate::error::{Code, Error, Result};
use crate::hangman::Guesser;
use crate::view::{Links, Origins};
use crate::{Caller, token};

/// Whoever made a class's list, or holds its private link.
pub struct Teacher {
    pub(super) guesser: Guesser,
    token: String,
}

/// A class's list, with the link for its pupils.
#[derive(Serialize, ToSchema)]
pub struct ClassView {
    id: String,
    list: ClassDraft,
    #[serde(flatten)]
    links: Links,
}

/// What opens a class's page on any device.
#[derive(Serialize, ToSchema)]
pub struct PrivateLink {
    /// It will do as the token of this class's routes, and of no other's.
    key: String,
    #[serde(flatten)]
    links: Links,
}

impl Caller {
    /// The same person as a teacher, if their token will do as a key.
    pub fn teacher(self) -> Result<Teacher> {
        let token = self.token.clone().unwrap_or_default();
        Ok(Teacher { guesser: self.guesser()?, token })
    }
}

impl Teacher {
    /// The list `id`, if it is theirs.
    pub(super) async fn own(&self, id: &str) -> Result<Class> {
        let (class, key) = (self.guesser.class(id).await?, self.guesser.key);
        if class.author == key || class.teacher == Some(key) {
            return Ok(class);
        }
        Err(Error::worded(Code::Forbidden, |messages| t!(messages, "class-not-yours")))
    }

    /// Keeps a new list.
    pub async fn create(&self, draft: ClassDraft, origins: Origins) -> Result<ClassView> {
        let (list, mut lesson) = draft.checked(token::id(self.guesser.service.home()))?;
        lesson.revision = 1;
        let id = list.id.clone();
        self.guesser.store()?.add_class(self.guesser.key, list, lesson).await?;
        self.view(&id, origins).await
    }

    /// One of their lists.
    pub async fn view(&self, id: &str, origins: Origins) -> Result<ClassView> {
        let class = self.own(id).await?;
        let links = self.guesser.links(&class, "/hangman/pupil", origins);
        Ok(ClassView { id: id.into(), list: ClassDraft::of(&class), links })
    }

    /// Replaces a list. Rounds that have begun go on as they were, and results stay with their words.
    pub async fn edit(&self, id: &str, draft: ClassDraft, origins: Origins) -> Result<ClassView> {
        let class = self.own(id).await?;
        let (list, mut lesson) = draft.checked(id.into())?;
        let revision = class.lesson.as_ref().map_or(0, |former| former.revision);
        let is_stale = std::mem::replace(&mut lesson.revision, revision) != revision;
        // An edit that is sent again, its answer lost, is stale but changes nothing.
        if (&list, Some(&lesson)) != (&class.list, class.lesson.as_ref()) {
            let stale = || Error::worded(Code::StaleVersion, |it| t!(it, "class-edited-elsewhere"));
            if is_stale {
                return Err(stale());
            }
            lesson.revision += 1;
            match self.guesser.store()?.edit_class(list, lesson, class.lesson).await {
                Err(StoreError::Conflict) => return Err(stale()),
                written => written?,
            }
        }
        self.view(id, origins).await
    }

    /// The private link of one of their lists. It is the same each time.
    pub async fn private_link(&self, id: &str, origins: Origins) -> Result<PrivateLink> {
        let class = self.own(id).await?;
        // Never the author's own key, which opens their other lists and their players too.
        let key = match class.author == self.guesser.key {
            true => token::keyed(id, &self.token),
            false => self.token.clone(),
        };
        if class.teacher.is_none() {
            self.guesser.store()?.set_class_teacher(id.into(), token::hash(&key)).await?;
        }
        let links = Links::to(&format!("/hangman/classes#{id}/key={key}"), origins);
        Ok(PrivateLink { key, links })
    }

    /// Deletes one of their lists, with its pupils and their rounds.
    pub async fn delete(&self, id: &str) -> Result<()> {
        let author = self.own(id).await?.author;
        self.guesser.store()?.delete_shared_list(author, id.into()).await?;
        Ok(())
    }
}

impl Guesser {
    /// Where others guess a list: at the server's `page`, or on the site with the list in the link.
    pub(super) fn links(&self, class: &Class, page: &str, origins: Origins) -> Links {
        let Some(site) = origins.site else {
            return Links::to(&format!("{page}#list={}", class.list.id), origins);
        };
        let packed = match super::is_class(class) {
            false => packing::pack(&class.list),
            true => {
                let mut draft = ClassDraft::of(class);
                draft.title = super::enrolment::public_title(class, PLAY.speak(self.language));
                packing::pack_class(&class.list.id, &draft)
            }
        };
        Links::to(&format!("#words={packed}"), Origins::new(vec![site], true))
    }
}
