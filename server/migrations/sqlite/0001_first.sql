-- Times are milliseconds since 1970, and days are days since 1970, both in UTC.
-- The PostgreSQL folder holds the same tables.

-- The key that signs tickets.
CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    secret BLOB NOT NULL
) STRICT;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT,
    -- The name without its letter case, and without the differences between look-alike letters.
    name_spelling TEXT UNIQUE,
    name_shape TEXT UNIQUE,
    settings TEXT NOT NULL,
    -- A hash of the recovery code.
    recovery BLOB UNIQUE,
    banned INTEGER NOT NULL,
    seen INTEGER NOT NULL
) STRICT;
CREATE INDEX players_nameless ON players (seen) WHERE name IS NULL;

-- A hash of each cookie that stands for a player.
CREATE TABLE devices (
    secret BLOB PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    added INTEGER NOT NULL
) STRICT;
CREATE INDEX devices_player ON devices (player);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    version INTEGER NOT NULL,
    day INTEGER NOT NULL,
    played INTEGER NOT NULL,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    time INTEGER NOT NULL,
    -- Lower is better: the time of a race, or minus the score. An unfinished race has none.
    sort INTEGER
) STRICT;
CREATE INDEX games_player ON games (player, played, id);

CREATE TABLE replays (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

-- Each player's best game on each board.
CREATE TABLE bests (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    sort INTEGER NOT NULL,
    played INTEGER NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- The lowest sort value of the narrow band that this one is tallied in.
    band INTEGER NOT NULL,
    -- The player has a name and is not banned.
    listed INTEGER NOT NULL,
    -- When the board closes. A row that is kept for good has none.
    expires INTEGER,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_order ON bests (board, sort, played, game) WHERE listed = 1;
CREATE INDEX bests_game ON bests (game);
CREATE INDEX bests_expiry ON bests (expires) WHERE expires IS NOT NULL;

-- How many listed bests each band holds, so that a rank is a short sum. The triggers keep it.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    band INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, band)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tally_insert AFTER INSERT ON bests WHEN NEW.listed = 1 BEGIN
    INSERT INTO tallies VALUES (NEW.board, NEW.band, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER tally_update AFTER UPDATE OF band, listed ON bests BEGIN
    UPDATE tallies SET players = players - 1 WHERE OLD.listed = 1 AND board = OLD.board AND band = OLD.band;
    DELETE FROM tallies WHERE board = OLD.board AND band = OLD.band AND players = 0;
    INSERT INTO tallies SELECT NEW.board, NEW.band, 1 WHERE NEW.listed = 1
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER tally_delete AFTER DELETE ON bests WHEN OLD.listed = 1 BEGIN
    UPDATE tallies SET players = players - 1 WHERE board = OLD.board AND band = OLD.band;
    DELETE FROM tallies WHERE board = OLD.board AND band = OLD.band AND players = 0;
END;

-- Tickets that have been used, each with a hash of its game and the answer that it got.
CREATE TABLE spent (
    ticket BLOB PRIMARY KEY,
    replay BLOB NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    answer TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX spent_player ON spent (player);
CREATE INDEX spent_expiry ON spent (expires);
