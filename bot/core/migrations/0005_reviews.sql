-- A review is now of one shooter. The old ones were only kept for speed, and are made anew.
DROP TABLE reviews;

CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (match_id, side)
) STRICT;
