-- What was left of a plan when a hit paused it.
ALTER TABLE plans ADD COLUMN paused TEXT NOT NULL DEFAULT '';

-- The ship that was turned by a draft's last change, and the fleet before that.
ALTER TABLE drafts ADD COLUMN turned INTEGER;
ALTER TABLE drafts ADD COLUMN before_turn TEXT;

CREATE TABLE backers (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX backers_by_user ON backers (user_id);

-- Where it was last opened, which is where `/fire` goes to it.
ALTER TABLE hunts ADD COLUMN channel_id INTEGER;
CREATE TABLE daily_cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ocean_id INTEGER NOT NULL REFERENCES oceans ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    UNIQUE (ocean_id, channel_id)
) STRICT;
CREATE TABLE shares (
    card_id INTEGER NOT NULL REFERENCES daily_cards ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (card_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX shares_by_user ON shares (user_id);
-- A share that is still owed goes on a card.
INSERT OR IGNORE INTO daily_cards (ocean_id, channel_id)
SELECT subject, address FROM outbox WHERE kind = 'daily-share' AND subject IN (SELECT id FROM oceans);
INSERT OR IGNORE INTO shares SELECT c.id, owner
FROM outbox JOIN daily_cards c ON ocean_id = subject AND channel_id = address
WHERE kind = 'daily-share';
DELETE FROM outbox WHERE kind = 'daily-share';
INSERT INTO outbox (kind, owner_kind, owner, subject, via, address, guild_id)
SELECT 'daily-card', 'daily-card', c.id, 0, 'post', channel_id, guild_id
FROM daily_cards c JOIN oceans o ON o.id = ocean_id;

ALTER TABLE tournaments ADD COLUMN name TEXT NOT NULL DEFAULT '';
INSERT INTO timers (owner_kind, owner, kind, due_at)
SELECT 'tournament', id, 'tournament-soon', starts_at - 300 FROM tournaments
WHERE stage = 'open' AND starts_at NOTNULL;

-- The blocked person's, until they are forgotten.
ALTER TABLE blocks ADD COLUMN name TEXT NOT NULL DEFAULT '';
UPDATE blocks SET name = coalesce((SELECT max(name) FROM names WHERE user_id = blocked_id), '');

-- Accept now names the terms that it agrees to, so each waiting challenge is drawn again.
INSERT INTO outbox (kind, owner_kind, owner, subject, via, address, guild_id)
SELECT kind, owner_kind, owner, message_id, 'edit', card_channel_id, guild_id
FROM kept_posts JOIN matches ON id = owner
WHERE kind = 'challenge' AND stage = 'offered' AND guild_id NOTNULL;
