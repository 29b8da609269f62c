"""The daily budget of logins, kept across restarts."""

from bot.core.time import DAY, MINUTE
from bot.core.transaction import Transaction

# Discord resets a token at 1,000 logins a day. These allow at most 600 + 288.
_FREE_LOGINS = 600
_LOGIN_SPACING = 5 * MINUTE


def ask_to_log_in(tx: Transaction) -> float:
    """Record a login and return 0, or return the seconds to wait before asking again."""
    tx.execute("DELETE FROM logins WHERE at < ?", tx.now - DAY)
    logins: list[float] = tx.column("SELECT at FROM logins ORDER BY at")
    if len(logins) >= _FREE_LOGINS and (wait := logins[-1] + _LOGIN_SPACING - tx.now) > 0:
        return min(wait, _LOGIN_SPACING)
    tx.execute("INSERT INTO logins VALUES (?)", tx.now)
    return 0
