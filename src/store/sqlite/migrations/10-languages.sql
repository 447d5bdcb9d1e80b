-- Of the rounds that an account has played, those in which it was the guesser.
ALTER TABLE ratings ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET guessed = counted.rounds
FROM (SELECT guesser_account, game, count(*) AS rounds FROM games GROUP BY 1, 2) AS counted
WHERE ratings.account = counted.guesser_account AND ratings.game = counted.game;

-- Each language has its own ladder. `next` is the rung at which an account goes on, which may be
-- above ones that it has lost.
CREATE TABLE english_rungs AS SELECT account, rung FROM rungs;
DROP TABLE rungs;
CREATE TABLE rungs (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    rung     INTEGER NOT NULL,
    next     INTEGER NOT NULL DEFAULT 1,
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (account, language)
) STRICT, WITHOUT ROWID;
INSERT INTO rungs SELECT account, rung, rung + 1, 'en' FROM english_rungs;
DROP TABLE english_rungs;

-- What an account has chosen. `language` is NULL until it has chosen anything.
ALTER TABLE accounts ADD COLUMN language TEXT;
ALTER TABLE accounts ADD COLUMN color INTEGER NOT NULL DEFAULT 0;

-- The language that games with a list are played in, if it has been given one.
ALTER TABLE lists ADD COLUMN language TEXT;

-- The secret of the server's Ed25519 key for SSH, in hexadecimal. There is at most one row.
CREATE TABLE host_key (
    id     INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT;

-- The SSH keys that sign an account in, each by its SHA-256 fingerprint.
CREATE TABLE ssh_keys (
    fingerprint TEXT NOT NULL PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX ssh_keys_by_account ON ssh_keys (account);
