//! The limits of size and rate.
