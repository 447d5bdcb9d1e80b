-- Of the rounds that an account has played, those in which it was the guesser.
ALTER TABLE ratings ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET guessed = counted.rounds
FROM (SELECT guesser_account, game, count(*) AS rounds FROM games GROUP BY 1, 2) AS counted
WHERE ratings.account = counted.guesser_account AND ratings.game = counted.game;

-- The rung at which an account goes on, which may be above ones that it has lost.
ALTER TABLE rungs ADD COLUMN next INTEGER NOT NULL DEFAULT 1;
UPDATE rungs SET next = rung + 1;
