//! The real binary, called over HTTP on loopback.

mod access;
mod api;
mod backup;
mod bots;
mod crashes;
mod devices;
mod durability;
mod events;
mod finder;
mod formats;
mod guards;
mod hangman;
mod hangman_lists;
mod harness;
mod house_words;
mod launch;
mod limits;
mod meanings;
mod network;
mod openapi;
mod polls;
mod restore;
mod review;
mod rule_sets;
mod terminal;
mod word_files;
