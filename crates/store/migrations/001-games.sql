CREATE TABLE games (
    key        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    version    INTEGER NOT NULL,
    finished   INTEGER NOT NULL,
    played_ms  INTEGER NOT NULL,
    updated_ms INTEGER NOT NULL,
    -- Derived from the events, so that listing games replays none.
    summary    TEXT    NOT NULL
) STRICT;

CREATE INDEX games_by_recency ON games (finished, updated_ms);

-- Apart from `games`, whose small rows are rewritten with every turn.
CREATE TABLE setups (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup   TEXT NOT NULL,
    hosting TEXT NOT NULL
) STRICT;

CREATE TABLE events (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    event   TEXT    NOT NULL,
    PRIMARY KEY (game, version)
) STRICT, WITHOUT ROWID;

CREATE TABLE grants (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    token_hash BLOB    NOT NULL,
    role       TEXT    NOT NULL,
    PRIMARY KEY (game, token_hash)
) STRICT, WITHOUT ROWID;

CREATE INDEX invitations ON grants (token_hash, game) WHERE role = '"guest"';
