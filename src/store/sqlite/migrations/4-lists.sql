CREATE TABLE lists (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,    -- never used again, so a new list is never taken for an old
    name  TEXT NOT NULL UNIQUE,                 -- in lower case; '' is the admin's list
    -- The triggers keep these, so that neither counting nor noticing a change reads the words.
    count INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0            -- the words ever added, the removed included
) STRICT;

DROP TRIGGER word_added;
DROP TRIGGER word_removed;
DROP TABLE word_summary;
ALTER TABLE words RENAME TO old_words;

CREATE TABLE words (
    list     INTEGER NOT NULL,  -- an id of lists
    position INTEGER NOT NULL,  -- from 1, in the order added; never used again in its list
    word     TEXT NOT NULL,     -- as it was spelled
    key      TEXT NOT NULL,     -- lower case, composed, with plain apostrophes and hyphens
    PRIMARY KEY (list, position),
    UNIQUE (list, key)
) STRICT, WITHOUT ROWID;

INSERT INTO lists (id, name, count, bytes, added)
SELECT 1, '', count(*), coalesce(sum(length(CAST(word AS BLOB))), 0), count(*) FROM old_words;

-- The old words are in lower case and composed. The old key ignored more, so none of these collide.
INSERT INTO words
SELECT 1, row_number() OVER (ORDER BY id), word,
       replace(replace(replace(replace(word,
           char(0x2018), ''''), char(0x2019), ''''), char(0x2010), '-'), char(0x2011), '-')
FROM old_words;

DROP TABLE old_words;

CREATE TRIGGER word_added AFTER INSERT ON words BEGIN
    UPDATE lists SET count = count + 1, added = added + 1,
        bytes = bytes + length(CAST(new.word AS BLOB))
    WHERE id = new.list;
END;

CREATE TRIGGER word_removed AFTER DELETE ON words BEGIN
    UPDATE lists SET count = count - 1, bytes = bytes - length(CAST(old.word AS BLOB))
    WHERE id = old.list;
END;

CREATE TRIGGER list_dropped AFTER DELETE ON lists BEGIN
    DELETE FROM words WHERE list = old.id;
END;
