-- The tables of `../migrations`, which explain them, with the same columns in the same order.
-- Text that is sorted or indexed is COLLATE "C", which orders it as SQLite does.

CREATE FUNCTION unixepoch() RETURNS BIGINT LANGUAGE sql STABLE
AS $$ SELECT floor(extract(epoch FROM statement_timestamp()))::BIGINT $$;

CREATE FUNCTION date(seconds BIGINT, modifier TEXT) RETURNS TEXT LANGUAGE sql STABLE
AS $$ SELECT to_char(to_timestamp(seconds) AT TIME ZONE 'UTC', 'YYYY-MM-DD') $$;

CREATE TABLE lists (
    id    BIGSERIAL PRIMARY KEY,
    name  TEXT COLLATE "C" NOT NULL UNIQUE,
    count BIGINT NOT NULL DEFAULT 0,
    bytes BIGINT NOT NULL DEFAULT 0,
    added BIGINT NOT NULL DEFAULT 0
);

INSERT INTO lists (name) VALUES ('');

CREATE TABLE words (
    list     BIGINT NOT NULL,
    position BIGINT NOT NULL,
    word     TEXT NOT NULL,
    key      TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (list, position),
    UNIQUE (list, key)
);

-- Once a statement: each update of a row leaves a version that its own transaction must pass over.
CREATE FUNCTION count_words() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE sign BIGINT := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    UPDATE lists
    SET count = count + sign * n, bytes = bytes + sign * size, added = added + greatest(sign * n, 0)
    FROM (SELECT list, count(*) AS n, sum(octet_length(word)) AS size FROM changed GROUP BY list) c
    WHERE id = c.list;
    RETURN NULL;
END $$;

CREATE TRIGGER word_added AFTER INSERT ON words REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION count_words();

CREATE TRIGGER word_removed AFTER DELETE ON words REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION count_words();

CREATE FUNCTION drop_words() RETURNS trigger LANGUAGE plpgsql
AS $$ BEGIN DELETE FROM words WHERE list = old.id; RETURN NULL; END $$;

CREATE TRIGGER list_dropped AFTER DELETE ON lists FOR EACH ROW EXECUTE FUNCTION drop_words();

CREATE TABLE accounts (
    id       BIGSERIAL PRIMARY KEY,
    name     TEXT COLLATE "C" NOT NULL,
    password TEXT NOT NULL
);

CREATE UNIQUE INDEX account_names ON accounts (lower(name));

CREATE TABLE ratings (
    account    BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT COLLATE "C" NOT NULL,
    played     BIGINT NOT NULL DEFAULT 0,
    solved     BIGINT NOT NULL DEFAULT 0,
    duels      BIGINT NOT NULL DEFAULT 0,
    rating     DOUBLE PRECISION,
    deviation  DOUBLE PRECISION,
    volatility DOUBLE PRECISION,
    last_duel  BIGINT,
    PRIMARY KEY (account, game)
);

CREATE INDEX sure_ratings ON ratings (game, (rating - 2 * deviation) DESC, account) WHERE duels > 0;

CREATE TABLE games (
    id              BIGSERIAL PRIMARY KEY,
    ended           BIGINT NOT NULL DEFAULT unixepoch(),
    game            TEXT COLLATE "C" NOT NULL,
    result          TEXT NOT NULL,
    rated           BIGINT NOT NULL,
    setter_account  BIGINT,
    setter_guest    TEXT COLLATE "C",
    guesser_account BIGINT,
    guesser_guest   TEXT COLLATE "C",
    length          BIGINT,
    max_guesses     BIGINT,
    lenient         BIGINT NOT NULL,
    strict_accents  BIGINT NOT NULL,
    secret          TEXT NOT NULL,
    guess_count     BIGINT NOT NULL,
    guesses         TEXT NOT NULL,
    private         BIGINT NOT NULL DEFAULT 0,
    rules           TEXT,
    turns           TEXT
);

CREATE TABLE history (
    account       BIGINT NOT NULL REFERENCES accounts,
    number        BIGINT NOT NULL,
    game_id       BIGINT NOT NULL,
    public_number BIGINT,
    PRIMARY KEY (account, number)
);

CREATE INDEX public_history ON history (account, public_number, game_id)
WHERE public_number IS NOT NULL;

