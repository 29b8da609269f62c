"""Whatever is open has a timer or something owed, and nothing waits for long without cause."""

from bot.core.time import HOUR, MINUTE
from tests.simulation.checks.check import Check

_STRANDED = {
    "a game has no timer": """
        SELECT id FROM matches m WHERE ending IS NULL
        AND NOT EXISTS (SELECT 1 FROM timers WHERE owner = m.id)""",
    "a pairing has no game, and is owed no thread": """
        SELECT p.id FROM pairings p JOIN tournaments t ON t.id = tournament_id
        WHERE stage = 'running' AND NOT decided
        AND NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND ending IS NULL)
        AND NOT EXISTS (SELECT 1 FROM outbox WHERE owner = p.id AND via = 'thread')""",
    "a tournament has no timer, no game and nothing owed": """
        SELECT id FROM tournaments t WHERE stage IN ('open', 'running')
        AND NOT EXISTS (SELECT 1 FROM timers WHERE owner = t.id AND kind LIKE 'tournament%')
        AND NOT EXISTS (SELECT 1 FROM pairings WHERE tournament_id = t.id AND NOT decided)""",
    "a party has no timer": """
        SELECT id FROM parties p WHERE ending IS NULL
        AND NOT EXISTS (SELECT 1 FROM timers WHERE owner = p.id AND kind LIKE 'party%')""",
    "a champion played no game": """
        SELECT t.id FROM tournaments t JOIN entrants e ON tournament_id = t.id AND number = champion
        WHERE e.user_id NOTNULL AND NOT EXISTS (
            SELECT 1 FROM pairings p JOIN matches m ON m.id = match_id
            WHERE p.tournament_id = t.id AND champion IN (one, another) AND m.moves
        )""",
}
_COMPUTER_SECONDS, _TELLING_SECONDS = 8, HOUR + 10 * MINUTE


class Progress(Check):
    def __init__(self, world):
        super().__init__(world)
        self._since = {}

    def after_step(self):
        for why, query in _STRANDED.items():
            if found := self.world.sql(query):
                self.fail(f"{why}: {found[0][0]}")

    def at_rest(self):
        waits = {
            ("the computer has not moved", *row): _COMPUTER_SECONDS
            for row in self.world.sql(
                "SELECT id, moves FROM matches WHERE stage = 'playing' AND level NOTNULL"
            )
            if self.records.game(self.records.match(row[0])).public.turn
        }
        for *row, parent in self.world.sql(
            "SELECT id, moves, card_channel_id FROM matches WHERE strict AND awaiting NOTNULL"
        ):
            if not self.service.channels[parent].closed:
                waits["a tournament's game has no clock", *row] = _TELLING_SECONDS
        now = self.service.now()
        for row in self.world.sql("SELECT kind, owner FROM timers WHERE due_at < ?", now):
            waits[f"{row[0]} has not rung", row[1]] = MINUTE
        self._since = {wait: self._since.get(wait, now) for wait in waits}
        for wait, since in self._since.items():
            if now - max(since, self.world.weather.calm_since) > waits[wait]:
                self.fail(f"{wait[0]}: {wait[1]}")
