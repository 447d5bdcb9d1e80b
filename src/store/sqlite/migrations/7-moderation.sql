-- A ban or a silence. It covers an account, or else a network.
CREATE TABLE sanctions (
    kind           TEXT NOT NULL,     -- 'ban' or 'silence'
    key            TEXT NOT NULL,     -- the target in lower case
    target         TEXT NOT NULL,     -- a name, an address or a network, as it is shown
    account        INTEGER REFERENCES accounts ON DELETE CASCADE,
    network        TEXT,
    newest_account INTEGER NOT NULL,  -- a silenced network's accounts up to this one may still talk
    until          INTEGER,           -- NULL is for good
    reason         TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    made     INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    name     TEXT NOT NULL,
    address  TEXT,
    text     TEXT NOT NULL,
    chat     TEXT NOT NULL   -- one a line
) STRICT;

-- The latest accounts that were reset or deleted from the shell, for running servers to notice.
CREATE TABLE account_changes (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL,
    name    TEXT NOT NULL,
    deleted INTEGER NOT NULL
) STRICT;
