-- A person's or a server's language. The other id is 0. There is no row for plain English.
CREATE TABLE languages (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    -- What Discord last said, and what was chosen in its place.
    seen TEXT NOT NULL,
    chosen TEXT,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
