-- A running sum for each player, and one for everyone, whose circle is empty.
CREATE TABLE hangman_tallies (
    circle     TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    changed_ms INTEGER NOT NULL,
    tally      TEXT    NOT NULL,
    PRIMARY KEY (circle, name)
) STRICT;
