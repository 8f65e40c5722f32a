//! A review, written out.

mod json;
mod text;

pub(crate) use self::json::as_json;
pub(crate) use self::text::in_words;
