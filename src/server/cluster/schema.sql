-- What the nodes know of each other. Nothing here outlives them: a node's memory is the truth about
-- its own players, and it publishes them again whenever it connects.

CREATE SCHEMA IF NOT EXISTS cluster;

CREATE TABLE IF NOT EXISTS cluster.nodes (
    id          serial PRIMARY KEY,
    version     integer NOT NULL,
    address     text NOT NULL,
    certificate bytea NOT NULL,   -- how the others know this node
    secret      bytea NOT NULL,   -- how this node knows the others
    seen        timestamptz NOT NULL DEFAULT now(),
    steady      timestamptz NOT NULL DEFAULT now(),   -- since when it has missed no beat
    connections bigint NOT NULL DEFAULT 0,
    waiting     bigint NOT NULL DEFAULT 0,
    tables      bigint NOT NULL DEFAULT 0
);

-- Each node writes only its own rows, so no two race for one. They go with the node.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster.players (
    key        text COLLATE "C",   -- the name in lower case
    node       integer REFERENCES cluster.nodes ON DELETE CASCADE,
    name       text NOT NULL,
    id         bigint NOT NULL,
    state      text NOT NULL,
    seated_at  bigint,
    registered boolean NOT NULL,
    address    text NOT NULL,
    PRIMARY KEY (key, node)
);

CREATE UNLOGGED TABLE IF NOT EXISTS cluster.tables (
    key     bigint PRIMARY KEY,
    node    integer NOT NULL REFERENCES cluster.nodes ON DELETE CASCADE,
    room    text,
    party   boolean NOT NULL,
    live    boolean NOT NULL,
    game    text NOT NULL,
    setter  text NOT NULL,
    guesser text NOT NULL,
    rated   boolean NOT NULL
);
CREATE INDEX IF NOT EXISTS tables_by_room ON cluster.tables (room) WHERE room IS NOT NULL;

-- The addresses that have a party's code. Running out of wrong codes does not keep them from it.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster.known_parties (
    key      bigint PRIMARY KEY REFERENCES cluster.tables ON DELETE CASCADE,
    known_to jsonb NOT NULL
);

-- What else a node holds: a name or a room that is about to be used, or a place's token, hashed.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster.holds (
    key  text COLLATE "C",
    node integer REFERENCES cluster.nodes ON DELETE CASCADE,
    PRIMARY KEY (key, node)
);

-- A room is held before its party opens.
CREATE OR REPLACE VIEW cluster.parties AS
    SELECT room, node FROM cluster.tables WHERE party
    UNION ALL SELECT substr(key, 6) COLLATE "default", node FROM cluster.holds WHERE key LIKE 'room %';

CREATE UNLOGGED TABLE IF NOT EXISTS cluster.offers (
    node  integer REFERENCES cluster.nodes ON DELETE CASCADE,
    key   bigint,
    pool  text NOT NULL,
    role  text,
    place bigserial,
    PRIMARY KEY (node, key)
);
CREATE INDEX IF NOT EXISTS offers_in_order ON cluster.offers (pool, place);

-- The latest notices, so that a node that was cut off can catch up.
CREATE UNLOGGED TABLE IF NOT EXISTS cluster.notices (
    id     bigint PRIMARY KEY,   -- microseconds, since a crash would reset a sequence
    node   integer NOT NULL,
    serial bigint NOT NULL,      -- the node's own count, so that one sent again is listed once
    body   text NOT NULL,
    UNIQUE (node, serial)
);

-- With the lock, notices appear in the order of their ids, so a reader needs only the last it saw.
CREATE OR REPLACE FUNCTION cluster.append_notices(me integer, batch jsonb) RETURNS void AS $$
DECLARE
    latest bigint := extract(epoch FROM clock_timestamp()) * 1e6;
    oldest bigint := extract(epoch FROM clock_timestamp() - interval '10 minutes') * 1e6;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('notices', 0));
    latest := greatest(latest, (SELECT max(id) FROM cluster.notices));
    DELETE FROM cluster.notices WHERE id < oldest;
    INSERT INTO cluster.notices
        SELECT latest + place, me, (notice->>0)::bigint, notice->>1
        FROM jsonb_array_elements(batch) WITH ORDINALITY AS sent (notice, place)
        ON CONFLICT (node, serial) DO NOTHING;
    NOTIFY tableturn;
END $$ LANGUAGE plpgsql;

