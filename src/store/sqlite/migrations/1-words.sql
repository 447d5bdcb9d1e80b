-- "TTRN": tells this database from another program's.
PRAGMA application_id = 0x5454524E;

CREATE TABLE words (
    id   INTEGER PRIMARY KEY,   -- the order added
    word TEXT NOT NULL,         -- lower case, with its accents
    key  TEXT NOT NULL UNIQUE   -- the same for every spelling of the word
) STRICT;

-- One row, so that neither counting the words nor noticing a change reads them all.
CREATE TABLE word_summary (
    count    INTEGER NOT NULL,
    revision INTEGER NOT NULL
) STRICT;

INSERT INTO word_summary VALUES (0, 0);

CREATE TRIGGER word_added AFTER INSERT ON words BEGIN
    UPDATE word_summary SET count = count + 1, revision = revision + 1;
END;

CREATE TRIGGER word_removed AFTER DELETE ON words BEGIN
    UPDATE word_summary SET count = count - 1, revision = revision + 1;
END;
