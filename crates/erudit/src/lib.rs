//! The rules of Erudit
