//! The real binary, called over HTTP on loopback.

mod access;
mod api;
mod backup;
mod crashes;
mod devices;
mod durability;
mod events;
mod guards;
mod harness;
mod house_words;
mod launch;
mod limits;
mod network;
mod openapi;
mod polls;
mod rule_sets;
mod word_files;
