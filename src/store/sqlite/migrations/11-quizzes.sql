-- A word may have a clue, which counts towards the size of its list.
ALTER TABLE words ADD COLUMN clue TEXT NOT NULL DEFAULT '';

DROP TRIGGER word_added;
CREATE TRIGGER word_added AFTER INSERT ON words BEGIN
    UPDATE lists SET count = count + 1, added = added + 1,
        bytes = bytes + length(CAST(new.word || new.clue AS BLOB))
    WHERE id = new.list;
END;

DROP TRIGGER word_removed;
CREATE TRIGGER word_removed AFTER DELETE ON words BEGIN
    UPDATE lists SET count = count - 1, bytes = bytes - length(CAST(old.word || old.clue AS BLOB))
    WHERE id = old.list;
END;

-- A line for each round, with a tab between two guesses. Empty where they were not kept.
ALTER TABLE party_players ADD COLUMN guessed TEXT NOT NULL DEFAULT '';

CREATE TABLE quizzes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    code        TEXT NOT NULL UNIQUE,   -- for the players
    key         TEXT NOT NULL UNIQUE,   -- for the maker
    owner       TEXT NOT NULL,          -- the maker's account or place, as before the name of a list
    maker       TEXT NOT NULL,          -- their name at the time
    rules       TEXT NOT NULL,          -- the options of /play
    max_guesses INTEGER NOT NULL,       -- in a round whose rules have no limit
    alphabet    TEXT,                   -- the letters of secrets that are not built in
    rounds      INTEGER NOT NULL,
    made        INTEGER NOT NULL,
    closes      INTEGER NOT NULL,
    roster      INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    clues       INTEGER NOT NULL,
    reveal      INTEGER NOT NULL,
    players     INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX quizzes_by_owner ON quizzes (owner, id);

CREATE TABLE quiz_secrets (
    quiz   INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    number INTEGER NOT NULL,            -- from 0
    secret TEXT NOT NULL,
    clue   TEXT NOT NULL,
    PRIMARY KEY (quiz, number)
) STRICT, WITHOUT ROWID;

-- One player's try. An invitation is a try that has not begun.
CREATE TABLE quiz_tries (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    quiz     INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    code     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    account  INTEGER REFERENCES accounts ON DELETE SET NULL,
    seed     TEXT NOT NULL,               -- of the order in which they get the secrets
    moves    INTEGER NOT NULL DEFAULT 0,  -- a move is stored only on top of the number that it saw
    done     INTEGER NOT NULL DEFAULT 0,  -- the rounds that are over
    -- The sums over the rounds that were solved.
    solved   INTEGER NOT NULL DEFAULT 0,
    guesses  INTEGER NOT NULL DEFAULT 0,
    misses   INTEGER NOT NULL DEFAULT 0,
    ms       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (quiz, name_key)
) STRICT;

CREATE UNIQUE INDEX quiz_tries_by_account ON quiz_tries (account, quiz) WHERE account IS NOT NULL;

CREATE TABLE quiz_rounds (
    try     INTEGER NOT NULL REFERENCES quiz_tries ON DELETE CASCADE,
    number  INTEGER NOT NULL,           -- of its secret
    result  TEXT NOT NULL,              -- `unfinished` while it goes on
    guesses INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    ms      INTEGER NOT NULL,
    guessed TEXT NOT NULL,              -- with a tab between two guesses
    PRIMARY KEY (try, number)
) STRICT, WITHOUT ROWID;
