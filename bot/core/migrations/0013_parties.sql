CREATE TABLE parties (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    -- Whose language is spoken, outside a server.
    user_id INTEGER NOT NULL,
    ending TEXT,
    board_id INTEGER,
    -- When the round began, or the last one landed. NULL until the party has started.
    opened_at REAL,
    deadline REAL,
    -- A Cruiser and a Destroyer for each seat in turn: "A1-A3 C1-D1,G2-G4 E5-E6".
    fleets TEXT NOT NULL DEFAULT '',
    -- A line for each round that has landed, with each seat's square or a dash: "D5 - E7".
    rounds TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE UNIQUE INDEX open_parties ON parties (channel_id) WHERE ending IS NULL;
CREATE INDEX parties_by_channel ON parties (channel_id, opened_at);
CREATE INDEX open_parties_by_server ON parties (guild_id) WHERE ending IS NULL;
CREATE INDEX open_parties_by_board ON parties (board_id) WHERE ending IS NULL;
CREATE INDEX parties_by_user ON parties (user_id);

CREATE TABLE party_seats (
    party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    is_computer INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    has_left INTEGER NOT NULL DEFAULT 0,
    -- For the round that is open, and the request that last made one.
    pick INTEGER,
    request_id INTEGER,
    -- The round in which they came back, after missing some.
    back_in INTEGER NOT NULL DEFAULT 0,
    has_won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (party_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX party_seats_by_user ON party_seats (user_id);
