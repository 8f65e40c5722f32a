//! A consistent copy of the file, made while it is in use.
