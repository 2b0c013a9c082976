-- Competitions. The standings of each are the rows of `bests` whose board is 'event/' and its id.
CREATE TABLE events (
    id TEXT COLLATE "C" PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    starts BIGINT NOT NULL,
    ends BIGINT NOT NULL,
    -- How long after the end a game that began in time still counts.
    grace BIGINT NOT NULL,
    -- For each player. An event without a limit has none.
    attempts BIGINT,
    -- An event that deals fresh bricks each time has none.
    seed BIGINT,
    is_public BIGINT NOT NULL,
    is_entry_open BIGINT NOT NULL,
    live_walls BIGINT NOT NULL,
    -- Only a knock-out has these: the rounds that win a match, and the event whose standings seed it, if any.
    first_to BIGINT,
    seeded_by TEXT COLLATE "C"
);
CREATE INDEX events_end ON events (ends);

CREATE TABLE entrants (
    event TEXT COLLATE "C" NOT NULL REFERENCES events ON DELETE CASCADE,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    entered BIGINT NOT NULL,
    -- The attempts that a host has added to the event's own number.
    granted BIGINT NOT NULL,
    PRIMARY KEY (event, player)
);
CREATE INDEX entrants_player ON entrants (player);

CREATE TABLE attempts (
    id TEXT COLLATE "C" PRIMARY KEY,
    event TEXT COLLATE "C" NOT NULL,
    player TEXT COLLATE "C" NOT NULL,
    -- The word that the player's browser asked with, so that asking again costs nothing.
    request TEXT NOT NULL,
    seed BIGINT NOT NULL,
    started BIGINT NOT NULL,
    finished BIGINT,
    -- The result, until it is removed or pruned.
    game TEXT COLLATE "C" REFERENCES games ON DELETE SET NULL,
    FOREIGN KEY (event, player) REFERENCES entrants ON DELETE CASCADE
);
CREATE INDEX attempts_entrant ON attempts (event, player, started);
CREATE INDEX attempts_game ON attempts (game);

-- A game of an event stands on that event's board alone.
ALTER TABLE games ADD COLUMN event TEXT COLLATE "C" REFERENCES events ON DELETE CASCADE;
CREATE INDEX games_event ON games (event) WHERE event IS NOT NULL;
