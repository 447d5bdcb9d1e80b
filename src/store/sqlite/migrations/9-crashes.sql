-- The servers that run on a database which several can share. With SQLite it stays empty, since the
-- lock on the folder admits only one.
CREATE TABLE servers (
    id   INTEGER PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT;

-- Tables are copied and not renamed, because to rename one parses the whole schema several times, and
-- every start runs these steps to check its database.
CREATE TABLE old_matches AS SELECT rowid AS id, saved, version, state FROM saved_matches;
DROP TABLE saved_tokens;
DROP TABLE saved_matches;

-- A match has its row from its first save until it ends, so that it outlives a crash.
CREATE TABLE saved_matches (
    id      INTEGER PRIMARY KEY,
    -- The server that plays it. NULL while it waits for one.
    server  INTEGER REFERENCES servers ON DELETE SET NULL,
    saved   INTEGER NOT NULL,
    -- The time on the match's own clock, by which the later of two saves is known.
    moment  INTEGER NOT NULL,
    -- Of the form of `state`, which is JSON.
    version INTEGER NOT NULL,
    state   BLOB NOT NULL
) STRICT;

INSERT INTO saved_matches SELECT id, NULL, saved, 0, version, state FROM old_matches;
DROP TABLE old_matches;

-- A server has told the running ones of this change itself. It is here for saved matches.
ALTER TABLE account_changes ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;

-- Logical replication in PostgreSQL needs a key on every table, and both databases have the same.
CREATE TABLE old_duels AS SELECT low, high, ended FROM recent_duels;
DROP TABLE recent_duels;
CREATE TABLE recent_duels (
    low   INTEGER NOT NULL,
    high  INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    id    INTEGER PRIMARY KEY
) STRICT;

INSERT INTO recent_duels (low, high, ended) SELECT low, high, ended FROM old_duels;
DROP TABLE old_duels;
CREATE INDEX duels_by_pair ON recent_duels (low, high);
CREATE INDEX duels_by_age ON recent_duels (ended);

-- Drawn at random for each round, so that a write whose commit got no answer can be repeated.
-- That can happen only with PostgreSQL, and so it stays NULL here.
ALTER TABLE games ADD COLUMN receipt INTEGER;

-- Two names are the same if their keys are. The server makes a name's key, so that both databases
-- compare names in one way. Every name so far is ASCII, and its key is its lower case.
ALTER TABLE accounts ADD COLUMN key TEXT NOT NULL DEFAULT '';
UPDATE accounts SET key = lower(name);
CREATE UNIQUE INDEX accounts_by_key ON accounts (key);

ALTER TABLE mutes ADD COLUMN key TEXT NOT NULL DEFAULT '';
UPDATE mutes SET key = lower(name);
CREATE UNIQUE INDEX mutes_by_key ON mutes (account, key);
