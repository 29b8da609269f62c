-- Times are Unix seconds. Sides are 0 for the challenger and 1 for their opponent.

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction_id INTEGER NOT NULL UNIQUE,
    rematch_of INTEGER REFERENCES matches ON DELETE SET NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    thread INTEGER NOT NULL,
    -- Set when side 1 is the computer.
    level TEXT,
    deck TEXT,
    adult INTEGER NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    card_channel_id INTEGER NOT NULL,
    card_id INTEGER,
    stage TEXT NOT NULL,
    first INTEGER,
    coin_tossed INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    ending TEXT,
    created_at REAL NOT NULL,
    started_at REAL,
    ended_at REAL,
    deadline REAL,
    alarm TEXT,
    alarm_at REAL
) STRICT;
CREATE INDEX matches_by_alarm ON matches (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- NULL for an empty seat, the computer, or a player who was forgotten.
    user_id INTEGER,
    name TEXT NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    ready INTEGER NOT NULL DEFAULT 0,
    -- Each ship's ends in fleet order: 'A1-A5 C3-F3 ...'.
    fleet TEXT,
    -- While placing: a bit for each ship that the player chose, and a count of changes.
    chosen INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    -- Highest among a player's open seats for the draft that they saw last.
    focus INTEGER NOT NULL DEFAULT 0,
    -- Worked out from the moves as the game ends. The rating is NULL for an unrated game.
    shots INTEGER,
    hits INTEGER,
    mu_before REAL,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, open);

CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- 'D5', or 'A1 B2 C3' for a volley. Who fired and the answer follow from the rules.
    squares TEXT NOT NULL,
    interaction_id INTEGER,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    topic TEXT NOT NULL,
    subject INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    copied INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL
) STRICT;

-- `cards` is a JSON list of [pile, text].
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (guild_id, name)
) STRICT;

-- An open match's own copy of its deck, as it was when the challenge was made.
CREATE TABLE decks_in_play (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    cards TEXT NOT NULL
) STRICT;

CREATE TABLE draws (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    side INTEGER NOT NULL,
    pile TEXT NOT NULL,
    text TEXT NOT NULL,
    fate TEXT NOT NULL,
    picked INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    findings TEXT NOT NULL
) STRICT;

-- Each player's latest openskill rating in each server, and the rated games behind it.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    pings INTEGER NOT NULL,
    plain_text INTEGER NOT NULL
) STRICT;

-- When the bot was last seen connected, and the seconds until it should be seen again.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL,
    interval REAL NOT NULL
) STRICT;

CREATE TABLE logins (at REAL NOT NULL) STRICT;
