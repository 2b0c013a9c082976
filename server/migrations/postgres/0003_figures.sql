-- The bricks that a game locked. For earlier games the server counts them from their replays.
ALTER TABLE games ADD COLUMN bricks BIGINT;
CREATE INDEX games_uncounted ON games (id) WHERE bricks IS NULL;

-- What a player's games of one mode and day add up to. It outlasts the games, which are dropped over time.
CREATE TABLE play_days (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    day BIGINT NOT NULL,
    games BIGINT NOT NULL,
    lines BIGINT NOT NULL,
    time BIGINT NOT NULL,
    PRIMARY KEY (player, mode, day)
);
INSERT INTO play_days SELECT player, mode, day, COUNT(*), SUM(lines), SUM(time) FROM games GROUP BY player, mode, day;
