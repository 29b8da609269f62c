"""Removes the last bytes of erased data from the files.

`secure_delete` zeroes a row and any page that is freed, but not the copies that SQLite leaves in a
page's spare space as it moves rows about. So each table that names people is emptied, which frees
all its pages, and filled again. VACUUM would do the same, but stop play for seconds.
"""

import sqlite3

_LOG = "the write-ahead log"
# A DM's channel id identifies a person too, and a hash may.
_PERSONAL_TABLES = """
    SELECT DISTINCT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('user_id', 'channel_id', 'address', 'mark')
"""


def ask_for_scrub(db: sqlite3.Connection, due_at: float) -> None:
    db.execute(f"INSERT OR IGNORE INTO unscrubbed SELECT *, ? FROM ({_PERSONAL_TABLES})", (due_at,))


def scrub_step(db: sqlite3.Connection, now: float) -> bool:
    """Do one short step, outside any transaction. Returns whether another could follow now."""
    step = db.execute(
        "SELECT name, due_at FROM unscrubbed ORDER BY name = ?, due_at", (_LOG,)
    ).fetchone()
    if step is None or step[1] > now:
        return False
    if step[0] != _LOG:
        _rewrite(db, step[0])
        return True
    # A reader, such as a backup, keeps the log from being emptied. The next tick tries again.
    busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if not busy:
        db.execute("DELETE FROM unscrubbed")
    return False


def _rewrite(db: sqlite3.Connection, table: str) -> None:
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"CREATE TABLE kept AS SELECT * FROM {table}")
            db.execute(f"DELETE FROM {table}")
            # A plain INSERT, or dropping a full table, would journal every page in memory.
            db.execute(f"INSERT OR ROLLBACK INTO {table} SELECT * FROM kept")
            db.execute("DELETE FROM kept")
            db.execute("DROP TABLE kept")
            db.execute("DELETE FROM unscrubbed WHERE name = ?", (table,))
            db.execute("INSERT OR IGNORE INTO unscrubbed VALUES (?, 0)", (_LOG,))
    finally:
        db.execute("PRAGMA foreign_keys = ON")
