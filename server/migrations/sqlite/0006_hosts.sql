-- The players who may use the console.
CREATE TABLE hosts (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    since INTEGER NOT NULL
) STRICT;

-- A hash of each link that makes a host, until it is used.
CREATE TABLE host_links (
    secret BLOB PRIMARY KEY,
    expires INTEGER NOT NULL
) STRICT;

-- The players whose name only a host can change.
CREATE TABLE locked_names (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;

-- What hosts have done.
CREATE TABLE acts (
    id TEXT PRIMARY KEY,
    done INTEGER NOT NULL,
    -- It was done with `brickfall admin`. Any other act without a host is a deleted player's.
    by_command INTEGER NOT NULL,
    host TEXT REFERENCES players ON DELETE SET NULL,
    deed TEXT NOT NULL,
    -- Whom and what it was done to.
    player TEXT REFERENCES players ON DELETE SET NULL,
    event TEXT,
    -- Such as a former name. It is emptied when the player deletes themselves.
    detail TEXT NOT NULL
) STRICT;
CREATE INDEX acts_order ON acts (done, id);
CREATE INDEX acts_host ON acts (host);
CREATE INDEX acts_player ON acts (player);
