//! Words behind a link: a class's list, or a friend's one word. Only their author sees them.

mod course;
mod draft;
mod enrolment;
mod lesson;
mod lists;
mod packing;
mod results;
mod spreadsheet;
mod teaching;

use slovoteka_store::Class;

pub use self::draft::ClassDraft;
pub use self::enrolment::{ClassCover, PupilName};
pub(super) use self::lesson::as_set;
pub use self::lesson::{LessonStep, NextWord};
pub use self::lists::{ListReport, ListSummary, NewList, PackedList, UnpackedList};
pub use self::results::ClassResults;
pub use self::teaching::{ClassView, PrivateLink, Teacher};
use super::Guesser;
use crate::error::{Code, Result};

pub(super) const MAX_WORDS: usize = 500;

/// Whether it is more than a friend's word.
fn is_class(class: &Class) -> bool {
    class.list.title.is_some() || class.list.words.len() > 1
}

impl Guesser {
    /// The list `id`, whoever made it.
    pub(super) async fn class(&self, id: &str) -> Result<Class> {
        Ok(self.store()?.class(id.into()).await?.ok_or(Code::NoSuchList)?)
    }
}
