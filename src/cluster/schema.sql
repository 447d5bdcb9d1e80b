-- What the nodes know of each other. Nothing here outlives them: a node's memory is the truth about
-- its own players, and it publishes them again whenever it connects.

-- Advisory locks belong to the whole database, where each schema may hold an installation.
CREATE OR REPLACE FUNCTION cluster_lock(what text) RETURNS void AS $$
    SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || what, 0))
$$ LANGUAGE sql;

CREATE TABLE IF NOT EXISTS cluster_nodes (
    id          serial PRIMARY KEY,
    version     integer NOT NULL,
    server      bigint NOT NULL,   -- its row in `servers`, which its saved matches name
    address     text NOT NULL,
    certificate bytea NOT NULL,   -- how the others know this node
    secret_hash bytea NOT NULL,   -- how they know its calls. The secret is only in its memory
    seen        timestamptz NOT NULL DEFAULT now(),
    steady      timestamptz NOT NULL DEFAULT now(),   -- since when it has missed no beat
    connections bigint NOT NULL DEFAULT 0,
    waiting     bigint NOT NULL DEFAULT 0,
    tables      bigint NOT NULL DEFAULT 0
);

-- A node's matches wait for another from the moment that its names are free.
CREATE OR REPLACE FUNCTION cluster_free_matches() RETURNS trigger AS $$
BEGIN
    DELETE FROM servers WHERE id = old.server;
    RETURN NULL;
END $$ LANGUAGE plpgsql;

DROP TRIGGER IF EXISTS node_gone ON cluster_nodes;
CREATE TRIGGER node_gone AFTER DELETE ON cluster_nodes
    FOR EACH ROW EXECUTE FUNCTION cluster_free_matches();

-- The nodes that have listed all that they have. A crash of the database empties this table with
-- the others that are unlogged.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster_listed (
    node integer PRIMARY KEY REFERENCES cluster_nodes ON DELETE CASCADE
);

-- Whether what is not in these tables is nowhere. Until then, nothing is granted or denied for
-- being missing: a node that is yet to list its players may have it, or a saved match.
CREATE OR REPLACE FUNCTION cluster_is_complete() RETURNS boolean STABLE AS $$
    SELECT NOT EXISTS (SELECT FROM cluster_nodes WHERE id NOT IN (SELECT node FROM cluster_listed))
        AND NOT EXISTS (SELECT FROM saved_matches WHERE server IS NULL)
$$ LANGUAGE sql;

-- Each node writes only its own rows, so no two race for one. They go with the node.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster_players (
    key        text COLLATE "C",   -- the name in lower case
    node       integer REFERENCES cluster_nodes ON DELETE CASCADE,
    name       text NOT NULL,
    id         bigint NOT NULL,
    state      text NOT NULL,
    seated_at  bigint,
    registered boolean NOT NULL,
    address    text NOT NULL,
    PRIMARY KEY (key, node)
);

CREATE UNLOGGED TABLE IF NOT EXISTS cluster_tables (
    key     bigint PRIMARY KEY,
    node    integer NOT NULL REFERENCES cluster_nodes ON DELETE CASCADE,
    room    text,
    party   boolean NOT NULL,
    live    boolean NOT NULL,
    game    text NOT NULL,
    setter  text NOT NULL,
    guesser text NOT NULL,
    rated   boolean NOT NULL
);
CREATE INDEX IF NOT EXISTS cluster_tables_by_room ON cluster_tables (room) WHERE room IS NOT NULL;

-- The addresses that have a party's code. Running out of wrong codes does not keep them from it.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster_known_parties (
    key      bigint PRIMARY KEY REFERENCES cluster_tables ON DELETE CASCADE,
    known_to jsonb NOT NULL
);

-- What else a node holds: a name or a room that is about to be used, or a place's token, hashed.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster_holds (
    key  text COLLATE "C",
    node integer REFERENCES cluster_nodes ON DELETE CASCADE,
    PRIMARY KEY (key, node)
);

-- A room is held before its party opens.
CREATE OR REPLACE VIEW cluster_parties AS
    SELECT room, node FROM cluster_tables WHERE party
    UNION ALL SELECT substr(key, 6) COLLATE "default", node FROM cluster_holds WHERE key LIKE 'room %';

CREATE UNLOGGED TABLE IF NOT EXISTS cluster_offers (
    node  integer REFERENCES cluster_nodes ON DELETE CASCADE,
    key   bigint,
    pool  text NOT NULL,
    role  text,
    place bigserial,
    PRIMARY KEY (node, key)
);
CREATE INDEX IF NOT EXISTS cluster_offers_in_order ON cluster_offers (pool, place);

-- The latest notices, so that a node that was cut off can catch up.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster_notices (
    id     bigint PRIMARY KEY,   -- microseconds, since a crash would reset a sequence
    node   integer NOT NULL,
    serial bigint NOT NULL,      -- the node's own count, so that one sent again is listed once
    body   text NOT NULL,
    UNIQUE (node, serial)
);

-- With the lock, notices appear in the order of their ids, so a reader needs only the last it saw.
CREATE OR REPLACE FUNCTION cluster_append_notices(me integer, batch jsonb) RETURNS void AS $$
DECLARE
    latest bigint := extract(epoch FROM clock_timestamp()) * 1e6;
    oldest bigint := extract(epoch FROM clock_timestamp() - interval '10 minutes') * 1e6;
