"""What every group of tables shares."""

import sqlite3
from typing import Any


class Table:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def _value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        row = self._db.execute(sql, parameters).fetchone()
        return row[0] if row else None

    def _column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self._db.execute(sql, parameters)]
