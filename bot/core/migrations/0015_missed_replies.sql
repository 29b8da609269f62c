-- The last reply that each chat among friends missed. `subjects` is a JSON array.
CREATE TABLE unseen (
    address INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    owner_kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    subjects TEXT NOT NULL
) STRICT;

-- Among friends, the round that a restore took it back to.
ALTER TABLE parties ADD COLUMN restored_to INTEGER;
