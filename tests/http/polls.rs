//! Asking the table.
