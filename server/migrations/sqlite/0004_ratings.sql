-- The Glicko-2 rating of each player who has played a rated match, as it was when the last one ended.
CREATE TABLE ratings (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- These three are in millionths.
    rating INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    volatility INTEGER NOT NULL,
    played INTEGER NOT NULL,
    -- The rating is provisional from this time on, as its deviation grows.
    settled_until INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    -- The player has a name and is not banned.
    listed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_order ON ratings (rating DESC, player, settled_until) WHERE listed = 1;

-- A player's rating, in whole points, after their last match of a day. It outlasts the matches.
CREATE TABLE rating_days (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    -- A seat. A draw has none.
    winner INTEGER,
    was_left INTEGER NOT NULL,
    -- Once neither player keeps the match, its file goes. The rest stays until then, for the pair's count of the day.
    expires INTEGER,
    -- It holds no names.
    file BLOB
) STRICT;
CREATE INDEX matches_expiry ON matches (expires) WHERE expires IS NOT NULL;

-- The two sides of each match.
CREATE TABLE seats (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    played INTEGER NOT NULL,
    -- The match is among the player's latest.
    kept INTEGER NOT NULL,
    -- The rounds won.
    wins INTEGER NOT NULL,
    -- The rating before and after, in whole points. An unrated match has none.
    old_rating INTEGER,
    old_provisional INTEGER,
    new_rating INTEGER,
    new_provisional INTEGER,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_player ON seats (player, played);

-- Whom a player was merged into, for a match of theirs that was under way.
CREATE TABLE heirs (
    player TEXT PRIMARY KEY,
    heir TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    merged INTEGER NOT NULL
) STRICT;
