-- The players of a knock-out, from its draw on. The strongest is 0.
CREATE TABLE seeds (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    PRIMARY KEY (event, seed)
) STRICT;
CREATE INDEX seeds_player ON seeds (player);

-- The bouts that have a room or a winner. Who meets in each follows from the seeds and the earlier winners.
CREATE TABLE bouts (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    -- 1 is the final, and bout n takes the winners of 2n and 2n + 1.
    number INTEGER NOT NULL,
    room TEXT,
    -- A side: 0 or 1.
    winner INTEGER,
    -- The rounds that each side won, and the match. A bout that a host has settled has none.
    first_wins INTEGER,
    second_wins INTEGER,
    match_id TEXT REFERENCES matches ON DELETE SET NULL,
    PRIMARY KEY (event, number)
) STRICT;
CREATE INDEX bouts_match ON bouts (match_id);
