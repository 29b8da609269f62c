-- Slow work that is owed. Each kind and owner has its own queue.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    retry_at REAL NOT NULL DEFAULT 0,
    fault TEXT
) STRICT;
CREATE INDEX jobs_by_owner ON jobs (owner, kind);
INSERT INTO jobs (kind, owner) SELECT kind, owner FROM outbox WHERE via = 'job' ORDER BY id;
DELETE FROM outbox WHERE via = 'job';
DELETE FROM backoff WHERE via IN ('job', 'thread');

-- The row that is open on the live board, and the turn in which a deleted board last came back.
ALTER TABLE matches ADD COLUMN open_row INTEGER;
ALTER TABLE matches ADD COLUMN restored_at INTEGER;
-- Format 9 dropped a board that Discord rejected, and its game stood still.
INSERT INTO outbox (kind, owner, subject, via, address)
SELECT coalesce(awaiting, 'turn'), id, moves, 'post', channel_id FROM matches m
WHERE stage = 'playing'
AND (awaiting NOTNULL OR moves > (SELECT last_move FROM boards WHERE message_id = board_id))
AND NOT EXISTS (SELECT 1 FROM outbox WHERE owner = m.id AND via = 'post');

-- Unset while a plan waits for its owner to tap Start.
ALTER TABLE plans ADD COLUMN started INTEGER NOT NULL DEFAULT 1;

-- Since when it has been waiting for Discord to make a thread.
ALTER TABLE tournaments ADD COLUMN held_since REAL;
-- Set when a deleted card has come back, until something next happens.
ALTER TABLE tournaments ADD COLUMN card_restored INTEGER NOT NULL DEFAULT 0;
-- How it was decided, and whether its game was really played.
ALTER TABLE pairings ADD COLUMN verdict TEXT;
ALTER TABLE pairings ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE pairings SET played = 1 WHERE decided AND thread_id NOTNULL AND NOT EXISTS (
    SELECT 1 FROM matches m JOIN seats ON seats.match_id = m.id
    WHERE m.id = pairings.match_id AND ending != 'sunk' AND NOT coalesce(shots, 0)
);
UPDATE pairings SET verdict = CASE
    WHEN thread_id IS NULL THEN 'left'
    WHEN (SELECT m.winner IS NULL FROM matches m WHERE m.id = match_id)
    THEN iif(ones_hits = anothers_hits, 'seed', 'hits')
    ELSE iif(played, 'won', 'walkover')
END WHERE winner NOTNULL;
-- A thread now stays owed until it is made. Format 9 could also lose track of one.
DELETE FROM timers WHERE kind = 'tournament-thread';
INSERT INTO outbox (kind, owner, subject, via, address)
SELECT 'tournament-thread', p.id, 0, 'thread', channel_id
FROM pairings p JOIN tournaments t ON t.id = tournament_id
WHERE stage = 'running' AND NOT decided AND thread_id IS NULL;
INSERT INTO timers (owner, kind, due_at)
SELECT id, 'tournament-held', coalesce((SELECT seen_at FROM heartbeat), 0) + 15
FROM tournaments WHERE stage = 'running';

-- Whose language a message is in: a person's or a server's. The other id is 0.
ALTER TABLE outbox ADD COLUMN user_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN guild_id INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET user_id = address WHERE via = 'dm';
UPDATE outbox SET user_id = known.user_id, guild_id = known.guild_id FROM (
    SELECT channel_id, 0 AS user_id, guild_id FROM matches WHERE guild_id NOTNULL
    UNION SELECT card_channel_id, 0, guild_id FROM matches WHERE guild_id NOTNULL
    UNION SELECT channel_id, 0, guild_id FROM tournaments
    UNION SELECT CAST(value AS INTEGER), 0, guild_id FROM server_settings
        WHERE name = 'daily_channel'
    UNION SELECT channel_id, user_id, 0 FROM matches JOIN seats ON match_id = id
        WHERE guild_id IS NULL AND user_id NOTNULL
) AS known WHERE via != 'dm' AND address = channel_id;

-- A hash for each person who fired at an ocean and was then forgotten, until its table closes.
CREATE TABLE forgotten_hunters (
    ocean_id INTEGER NOT NULL REFERENCES oceans ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (ocean_id, mark)
) STRICT, WITHOUT ROWID;
-- Days that break no streak. Server 0 is the bot's DM.
CREATE TABLE excused_days (
    guild_id INTEGER NOT NULL,
    first TEXT NOT NULL,
    last TEXT NOT NULL,
    PRIMARY KEY (guild_id, first, last)
) STRICT, WITHOUT ROWID;

-- Reviews were only kept for speed. They are made anew, by the odds that they show.
DELETE FROM reviews;
