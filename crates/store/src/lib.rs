//! Slovoteka's games on disk
