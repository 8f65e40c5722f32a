//! Finding words and moves.