BEGIN
    PERFORM cluster_lock('notices');
    latest := greatest(latest, (SELECT max(id) FROM cluster_notices));
    DELETE FROM cluster_notices WHERE id < oldest;
    INSERT INTO cluster_notices
        SELECT latest + place, me, (notice->>0)::bigint, notice->>1
        FROM jsonb_array_elements(batch) WITH ORDINALITY AS sent (notice, place)
        ON CONFLICT (node, serial) DO NOTHING;
    PERFORM pg_notify('tableturn_' || md5(current_schema()), '');
END $$ LANGUAGE plpgsql;

-- Renews a node's lease, and tells whether it still had one. Only a node that has itself been heard
-- for a whole lease drops others, so that an outage of the database costs no one their place.
CREATE OR REPLACE FUNCTION cluster_beat(me integer, lease interval) RETURNS boolean AS $$
DECLARE
    since timestamptz;
BEGIN
    UPDATE cluster_nodes
    SET steady = CASE WHEN seen < clock_timestamp() - lease / 2 THEN clock_timestamp() ELSE steady END,
        seen = clock_timestamp()
    WHERE id = me RETURNING steady INTO since;
    IF since < clock_timestamp() - lease THEN
        DELETE FROM cluster_nodes WHERE id IN (
            SELECT id FROM cluster_nodes WHERE seen < clock_timestamp() - lease FOR UPDATE SKIP LOCKED);
        -- A server that ran alone, and was killed, has left matches too.
        DELETE FROM servers WHERE id IN (
            SELECT id FROM servers WHERE seen < unixepoch() - extract(epoch FROM lease)
            AND id NOT IN (SELECT server FROM cluster_nodes) FOR UPDATE SKIP LOCKED);
    END IF;
    RETURN since IS NOT NULL;
END $$ LANGUAGE plpgsql;

CREATE OR REPLACE FUNCTION cluster_publish(me integer, news jsonb) RETURNS void AS $$
BEGIN
    IF (news->'afresh')::boolean THEN
        DELETE FROM cluster_players WHERE node = me;
        DELETE FROM cluster_tables WHERE node = me;
        DELETE FROM cluster_holds WHERE node = me;
        DELETE FROM cluster_offers WHERE node = me;
    END IF;
    DELETE FROM cluster_players WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'players'->'changed')));
    DELETE FROM cluster_tables WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'tables'->'changed')::bigint));
    DELETE FROM cluster_holds WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'holds'->'changed')));
    DELETE FROM cluster_offers WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'withdrawn')::bigint));
    INSERT INTO cluster_players
        SELECT * FROM jsonb_populate_recordset(NULL::cluster_players, news->'players'->'rows');
    INSERT INTO cluster_tables
        SELECT * FROM jsonb_populate_recordset(NULL::cluster_tables, news->'tables'->'rows');
    INSERT INTO cluster_known_parties
        SELECT * FROM jsonb_populate_recordset(NULL::cluster_known_parties, news->'tables'->'rows')
        WHERE known_to <> '[]';
    INSERT INTO cluster_holds
        SELECT jsonb_array_elements_text(news->'holds'->'rows'), me;
    UPDATE cluster_nodes SET connections = (news->'counts'->0)::bigint,
        waiting = (news->'counts'->1)::bigint, tables = (news->'counts'->2)::bigint
    WHERE id = me;
    IF (news->'is_complete')::boolean THEN
        INSERT INTO cluster_listed VALUES (me) ON CONFLICT DO NOTHING;
    END IF;
    IF news->'notices' <> '[]' THEN
        PERFORM cluster_append_notices(me, news->'notices');
    END IF;
END $$ LANGUAGE plpgsql;

-- Holds a name or a room for a node, unless another has it. NULL if that cannot be known yet.
CREATE OR REPLACE FUNCTION cluster_claim(me integer, kind text, wanted text) RETURNS boolean AS $$
DECLARE
    is_taken boolean;
    is_complete boolean;
BEGIN
    PERFORM cluster_lock(kind || ' ' || wanted);
    -- In one statement, so that both are of the same moment.
    SELECT cluster_is_complete(),
        EXISTS (SELECT FROM cluster_holds WHERE key = kind || ' ' || wanted AND node <> me)
        OR kind = 'name' AND EXISTS (SELECT FROM cluster_players WHERE key = wanted AND node <> me)
        OR kind = 'room' AND EXISTS (SELECT FROM cluster_tables WHERE room = wanted AND node <> me)
    INTO is_complete, is_taken;
    IF is_taken THEN
        RETURN false;
    ELSIF NOT is_complete THEN
        RETURN NULL;
    END IF;
    INSERT INTO cluster_holds VALUES (kind || ' ' || wanted, me) ON CONFLICT DO NOTHING;
    RETURN true;
END $$ LANGUAGE plpgsql;

-- Lists an offer, and gives the node of the oldest earlier one that suits it. The later player goes
-- to the earlier, whose own node pairs them. Without the lock, two at once would miss each other.
CREATE OR REPLACE FUNCTION cluster_offer(me integer, own bigint, wanted text, seat text, unreachable integer[])
RETURNS integer AS $$
DECLARE
    mine bigint;
BEGIN
    PERFORM cluster_lock('pool ' || wanted);
    INSERT INTO cluster_offers (node, key, pool, role) VALUES (me, own, wanted, seat)
        ON CONFLICT (node, key) DO UPDATE SET role = seat RETURNING place INTO mine;
    RETURN (SELECT node FROM cluster_offers
        WHERE pool = wanted AND place < mine AND node <> me AND (role = seat) IS NOT TRUE
        ORDER BY node = ANY (unreachable), place LIMIT 1);
END $$ LANGUAGE plpgsql;
