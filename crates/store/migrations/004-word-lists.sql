-- The users' own lists, each once: a word a line, under the text's SHA-256.
CREATE TABLE word_lists (
    hash  TEXT PRIMARY KEY,
    words TEXT NOT NULL
) STRICT;

-- What a word file last held. It has a row for each mix of alphabets, so that a game finds the last
-- list that it could be played with.
CREATE TABLE word_files (
    key       INTEGER PRIMARY KEY,
    file      TEXT NOT NULL,
    alphabets TEXT NOT NULL,
    list      TEXT NOT NULL REFERENCES word_lists,
    UNIQUE (file, alphabets)
) STRICT;

-- The lists that came through a page. One that is not `offered` only serves the games that use it.
CREATE TABLE uploaded_lists (
    key     INTEGER PRIMARY KEY,
    list    TEXT    NOT NULL UNIQUE REFERENCES word_lists,
    name    TEXT    NOT NULL,
    length  INTEGER NOT NULL,
    offered INTEGER NOT NULL
) STRICT;

-- What the last restores replaced. No backup holds these, and no restore touches them.
CREATE TABLE replaced (
    key         INTEGER PRIMARY KEY,
    replaced_ms INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    backup      BLOB    NOT NULL
) STRICT;