CREATE TABLE recent_duels (
    low   BIGINT NOT NULL,
    high  BIGINT NOT NULL,
    ended BIGINT NOT NULL
);

CREATE INDEX duels_by_pair ON recent_duels (low, high);
CREATE INDEX duels_by_age ON recent_duels (ended);

CREATE TABLE spreads (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT COLLATE "C" NOT NULL,
    tries   BIGINT NOT NULL,
    rounds  BIGINT NOT NULL,
    guesses BIGINT NOT NULL,
    PRIMARY KEY (account, game, tries)
);

CREATE TABLE mutes (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name    TEXT COLLATE "C" NOT NULL
);

CREATE UNIQUE INDEX muted_names ON mutes (account, lower(name));

CREATE TABLE sign_ins (
    id      BIGSERIAL PRIMARY KEY,
    hash    BYTEA NOT NULL UNIQUE,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires BIGINT NOT NULL
);

CREATE INDEX sign_ins_by_account ON sign_ins (account);

CREATE TABLE parties (
    number  BIGSERIAL PRIMARY KEY,
    id      TEXT COLLATE "C" NOT NULL UNIQUE,
    ended   BIGINT NOT NULL,
    room    TEXT COLLATE "C" NOT NULL,
    game    TEXT COLLATE "C" NOT NULL,
    host    TEXT COLLATE "C" NOT NULL,
    rounds  BIGINT NOT NULL,
    players BIGINT NOT NULL,
    secrets TEXT COLLATE "C" NOT NULL
);

CREATE INDEX parties_by_age ON parties (ended);

CREATE TABLE party_players (
    party   TEXT COLLATE "C" NOT NULL REFERENCES parties (id),
    place   BIGINT NOT NULL,
    rank    BIGINT NOT NULL,
    name    TEXT COLLATE "C" NOT NULL,
    solved  BIGINT NOT NULL,
    guesses BIGINT NOT NULL,
    misses  BIGINT NOT NULL,
    ms      BIGINT NOT NULL,
    marks   TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (party, place)
);

CREATE TABLE daily_secrets (
    game   TEXT COLLATE "C" NOT NULL,
    day    BIGINT NOT NULL,
    secret TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (game, day)
);

CREATE TABLE daily_tries (
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game        TEXT COLLATE "C" NOT NULL,
    day         BIGINT NOT NULL,
    guesses     TEXT COLLATE "C" NOT NULL,
    share       TEXT COLLATE "C",
    solved_day  BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (account, game)
);

CREATE TABLE daily_spreads (
    game     TEXT COLLATE "C" NOT NULL,
    day      BIGINT NOT NULL,
    tries    BIGINT NOT NULL,
    accounts BIGINT NOT NULL,
    PRIMARY KEY (game, day, tries)
);

CREATE TABLE rungs (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rung    BIGINT NOT NULL
);

CREATE TABLE sanctions (
    kind           TEXT COLLATE "C" NOT NULL,
    key            TEXT COLLATE "C" NOT NULL,
    target         TEXT COLLATE "C" NOT NULL,
    account        BIGINT REFERENCES accounts ON DELETE CASCADE,
    network        TEXT COLLATE "C",
    newest_account BIGINT NOT NULL,
    until          BIGINT,
    reason         TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (kind, key)
);

CREATE TABLE reports (
    id       BIGSERIAL PRIMARY KEY,
    made     BIGINT NOT NULL,
    reporter TEXT COLLATE "C" NOT NULL,
    name     TEXT COLLATE "C" NOT NULL,
    address  TEXT COLLATE "C",
    text     TEXT COLLATE "C" NOT NULL,
    chat     TEXT COLLATE "C" NOT NULL
);

CREATE TABLE account_changes (
    id      BIGSERIAL PRIMARY KEY,
    account BIGINT NOT NULL,
    name    TEXT COLLATE "C" NOT NULL,
    deleted BIGINT NOT NULL
);
CREATE TABLE saved_matches (
    id      TEXT COLLATE "C" PRIMARY KEY,
    saved   BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state   BYTEA NOT NULL
);

CREATE TABLE saved_tokens (
    saved_match TEXT COLLATE "C" NOT NULL REFERENCES saved_matches ON DELETE CASCADE,
    token       TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (saved_match, token)
);

CREATE INDEX saved_tokens_by_token ON saved_tokens (token);
