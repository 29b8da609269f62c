-- The one message whose buttons take shots.
ALTER TABLE matches ADD COLUMN board_id INTEGER;
-- The side that last asked for a move, and whether by a tap.
ALTER TABLE matches ADD COLUMN last_actor INTEGER;
ALTER TABLE matches ADD COLUMN by_tap INTEGER NOT NULL DEFAULT 0;
-- When each side last did something in this game.
ALTER TABLE matches ADD COLUMN challenger_seen_at REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN opponent_seen_at REAL NOT NULL DEFAULT 0;
-- The side that has offered to call the game off.
ALTER TABLE matches ADD COLUMN truce_by INTEGER;

-- Each message that still shows a board, and the moves that it tells. Move 0 is the start.
CREATE TABLE boards (
    message_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    first_move INTEGER NOT NULL,
    last_move INTEGER NOT NULL
) STRICT;
CREATE INDEX boards_by_match ON boards (match_id);

CREATE TABLE plans (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- In the order that they are to be fired: 'D5 E6'.
    squares TEXT NOT NULL,
    -- The last move that was made from it in its owner's absence.
    fired_move INTEGER,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;

-- The message that ends a game now shows both oceans.
DELETE FROM outbox WHERE kind IN ('ocean-0', 'ocean-1');
