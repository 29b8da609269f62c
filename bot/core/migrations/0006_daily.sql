CREATE TABLE server_settings (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild_id, name)
) STRICT, WITHOUT ROWID;

-- One day's hidden fleet, for a server or for one person's DM. The other id is 0.
CREATE TABLE oceans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    -- As 2026-12-31, in the server's time zone.
    day TEXT NOT NULL,
    rules TEXT NOT NULL,
    fleet TEXT NOT NULL,
    -- When its table closes and its fleet may be shown.
    closes_at REAL NOT NULL,
    par REAL,
    UNIQUE (guild_id, user_id, day)
) STRICT;

CREATE TABLE hunts (
    ocean_id INTEGER NOT NULL REFERENCES oceans ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    -- In order: 'D5 E6'.
    squares TEXT NOT NULL,
    shots INTEGER NOT NULL,
    finished_at REAL,
    PRIMARY KEY (ocean_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX hunts_by_user ON hunts (user_id);
