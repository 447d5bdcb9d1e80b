-- The same as `../sqlite/migrations/9-crashes.sql`, which explains it.

-- A node that runs on the earlier schema could no longer save its matches when it stops.
DO $$
DECLARE
    node record;
BEGIN
    IF EXISTS (SELECT FROM pg_tables
        WHERE (schemaname, tablename, tableowner) = ('cluster', 'nodes', current_user))
    THEN
        FOR node IN SELECT * FROM cluster.nodes WHERE seen > now() - interval '8 s' LOOP
            RAISE 'the node at % speaks version % of the protocol between nodes; %',
                node.address, node.version, 'stop the nodes of that release first';
        END LOOP;
    END IF;
END $$;

-- These come first, since a table that is published cannot be changed without a key.
ALTER TABLE tableturn_schema ADD PRIMARY KEY (version);
ALTER TABLE mutes ADD PRIMARY KEY (account, name);
ALTER TABLE recent_duels ADD COLUMN id BIGSERIAL PRIMARY KEY;

CREATE TABLE servers (
    id   BIGINT PRIMARY KEY,
    seen BIGINT NOT NULL
);

CREATE TEMPORARY TABLE old_matches ON COMMIT DROP AS SELECT * FROM saved_matches;
DROP TABLE saved_tokens, saved_matches;

CREATE TABLE saved_matches (
    id      BIGINT PRIMARY KEY,
    server  BIGINT REFERENCES servers ON DELETE SET NULL,
    saved   BIGINT NOT NULL,
    moment  BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state   BYTEA NOT NULL
) WITH (fillfactor = 50);   -- A row is written again and again, and can then stay on its page.

CREATE INDEX matches_by_server ON saved_matches (server);

INSERT INTO saved_matches
SELECT row_number() OVER (), NULL, saved, 0, version, state FROM old_matches;

ALTER TABLE account_changes ADD COLUMN announced BIGINT NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN receipt BIGINT;
CREATE UNIQUE INDEX games_by_receipt ON games (receipt) WHERE receipt IS NOT NULL;

DROP INDEX account_names, muted_names;

ALTER TABLE accounts ADD COLUMN key TEXT COLLATE "C";
UPDATE accounts SET key = lower(name);
ALTER TABLE accounts ALTER COLUMN key SET NOT NULL;
CREATE UNIQUE INDEX accounts_by_key ON accounts (key);

ALTER TABLE mutes ADD COLUMN key TEXT COLLATE "C";
UPDATE mutes SET key = lower(name);
ALTER TABLE mutes ALTER COLUMN key SET NOT NULL;
CREATE UNIQUE INDEX mutes_by_key ON mutes (account, key);
