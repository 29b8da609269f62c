-- An owner has a kind, since every table counts its ids from the same start.
CREATE TEMP TABLE owner_kinds (kind TEXT PRIMARY KEY, owner_kind TEXT);
INSERT INTO owner_kinds VALUES
    ('shrink', 'board'), ('tournament-tidy', 'message'),
    ('daily-close', 'ocean'), ('daily-post', 'ocean'), ('daily-par', 'ocean'),
    ('daily-share', 'player'), ('moderator-voided-player', 'player'),
    ('moderator-closed', 'number'), ('moderator-voided-game', 'number'),
    ('moderator-new-season', 'number'),
    ('tournament-start', 'tournament'), ('tournament-step', 'tournament'),
    ('tournament-end', 'tournament'), ('tournament-held', 'tournament'),
    ('tournament-card', 'tournament'), ('tournament-update', 'tournament'),
    ('tournament-result', 'tournament'), ('tournament-roll-call', 'tournament'),
    ('tournament-thread', 'pairing'), ('tournament-welcome', 'pairing'),
    ('tournament-last-call', 'pairing'), ('tournament-called', 'pairing');
ALTER TABLE outbox ADD COLUMN owner_kind TEXT NOT NULL DEFAULT 'match';
ALTER TABLE jobs ADD COLUMN owner_kind TEXT NOT NULL DEFAULT 'match';
UPDATE outbox SET owner_kind = k.owner_kind FROM owner_kinds k WHERE k.kind = outbox.kind;
UPDATE jobs SET owner_kind = k.owner_kind FROM owner_kinds k WHERE k.kind = jobs.kind;
ALTER TABLE timers RENAME TO old_timers;
CREATE TABLE timers (
    owner_kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at REAL NOT NULL,
    fault TEXT,
    PRIMARY KEY (owner, owner_kind, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO timers SELECT coalesce(owner_kind, 'match'), owner, kind, due_at, fault
FROM old_timers LEFT JOIN owner_kinds USING (kind);
DROP TABLE old_timers;
DROP TABLE owner_kinds;
CREATE INDEX timers_by_time ON timers (due_at);

-- Posts that are kept up to date. An edit of one is owed under the post's own kind.
CREATE TABLE kept_posts (
    message_id INTEGER PRIMARY KEY,
    owner_kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    UNIQUE (owner, owner_kind, kind)
) STRICT;
INSERT OR IGNORE INTO kept_posts
SELECT card_id, 'match', id, 'challenge' FROM matches WHERE card_id
UNION ALL SELECT wrap_up_id, 'match', id, 'wrap-up' FROM matches WHERE wrap_up_id
UNION ALL SELECT picks_message_id, 'match', match_id, 'forfeits' FROM match_decks
    WHERE picks_message_id
UNION ALL SELECT card_id, 'tournament', id, 'tournament-card' FROM tournaments WHERE card_id;
UPDATE outbox SET kind = CASE kind
    WHEN 'card-update' THEN 'challenge'
    WHEN 'tournament-update' THEN 'tournament-card'
    ELSE replace(kind, '-update', '')
END WHERE kind LIKE '%-update';
DROP INDEX tournaments_by_card;
ALTER TABLE tournaments DROP COLUMN card_id;
ALTER TABLE matches DROP COLUMN card_id;
ALTER TABLE matches DROP COLUMN wrap_up_id;
ALTER TABLE match_decks RENAME TO old_match_decks;
CREATE TABLE match_decks (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    -- An open match's own copy of the deck, as it was when the challenge was made.
    cards TEXT
) STRICT;
INSERT INTO match_decks SELECT match_id, name, adult, cards FROM old_match_decks;
DROP TABLE old_match_decks;

ALTER TABLE matches ADD COLUMN place TEXT NOT NULL DEFAULT 'server';
UPDATE matches SET place = 'bot-dm' WHERE guild_id IS NULL;

CREATE TABLE drafts (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- A bit for each ship that the player chose, and a count of changes.
    chosen INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    -- Highest among a player's drafts for the one that they saw last.
    focus INTEGER NOT NULL,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO drafts SELECT match_id, side, chosen, revision, focus
FROM seats JOIN matches ON id = match_id WHERE stage = 'placing';

-- Each player's side of each game that started and is over, in the order that they ended.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- -1 for the computer, and NULL for a player who was forgotten.
    user_id INTEGER,
    rival_id INTEGER,
    -- 0 outside a server.
    guild_id INTEGER NOT NULL,
    shots INTEGER NOT NULL,
    hits INTEGER NOT NULL,
    -- NULL for an unrated game.
    mu_before REAL,
    sigma_before REAL,
    mu REAL,
    sigma REAL,
    UNIQUE (match_id, side)
) STRICT;
INSERT INTO results
SELECT NULL, m.id, mine.side,
       iif(level NOTNULL AND mine.side, -1, mine.user_id),
       iif(level NOTNULL AND theirs.side, -1, theirs.user_id),
       coalesce(guild_id, 0), coalesce(mine.shots, 0), coalesce(mine.hits, 0),
       mine.mu_before, mine.sigma_before, mine.mu, mine.sigma
FROM matches m
JOIN seats mine ON mine.match_id = m.id
JOIN seats theirs ON theirs.match_id = m.id AND theirs.side = 1 - mine.side
WHERE ending NOTNULL AND started_at ORDER BY ended_at, m.id;
CREATE INDEX results_by_user ON results (user_id);
CREATE INDEX results_by_server ON results (user_id, guild_id);
CREATE INDEX results_by_pair ON results (user_id, rival_id);
CREATE INDEX leaving_games ON rated_games (guild_id) WHERE voided = 2;
-- What a player's results add up to, as far as one of them. A server or rival of 0 is any.
CREATE TABLE totals (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    up_to INTEGER NOT NULL,
    stats TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id, rival_id)
) STRICT;

ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- NULL for an empty seat, the computer, or a player who was forgotten.
    user_id INTEGER,
    open INTEGER NOT NULL DEFAULT 1,
    ready INTEGER NOT NULL DEFAULT 0,
    -- Each ship's ends in fleet order: 'A1-A5 C3-F3 ...'.
    fleet TEXT,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO seats SELECT match_id, side, user_id, open, ready, fleet FROM old_seats;
DROP TABLE old_seats;
CREATE INDEX seats_by_user ON seats (user_id, open);
