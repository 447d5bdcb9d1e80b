-- Matches that were under way when a server stopped. A row goes as soon as a server takes it up.
CREATE TABLE saved_matches (
    id      TEXT PRIMARY KEY,
    saved   INTEGER NOT NULL,
    -- Of the form of `state`, which is JSON.
    version INTEGER NOT NULL,
    state   BLOB NOT NULL
) STRICT;

CREATE TABLE saved_tokens (
    saved_match TEXT NOT NULL REFERENCES saved_matches ON DELETE CASCADE,
    token       TEXT NOT NULL,
    PRIMARY KEY (saved_match, token)
) STRICT, WITHOUT ROWID;

CREATE INDEX saved_tokens_by_token ON saved_tokens (token);
