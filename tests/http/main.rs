//! The real binary, called over HTTP on loopback.

mod access;
mod api;
mod durability;
mod events;
mod guards;
mod harness;
mod launch;
mod rule_sets;
mod word_files;
