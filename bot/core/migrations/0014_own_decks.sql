-- A deck is a server's or a person's. The other id is 0.
CREATE TABLE owned_decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (user_id, guild_id, name)
) STRICT;
INSERT INTO owned_decks SELECT id, 0, guild_id, name, adult, cards FROM decks;
DROP TABLE decks;
ALTER TABLE owned_decks RENAME TO decks;

-- Whose own deck it was.
ALTER TABLE match_decks ADD COLUMN user_id INTEGER;
CREATE INDEX match_decks_by_user ON match_decks (user_id) WHERE user_id NOTNULL;
