CREATE TABLE hangman_results (
    key         INTEGER PRIMARY KEY,
    finished_ms INTEGER NOT NULL,
    result      TEXT    NOT NULL
) STRICT;

CREATE TABLE hangman_lists (
    id       TEXT    PRIMARY KEY,
    author   BLOB    NOT NULL,
    used_ms  INTEGER NOT NULL,
    list     TEXT    NOT NULL
) STRICT;
CREATE INDEX hangman_lists_by_author ON hangman_lists (author);
CREATE INDEX hangman_lists_by_age ON hangman_lists (used_ms);

CREATE TABLE hangman_rounds (
    key        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    player     BLOB    NOT NULL,
    series     TEXT    NOT NULL,
    number     INTEGER NOT NULL,
    list_id    TEXT,
    steps      INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL,
    round      TEXT    NOT NULL,
    UNIQUE (player, series, number)
) STRICT;
CREATE INDEX hangman_rounds_by_list ON hangman_rounds (list_id, changed_ms);
