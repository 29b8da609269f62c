-- A match's id is what its controls carry, and no longer counts from 1. Players see its number.
ALTER TABLE matches ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
-- The kind of message that must reach the player on turn before their clock runs.
ALTER TABLE matches ADD COLUMN awaiting TEXT;
-- The last message of the game, which may be edited later.
ALTER TABLE matches ADD COLUMN wrap_up_id INTEGER;
UPDATE matches SET number = id, moves = (SELECT count(*) FROM moves WHERE match_id = matches.id);
UPDATE matches SET awaiting = 'turn', alarm = 'abandon', alarm_at = deadline + 14 * 86400
WHERE stage = 'playing' AND deadline NOTNULL AND (id, moves) IN (
    SELECT match_id, subject FROM announcements WHERE topic IN ('start', 'move')
);
CREATE UNIQUE INDEX matches_by_number ON matches (number);

-- What a player was last seen to be called in each server. Server 0 is the bot's DM.
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO names
SELECT user_id, guild, name FROM (
    SELECT user_id, coalesce(guild_id, 0) AS guild, name, max(match_id)
    FROM seats JOIN matches ON id = match_id WHERE user_id NOTNULL GROUP BY 1, 2
);
INSERT OR IGNORE INTO names SELECT user_id, guild_id, name FROM ratings;
ALTER TABLE seats DROP COLUMN name;
ALTER TABLE ratings DROP COLUMN name;

-- Tables that may still hold stray bytes of what was erased.
CREATE TABLE unscrubbed (name TEXT PRIMARY KEY, due_at REAL NOT NULL) STRICT;

-- Format 1 could leave a forgotten player's games, and stray bytes, behind.
DELETE FROM matches WHERE id IN (
    SELECT match_id FROM seats WHERE user_id IS NULL GROUP BY 1 HAVING count(*) = 2
);
INSERT INTO unscrubbed VALUES ('matches', 0), ('seats', 0), ('ratings', 0), ('preferences', 0);
