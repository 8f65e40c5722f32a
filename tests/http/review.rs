//! Reviewing games, and GCG files.
