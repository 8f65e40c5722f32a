//! The words that the owner keeps and bans.
