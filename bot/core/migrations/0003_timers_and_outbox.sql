-- `fault` is the kind of error for which a row was set aside.

CREATE TABLE timers (
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at REAL NOT NULL,
    fault TEXT,
    PRIMARY KEY (owner, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (due_at);
INSERT INTO timers SELECT id, alarm, alarm_at, NULL FROM matches WHERE alarm_at NOTNULL;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    via TEXT NOT NULL,
    address INTEGER NOT NULL,
    -- Set once it has been sent another way, because its channel refuses.
    diverted INTEGER NOT NULL DEFAULT 0,
    fault TEXT
) STRICT;
CREATE INDEX outbox_by_destination ON outbox (via, address);
CREATE INDEX outbox_by_owner ON outbox (owner, via, address);

CREATE TABLE backoff (
    via TEXT NOT NULL,
    address INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (via, address)
) STRICT, WITHOUT ROWID;

INSERT INTO outbox (kind, owner, subject, via, address, diverted)
SELECT kind, owner, subject, via, address, diverted FROM (
    SELECT a.id, 0 AS part, m.id AS owner, copied AS diverted,
        CASE topic
            WHEN 'start' THEN 'turn' WHEN 'move' THEN 'turn' WHEN 'ocean' THEN 'ocean-' || subject
            ELSE topic
        END AS kind,
        iif(topic = 'card-update', card_id, subject) AS subject,
        CASE topic WHEN 'card-update' THEN 'edit' WHEN 'fleet-panel' THEN 'dm' ELSE 'post' END AS via,
        CASE
            WHEN topic IN ('challenge', 'card-update') THEN card_channel_id
            WHEN topic = 'fleet-panel'
            THEN (SELECT user_id FROM seats WHERE match_id = m.id AND side = subject)
            ELSE channel_id
        END AS address
    FROM announcements a JOIN matches m ON m.id = match_id
    UNION ALL
    -- The computer's shots owed nothing of their own. They went with the player's, just before.
    SELECT a.id, moves.number, m.id, copied, 'turn', moves.number, 'post', channel_id
    FROM announcements a JOIN matches m ON m.id = a.match_id JOIN moves ON moves.match_id = m.id
    WHERE topic IN ('start', 'move') AND level NOTNULL AND moves.number > subject AND NOT EXISTS (
        SELECT 1 FROM moves since WHERE since.match_id = m.id AND since.interaction_id NOTNULL
        AND since.number > subject AND since.number <= moves.number
    )
) WHERE subject NOTNULL AND address NOTNULL ORDER BY id, part;
INSERT INTO outbox (kind, owner, subject, via, address)
SELECT 'computer-move', id, 0, 'job', id FROM matches
WHERE level NOTNULL AND stage = 'playing' AND id IN (SELECT match_id FROM announcements);
DROP TABLE announcements;

ALTER TABLE heartbeat ADD COLUMN given_back REAL NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN in_doubt REAL NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN trouble TEXT;

CREATE TABLE match_decks (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    -- An open match's own copy of the deck, as it was when the challenge was made.
    cards TEXT,
    -- The message with the cards that the winner picked.
    picks_message_id INTEGER
) STRICT;
INSERT INTO match_decks
SELECT id, deck, adult, cards, NULL FROM matches LEFT JOIN decks_in_play ON match_id = id
WHERE deck NOTNULL;
DROP TABLE decks_in_play;

DROP INDEX matches_by_alarm;
ALTER TABLE matches DROP COLUMN alarm;
ALTER TABLE matches DROP COLUMN alarm_at;
ALTER TABLE matches DROP COLUMN deck;
ALTER TABLE matches DROP COLUMN adult;
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
