-- The same as `../sqlite/migrations/10-languages.sql`, which explains it.

ALTER TABLE ratings ADD COLUMN guessed BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET guessed = counted.rounds
FROM (SELECT guesser_account, game, count(*) AS rounds FROM games GROUP BY 1, 2) AS counted
WHERE ratings.account = counted.guesser_account AND ratings.game = counted.game;

ALTER TABLE rungs ADD COLUMN next BIGINT NOT NULL DEFAULT 1;
UPDATE rungs SET next = rung + 1;
