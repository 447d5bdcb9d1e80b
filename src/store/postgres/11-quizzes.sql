-- The same as `../sqlite/migrations/11-quizzes.sql`, which explains it.

ALTER TABLE words ADD COLUMN clue TEXT COLLATE "C" NOT NULL DEFAULT '';

CREATE OR REPLACE FUNCTION count_words() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE sign BIGINT := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    UPDATE lists
    SET count = count + sign * n, bytes = bytes + sign * size, added = added + greatest(sign * n, 0)
    FROM (
        SELECT list, count(*) AS n, sum(octet_length(word) + octet_length(clue)) AS size
        FROM changed GROUP BY list
    ) c
    WHERE id = c.list;
    RETURN NULL;
END $$;

ALTER TABLE party_players ADD COLUMN guessed TEXT COLLATE "C" NOT NULL DEFAULT '';

CREATE TABLE quizzes (
    id          BIGSERIAL PRIMARY KEY,
    code        TEXT COLLATE "C" NOT NULL UNIQUE,
    key         TEXT COLLATE "C" NOT NULL UNIQUE,
    owner       TEXT COLLATE "C" NOT NULL,
    maker       TEXT COLLATE "C" NOT NULL,
    rules       TEXT COLLATE "C" NOT NULL,
    max_guesses BIGINT NOT NULL,
    alphabet    TEXT COLLATE "C",
    rounds      BIGINT NOT NULL,
    made        BIGINT NOT NULL,
    closes      BIGINT NOT NULL,
    roster      BIGINT NOT NULL,
    hints       BIGINT NOT NULL,
    clues       BIGINT NOT NULL,
    reveal      BIGINT NOT NULL,
    players     BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX quizzes_by_owner ON quizzes (owner, id);

CREATE TABLE quiz_secrets (
    quiz   BIGINT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    number BIGINT NOT NULL,
    secret TEXT COLLATE "C" NOT NULL,
    clue   TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (quiz, number)
);

CREATE TABLE quiz_tries (
    id       BIGSERIAL PRIMARY KEY,
    quiz     BIGINT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    code     TEXT COLLATE "C" NOT NULL UNIQUE,
    name     TEXT COLLATE "C" NOT NULL,
    name_key TEXT COLLATE "C" NOT NULL,
    account  BIGINT REFERENCES accounts ON DELETE SET NULL,
    seed     TEXT COLLATE "C" NOT NULL,
    moves    BIGINT NOT NULL DEFAULT 0,
    done     BIGINT NOT NULL DEFAULT 0,
    solved   BIGINT NOT NULL DEFAULT 0,
    guesses  BIGINT NOT NULL DEFAULT 0,
    misses   BIGINT NOT NULL DEFAULT 0,
    ms       BIGINT NOT NULL DEFAULT 0,
    UNIQUE (quiz, name_key)
);

CREATE UNIQUE INDEX quiz_tries_by_account ON quiz_tries (account, quiz) WHERE account IS NOT NULL;

CREATE TABLE quiz_rounds (
    try     BIGINT NOT NULL REFERENCES quiz_tries ON DELETE CASCADE,
    number  BIGINT NOT NULL,
    result  TEXT COLLATE "C" NOT NULL,
    guesses BIGINT NOT NULL,
    misses  BIGINT NOT NULL,
    ms      BIGINT NOT NULL,
    guessed TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (try, number)
);
