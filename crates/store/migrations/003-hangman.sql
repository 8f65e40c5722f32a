CREATE TABLE hangman_results (
    key         INTEGER PRIMARY KEY,
    finished_ms INTEGER NOT NULL,
    result      TEXT    NOT NULL
) STRICT;
