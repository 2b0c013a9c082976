-- Times are milliseconds since 1970, and days are days since 1970, both in UTC.
-- The SQLite folder holds the same tables. The "C" collation sorts ids as SQLite does.

-- The key that signs tickets.
CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    secret BYTEA NOT NULL
);

CREATE TABLE players (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT,
    -- The name without its letter case, and without the differences between look-alike letters.
    name_spelling TEXT UNIQUE,
    name_shape TEXT UNIQUE,
    settings TEXT NOT NULL,
    -- A hash of the recovery code.
    recovery BYTEA UNIQUE,
    banned BIGINT NOT NULL,
    seen BIGINT NOT NULL
);
CREATE INDEX players_nameless ON players (seen) WHERE name IS NULL;

-- A hash of each cookie that stands for a player.
CREATE TABLE devices (
    secret BYTEA PRIMARY KEY,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    added BIGINT NOT NULL
);
CREATE INDEX devices_player ON devices (player);

CREATE TABLE games (
    id TEXT COLLATE "C" PRIMARY KEY,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    version BIGINT NOT NULL,
    day BIGINT NOT NULL,
    played BIGINT NOT NULL,
    score BIGINT NOT NULL,
    lines BIGINT NOT NULL,
    time BIGINT NOT NULL,
    -- Lower is better: the time of a race, or minus the score. An unfinished race has none.
    sort BIGINT
);
CREATE INDEX games_player ON games (player, played, id);

CREATE TABLE replays (
    game TEXT COLLATE "C" PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    bytes BYTEA NOT NULL
);

-- Each player's best game on each board.
CREATE TABLE bests (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT COLLATE "C" NOT NULL,
    sort BIGINT NOT NULL,
    played BIGINT NOT NULL,
    game TEXT COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
    -- The lowest sort value of the narrow band that this one is tallied in.
    band BIGINT NOT NULL,
    -- The player has a name and is not banned.
    listed BIGINT NOT NULL,
    -- When the board closes. A row that is kept for good has none.
    expires BIGINT,
    PRIMARY KEY (player, board)
);
CREATE INDEX bests_order ON bests (board, sort, played, game) WHERE listed = 1;
CREATE INDEX bests_game ON bests (game);
CREATE INDEX bests_expiry ON bests (expires) WHERE expires IS NOT NULL;

-- How many listed bests each band holds, so that a rank is a short sum. The trigger keeps it.
CREATE TABLE tallies (
    board TEXT COLLATE "C" NOT NULL,
    band BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, band)
);

CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.listed = 1 THEN
        UPDATE tallies SET players = players - 1 WHERE board = OLD.board AND band = OLD.band;
        DELETE FROM tallies WHERE board = OLD.board AND band = OLD.band AND players = 0;
    END IF;
    IF NEW.listed = 1 THEN
        INSERT INTO tallies VALUES (NEW.board, NEW.band, 1)
            ON CONFLICT (board, band) DO UPDATE SET players = tallies.players + 1;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF band, listed ON bests
    FOR EACH ROW EXECUTE FUNCTION tally();

-- Tickets that have been used, each with a hash of its game and the answer that it got.
CREATE TABLE spent (
    ticket BYTEA PRIMARY KEY,
    replay BYTEA NOT NULL,
    player TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
    answer TEXT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX spent_player ON spent (player);
CREATE INDEX spent_expiry ON spent (expires);
