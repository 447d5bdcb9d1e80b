-- Played in a room, so only its players see it.
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;

-- The rules on one line, and a line for each turn, as the protocol's `key=value` with tabs between.
-- They are NULL in a round from format 2, which alone uses the four columns of rules and `guesses`.
ALTER TABLE games ADD COLUMN rules TEXT;
ALTER TABLE games ADD COLUMN turns TEXT;

-- Numbers an account's games that are not private, so that others page through them as cheaply.
ALTER TABLE history ADD COLUMN public_number INTEGER;
UPDATE history SET public_number = number;
CREATE INDEX public_history ON history (account, public_number, game_id)
    WHERE public_number IS NOT NULL;

-- The time from which a deviation grows.
ALTER TABLE ratings ADD COLUMN last_duel INTEGER;
UPDATE ratings SET last_duel = unixepoch() WHERE duels > 0;
UPDATE ratings SET last_duel = latest.ended
FROM (
    SELECT account, game, max(ended) AS ended
    FROM (
        SELECT setter_account AS account, game, ended FROM games WHERE rated
        UNION ALL
        SELECT guesser_account, game, ended FROM games WHERE rated
    )
    GROUP BY account, game
) AS latest
WHERE ratings.account = latest.account AND ratings.game = latest.game;

DROP INDEX best_ratings;
CREATE INDEX sure_ratings ON ratings (game, rating - 2 * deviation DESC, account) WHERE duels > 0;

-- The rated duels of the last day, with the lower of the two accounts first.
CREATE TABLE recent_duels (
    low   INTEGER NOT NULL,
    high  INTEGER NOT NULL,
    ended INTEGER NOT NULL
) STRICT;

CREATE INDEX duels_by_pair ON recent_duels (low, high);
CREATE INDEX duels_by_age ON recent_duels (ended);

-- The rounds that an account has solved, by their guesses, or in hangman their misses.
CREATE TABLE spreads (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    tries   INTEGER NOT NULL,   -- 20 stands for 20 or more
    rounds  INTEGER NOT NULL,
    guesses INTEGER NOT NULL,   -- in all those rounds
    PRIMARY KEY (account, game, tries)
) STRICT, WITHOUT ROWID;

-- Hangman follows in `format_2.rs`, since its misses were not stored.
INSERT INTO spreads
SELECT guesser_account, game, min(guess_count, 20), count(*), sum(guess_count) FROM games
WHERE result = 'solved' AND game <> 'hangman' AND guesser_account IN (SELECT id FROM accounts)
GROUP BY 1, 2, 3;

CREATE TABLE mutes (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name    TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (account, name)
) STRICT, WITHOUT ROWID;

-- Keys that sign in without the password.
CREATE TABLE sign_ins (
    id      INTEGER PRIMARY KEY,    -- the order made
    hash    BLOB NOT NULL UNIQUE,   -- of the key, which is not kept
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires INTEGER NOT NULL
) STRICT;

CREATE INDEX sign_ins_by_account ON sign_ins (account);
