-- What kept tiles are worth under rules that have no built-in table.
CREATE TABLE leaves (
    key    INTEGER PRIMARY KEY,
    -- A hash of the rules and of the word list's name.
    rules  BLOB NOT NULL UNIQUE,
    leaves TEXT NOT NULL
) STRICT;

-- The turns that a review has found fault with, which return as puzzles.
CREATE TABLE mistakes (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    solved  INTEGER NOT NULL,
    mistake TEXT    NOT NULL,
    PRIMARY KEY (game, turn)
) STRICT;
