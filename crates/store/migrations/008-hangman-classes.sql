-- What a teacher set besides the words. A friend's word has none, nor has a list of an earlier format.
ALTER TABLE hangman_lists ADD COLUMN lesson TEXT;
-- The hash of the key in the teacher's private link, once that has been asked for.
ALTER TABLE hangman_lists ADD COLUMN teacher BLOB;

CREATE TABLE hangman_pupils (
    list_id    TEXT    NOT NULL REFERENCES hangman_lists ON DELETE CASCADE,
    player     BLOB    NOT NULL,
    name       TEXT    NOT NULL,
    -- What two spellings of one name have in common.
    likeness   TEXT    NOT NULL,
    -- The number of the first round of their latest pass through the list.
    pass_start INTEGER NOT NULL,
    PRIMARY KEY (list_id, player),
    UNIQUE (list_id, likeness)
) STRICT;
