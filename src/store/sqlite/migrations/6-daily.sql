-- Days are UTC days, counted from 1970.

-- Drawn at random by whoever asks first, so that it follows from nothing.
CREATE TABLE daily_secrets (
    game   TEXT NOT NULL,
    day    INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

-- An account's latest try in each game, and its streak.
CREATE TABLE daily_tries (
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game        TEXT NOT NULL,
    day         INTEGER NOT NULL,
    guesses     TEXT NOT NULL,      -- each followed by a line feed
    share       TEXT,               -- NULL until the try has ended
    solved_day  INTEGER NOT NULL,   -- the last day of the streak
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (account, game)
) STRICT;

-- The accounts that have finished, by their guesses, or in hangman their misses.
CREATE TABLE daily_spreads (
    game     TEXT NOT NULL,
    day      INTEGER NOT NULL,
    tries    INTEGER NOT NULL,      -- 20 stands for 20 or more, and -1 for not solved
    accounts INTEGER NOT NULL,
    PRIMARY KEY (game, day, tries)
) STRICT, WITHOUT ROWID;

-- The highest rung of the ladder that an account has solved.
CREATE TABLE rungs (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rung    INTEGER NOT NULL
) STRICT;
