//! The word finder and the board editor.

pub(crate) mod editor;
pub(crate) mod words;
