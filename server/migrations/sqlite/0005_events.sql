-- Competitions. The standings of each are the rows of `bests` whose board is 'event/' and its id.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    starts INTEGER NOT NULL,
    ends INTEGER NOT NULL,
    -- How long after the end a game that began in time still counts.
    grace INTEGER NOT NULL,
    -- For each player. An event without a limit has none.
    attempts INTEGER,
    -- An event that deals fresh bricks each time has none.
    seed INTEGER,
    is_public INTEGER NOT NULL,
    is_entry_open INTEGER NOT NULL,
    live_walls INTEGER NOT NULL,
    -- Only a knock-out has these: the rounds that win a match, and the event whose standings seed it, if any.
    first_to INTEGER,
    seeded_by TEXT
) STRICT;
CREATE INDEX events_end ON events (ends);

CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    entered INTEGER NOT NULL,
    -- The attempts that a host has added to the event's own number.
    granted INTEGER NOT NULL,
    PRIMARY KEY (event, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_player ON entrants (player);

CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    event TEXT NOT NULL,
    player TEXT NOT NULL,
    -- The word that the player's browser asked with, so that asking again costs nothing.
    request TEXT NOT NULL,
    seed INTEGER NOT NULL,
    started INTEGER NOT NULL,
    finished INTEGER,
    -- The result, until it is removed or pruned.
    game TEXT REFERENCES games ON DELETE SET NULL,
    FOREIGN KEY (event, player) REFERENCES entrants ON DELETE CASCADE
) STRICT;
CREATE INDEX attempts_entrant ON attempts (event, player, started);
CREATE INDEX attempts_game ON attempts (game);

-- A game of an event stands on that event's board alone.
ALTER TABLE games ADD COLUMN event TEXT REFERENCES events ON DELETE CASCADE;
CREATE INDEX games_event ON games (event) WHERE event IS NOT NULL;
