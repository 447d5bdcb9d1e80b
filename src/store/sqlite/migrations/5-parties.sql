CREATE TABLE parties (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    ended   INTEGER NOT NULL,
    room    TEXT NOT NULL,
    game    TEXT NOT NULL,
    host    TEXT NOT NULL,
    rounds  INTEGER NOT NULL,
    players INTEGER NOT NULL,
    -- One line for each round.
    secrets TEXT NOT NULL
) STRICT;

CREATE INDEX parties_by_age ON parties (ended);

CREATE TABLE party_players (
    party   TEXT NOT NULL REFERENCES parties (id),
    place   INTEGER NOT NULL,
    rank    INTEGER NOT NULL,
    name    TEXT NOT NULL,
    solved  INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    ms      INTEGER NOT NULL,
    -- `result,guesses,misses,ms` for each round, joined by `;`. Empty for one that was missed.
    marks   TEXT NOT NULL,
    PRIMARY KEY (party, place)
) STRICT;
