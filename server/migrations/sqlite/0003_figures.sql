-- The bricks that a game locked. For earlier games the server counts them from their replays.
ALTER TABLE games ADD COLUMN bricks INTEGER;
CREATE INDEX games_uncounted ON games (id) WHERE bricks IS NULL;

-- What a player's games of one mode and day add up to. It outlasts the games, which are dropped over time.
CREATE TABLE play_days (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    day INTEGER NOT NULL,
    games INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (player, mode, day)
) STRICT, WITHOUT ROWID;
INSERT INTO play_days SELECT player, mode, day, COUNT(*), SUM(lines), SUM(time) FROM games GROUP BY player, mode, day;
