//! Finding words by pattern and by letters.
