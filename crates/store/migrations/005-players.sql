-- What the game's clocks showed at its present version.
ALTER TABLE games ADD COLUMN clocks TEXT;

-- The people who play again and again. A circle is whoever set their games up.
CREATE TABLE players (
    key       INTEGER PRIMARY KEY,
    id        TEXT    NOT NULL UNIQUE,
    circle    TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    -- The name as it is compared.
    folded    TEXT    NOT NULL,
    colour    INTEGER NOT NULL,
    seated_ms INTEGER NOT NULL,
    UNIQUE (circle, folded)
) STRICT;

CREATE TABLE seatings (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seatings_by_player ON seatings (player);
