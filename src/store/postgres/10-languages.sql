-- The same as `../sqlite/migrations/10-languages.sql`, which explains it.

ALTER TABLE ratings ADD COLUMN guessed BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET guessed = counted.rounds
FROM (SELECT guesser_account, game, count(*) AS rounds FROM games GROUP BY 1, 2) AS counted
WHERE ratings.account = counted.guesser_account AND ratings.game = counted.game;

ALTER TABLE rungs ADD COLUMN next BIGINT NOT NULL DEFAULT 1;
UPDATE rungs SET next = rung + 1;
ALTER TABLE rungs ADD COLUMN language TEXT COLLATE "C" NOT NULL DEFAULT 'en';
ALTER TABLE rungs DROP CONSTRAINT rungs_pkey;
ALTER TABLE rungs ADD PRIMARY KEY (account, language);

ALTER TABLE accounts ADD COLUMN language TEXT COLLATE "C";
ALTER TABLE accounts ADD COLUMN color BIGINT NOT NULL DEFAULT 0;

ALTER TABLE lists ADD COLUMN language TEXT COLLATE "C";

CREATE TABLE host_key (
    id     BIGINT PRIMARY KEY,
    secret TEXT COLLATE "C" NOT NULL
);

CREATE TABLE ssh_keys (
    fingerprint TEXT COLLATE "C" PRIMARY KEY,
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added       BIGINT NOT NULL
);
CREATE INDEX ssh_keys_by_account ON ssh_keys (account);
