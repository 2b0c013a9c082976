-- A hash of each cookie whose player has deleted themselves, so that its device can clear its own copy.
CREATE TABLE deleted_devices (
    secret BLOB PRIMARY KEY,
    deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX deleted_devices_age ON deleted_devices (deleted);

-- A closed Daily board keeps the best rows of players who have no name yet.
CREATE INDEX bests_unlisted ON bests (board, sort, played, game) WHERE listed = 0;

-- A score of 0 takes no place on a board.
DELETE FROM bests WHERE sort = 0;