-- Renews a node's lease, and tells whether it still had one. Only a node that has itself been heard
-- for a whole lease drops others, so that an outage of the database costs no one their place.
CREATE OR REPLACE FUNCTION cluster.beat(me integer, lease interval) RETURNS boolean AS $$
DECLARE
    since timestamptz;
BEGIN
    UPDATE cluster.nodes
    SET steady = CASE WHEN seen < clock_timestamp() - lease / 2 THEN clock_timestamp() ELSE steady END,
        seen = clock_timestamp()
    WHERE id = me RETURNING steady INTO since;
    IF since < clock_timestamp() - lease THEN
        DELETE FROM cluster.nodes WHERE id IN (
            SELECT id FROM cluster.nodes WHERE seen < clock_timestamp() - lease FOR UPDATE SKIP LOCKED);
    END IF;
    RETURN since IS NOT NULL;
END $$ LANGUAGE plpgsql;

CREATE OR REPLACE FUNCTION cluster.publish(me integer, news jsonb) RETURNS void AS $$
BEGIN
    IF (news->'afresh')::boolean THEN
        DELETE FROM cluster.players WHERE node = me;
        DELETE FROM cluster.tables WHERE node = me;
        DELETE FROM cluster.holds WHERE node = me;
        DELETE FROM cluster.offers WHERE node = me;
    END IF;
    DELETE FROM cluster.players WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'players'->'changed')));
    DELETE FROM cluster.tables WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'tables'->'changed')::bigint));
    DELETE FROM cluster.holds WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'holds'->'changed')));
    DELETE FROM cluster.offers WHERE node = me AND key = ANY (
        ARRAY(SELECT jsonb_array_elements_text(news->'withdrawn')::bigint));
    INSERT INTO cluster.players
        SELECT * FROM jsonb_populate_recordset(NULL::cluster.players, news->'players'->'rows');
    INSERT INTO cluster.tables
        SELECT * FROM jsonb_populate_recordset(NULL::cluster.tables, news->'tables'->'rows');
    INSERT INTO cluster.known_parties
        SELECT * FROM jsonb_populate_recordset(NULL::cluster.known_parties, news->'tables'->'rows')
        WHERE known_to <> '[]';
    INSERT INTO cluster.holds
        SELECT jsonb_array_elements_text(news->'holds'->'rows'), me;
    UPDATE cluster.nodes SET connections = (news->'counts'->0)::bigint,
        waiting = (news->'counts'->1)::bigint, tables = (news->'counts'->2)::bigint
    WHERE id = me;
    IF news->'notices' <> '[]' THEN
        PERFORM cluster.append_notices(me, news->'notices');
    END IF;
END $$ LANGUAGE plpgsql;

-- Holds a name or a room for a node, unless another has it.
CREATE OR REPLACE FUNCTION cluster.claim(me integer, kind text, wanted text) RETURNS boolean AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended(kind || ' ' || wanted, 0));
    IF EXISTS (SELECT FROM cluster.holds WHERE key = kind || ' ' || wanted AND node <> me)
        OR kind = 'name' AND EXISTS (SELECT FROM cluster.players WHERE key = wanted AND node <> me)
        OR kind = 'room' AND EXISTS (SELECT FROM cluster.tables WHERE room = wanted AND node <> me)
    THEN
        RETURN false;
    END IF;
    INSERT INTO cluster.holds VALUES (kind || ' ' || wanted, me) ON CONFLICT DO NOTHING;
    RETURN true;
END $$ LANGUAGE plpgsql;

-- Lists an offer, and gives the node of the oldest earlier one that suits it. The later player goes
-- to the earlier, whose own node pairs them. Without the lock, two at once would miss each other.
CREATE OR REPLACE FUNCTION cluster.offer(me integer, own bigint, wanted text, seat text, unreachable integer[])
RETURNS integer AS $$
DECLARE
    mine bigint;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('pool ' || wanted, 0));
    INSERT INTO cluster.offers (node, key, pool, role) VALUES (me, own, wanted, seat)
        ON CONFLICT (node, key) DO UPDATE SET role = seat RETURNING place INTO mine;
    RETURN (SELECT node FROM cluster.offers
        WHERE pool = wanted AND place < mine AND node <> me AND (role = seat) IS NOT TRUE
        ORDER BY node = ANY (unreachable), place LIMIT 1);
END $$ LANGUAGE plpgsql;
