CREATE TABLE accounts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,   -- never used again
    name     TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password TEXT NOT NULL                        -- an argon2 hash, in PHC form
) STRICT;

-- An account's standing in one game. The counts are kept up here, so that no query counts games.
CREATE TABLE ratings (
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    played     INTEGER NOT NULL DEFAULT 0,
    solved     INTEGER NOT NULL DEFAULT 0,
    duels      INTEGER NOT NULL DEFAULT 0,
    rating     REAL,   -- these three are NULL until the first duel
    deviation  REAL,
    volatility REAL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX best_ratings ON ratings (game, rating DESC, account) WHERE duels > 0;

-- One round. A seat has an account, or the name of a guest, or neither once its account is gone.
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    ended           INTEGER NOT NULL DEFAULT (unixepoch()),
    game            TEXT NOT NULL,
    result          TEXT NOT NULL,
    rated           INTEGER NOT NULL,
    setter_account  INTEGER,
    setter_guest    TEXT,
    guesser_account INTEGER,
    guesser_guest   TEXT,
    length          INTEGER,
    max_guesses     INTEGER,
    lenient         INTEGER NOT NULL,
    strict_accents  INTEGER NOT NULL,
    secret          TEXT NOT NULL,
    guess_count     INTEGER NOT NULL,
    guesses         TEXT NOT NULL   -- one a line
) STRICT;

-- An account's games, numbered without gaps, so that any page of them is one short range.
CREATE TABLE history (
    account INTEGER NOT NULL REFERENCES accounts,
    number  INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (account, number)
) STRICT, WITHOUT ROWID;
