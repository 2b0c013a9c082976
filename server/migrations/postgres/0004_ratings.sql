-- The Glicko-2 rating of each player who has played a rated match, as it was when the last one ended.
CREATE TABLE ratings (
    player TEXT COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- These three are in millionths.
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    played BIGINT NOT NULL,
    -- The rating is provisional from this time on, as its deviation grows.
    settled_until BIGINT NOT NULL,
    matches BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    -- The player has a name and is not banned.
    listed BIGINT NOT NULL
);
CREATE INDEX ratings_order ON ratings (rating DESC, player, settled_until) WHERE listed = 1;

-- A player's rating, in whole points, after their last match of a day. It outlasts the matches.
CREATE TABLE rating_days (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    day BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

CREATE TABLE matches (
    id TEXT COLLATE "C" PRIMARY KEY,
    -- A seat. A draw has none.
    winner BIGINT,
    was_left BIGINT NOT NULL,
    -- Once neither player keeps the match, its file goes. The rest stays until then, for the pair's count of the day.
    expires BIGINT,
    -- It holds no names.
    file BYTEA
);
CREATE INDEX matches_expiry ON matches (expires) WHERE expires IS NOT NULL;

-- The two sides of each match.
CREATE TABLE seats (
    match_id TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
    played BIGINT NOT NULL,
    -- The match is among the player's latest.
    kept BIGINT NOT NULL,
    -- The rounds won.
    wins BIGINT NOT NULL,
    -- The rating before and after, in whole points. An unrated match has none.
    old_rating BIGINT,
    old_provisional BIGINT,
    new_rating BIGINT,
    new_provisional BIGINT,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_player ON seats (player, played);

-- Whom a player was merged into, for a match of theirs that was under way.
CREATE TABLE heirs (
    player TEXT COLLATE "C" PRIMARY KEY,
    heir TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    merged BIGINT NOT NULL
);
