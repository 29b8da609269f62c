"""Removes the last bytes of erased data from the files.

`secure_delete` zeroes a row and any page that is freed, but not the copies that SQLite leaves in a
page's spare space as it moves rows about. So each table that names people is emptied, which frees
all its pages, and filled again. VACUUM would do the same, but stop play for seconds.
"""

import sqlite3

import aiosqlite

_LOG = "the write-ahead log"
# A DM's channel id identifies a person too, and a hash may.
_PERSONAL_TABLES = """
    SELECT DISTINCT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('user_id', 'channel_id', 'address', 'mark')
"""


def ask_for_scrub(db: sqlite3.Connection, due_at: float) -> None:
    db.execute(f"INSERT OR IGNORE INTO unscrubbed SELECT *, ? FROM ({_PERSONAL_TABLES})", (due_at,))


async def scrub_step(db: aiosqlite.Connection, now: float) -> bool:
    """Do one short step, outside any transaction. Returns whether another could follow now."""
    sql = "SELECT name, due_at FROM unscrubbed ORDER BY name = ?, due_at"
    name, due_at = next(iter(await db.execute_fetchall(sql, (_LOG,))), (None, now))
    if name is None or due_at > now:
        return False
    if name != _LOG:
        await _rewrite(db, name)
        return True
    # A reader, such as a backup, keeps the log from being emptied. The next tick tries again.
    [(busy, _, _)] = await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    if not busy:
        await db.executescript("DELETE FROM unscrubbed")
    return False


async def _rewrite(db: aiosqlite.Connection, table: str) -> None:
    try:
        # A plain INSERT, or dropping a full table, would journal every page in memory.
        await db.executescript(
            f"""PRAGMA foreign_keys = OFF;
                BEGIN IMMEDIATE;
                CREATE TABLE kept AS SELECT * FROM {table};
                DELETE FROM {table};
                INSERT OR ROLLBACK INTO {table} SELECT * FROM kept;
                DELETE FROM kept;
                DROP TABLE kept;
                DELETE FROM unscrubbed WHERE name = '{table}';
                INSERT OR IGNORE INTO unscrubbed VALUES ('{_LOG}', 0);
                COMMIT"""
        )
    finally:
        await db.rollback()
        await db.executescript("PRAGMA foreign_keys = ON")
