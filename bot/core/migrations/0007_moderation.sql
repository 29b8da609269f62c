-- A server's first season has no row.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, season)
) STRICT, WITHOUT ROWID;

ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings SELECT guild_id, 1, user_id, mu, sigma, wins, losses FROM old_ratings;
DROP TABLE old_ratings;

-- In the order that they were rated. The ratings themselves are in `seats`.
CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    -- The mu that the winner had gained from this rival, and from forgotten ones who might be the
    -- same person. NULL for a game that was rated with no cap.
    from_rival REAL,
    from_forgotten REAL,
    voided INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX rated_games_by_season ON rated_games (guild_id, season);
INSERT INTO rated_games (match_id, guild_id, season)
SELECT id, guild_id, 1 FROM matches JOIN seats ON match_id = id AND side = 0
WHERE mu NOTNULL AND guild_id NOTNULL ORDER BY ended_at, id;

-- A seat's mu leads back to the game that gave it, even if its player has been forgotten.
ALTER TABLE seats ADD COLUMN sigma_before REAL;
CREATE TEMP TABLE sigmas (mu REAL PRIMARY KEY, sigma REAL) WITHOUT ROWID;
INSERT OR IGNORE INTO sigmas SELECT mu, sigma FROM seats WHERE mu NOTNULL AND mu != 25;
UPDATE seats
SET sigma_before = coalesce((SELECT sigma FROM sigmas WHERE sigmas.mu = seats.mu_before), 25.0 / 3)
WHERE mu NOTNULL;
DROP TABLE sigmas;

CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    -- A hash of both ids, which outlasts the blocked person's being forgotten.
    mark BLOB NOT NULL,
    -- NULL once they are.
    blocked_id INTEGER,
    PRIMARY KEY (user_id, mark)
) STRICT, WITHOUT ROWID;
