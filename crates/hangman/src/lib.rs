//! The rules of Hangman
