-- The players who may use the console.
CREATE TABLE hosts (
    player TEXT COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    since BIGINT NOT NULL
);

-- A hash of each link that makes a host, until it is used.
CREATE TABLE host_links (
    secret BYTEA PRIMARY KEY,
    expires BIGINT NOT NULL
);

-- The players whose name only a host can change.
CREATE TABLE locked_names (
    player TEXT COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

-- What hosts have done.
CREATE TABLE acts (
    id TEXT COLLATE "C" PRIMARY KEY,
    done BIGINT NOT NULL,
    -- It was done with `brickfall admin`. Any other act without a host is a deleted player's.
    by_command BIGINT NOT NULL,
    host TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
    deed TEXT NOT NULL,
    -- Whom and what it was done to.
    player TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
    event TEXT COLLATE "C",
    -- Such as a former name. It is emptied when the player deletes themselves.
    detail TEXT NOT NULL
);
CREATE INDEX acts_order ON acts (done, id);
CREATE INDEX acts_host ON acts (host);
CREATE INDEX acts_player ON acts (player);
