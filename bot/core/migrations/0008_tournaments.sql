-- Set for a game that cannot wait: running out of time loses it, with no claim.
ALTER TABLE matches ADD COLUMN strict INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction_id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- Who created it, while it is open or running.
    user_id INTEGER,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    stage TEXT NOT NULL,
    starts_at REAL,
    ends_at REAL,
    card_id INTEGER,
    -- An entrant's number.
    champion INTEGER
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_by_card ON tournaments (card_id);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- In the order of joining, and once a knockout starts, of seeding.
    number INTEGER NOT NULL,
    -- NULL for a player who was forgotten.
    user_id INTEGER,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

-- `one`, `another` and `winner` are entrants' numbers. A bye has only one of the first two.
CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    one INTEGER,
    another INTEGER,
    match_id INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    thread_id INTEGER,
    decided INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    ones_hits INTEGER NOT NULL DEFAULT 0,
    anothers_hits INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, round, slot)
) STRICT;
