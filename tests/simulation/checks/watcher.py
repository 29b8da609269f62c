"""Shows all that happens to each check, and stops the run at the first failure."""

import logging
import sqlite3
import traceback

import discord

from tests.simulation.checks.answers import Answers
from tests.simulation.checks.boards import Boards
from tests.simulation.checks.bounds import Bounds
from tests.simulation.checks.clocks import Clocks
from tests.simulation.checks.panels import Panels
from tests.simulation.checks.parties import Parties
from tests.simulation.checks.progress import Progress
from tests.simulation.checks.records import Records
from tests.simulation.checks.secrets import Secrets
from tests.simulation.checks.shots import Shots

_CHECKS = (Answers, Boards, Bounds, Clocks, Panels, Parties, Progress, Secrets, Shots)
_AT_REST_AFTER = 0.2


class Failure(AssertionError):
    pass


class Watcher(logging.Handler):
    def __init__(self, world):
        super().__init__(logging.WARNING)
        self._world, self._failure = world, None
        self._checks = [check(world) for check in _CHECKS]
        self._stirred_at = 0
        self.records = Records(world)
        logging.getLogger().addHandler(self)

    def close(self):
        logging.getLogger().removeHandler(self)
        super().close()

    def emit(self, record):
        error = record.exc_info and record.exc_info[1]
        # discord.py logs a reconnection as an error, and suggestions that were lost on the way.
        is_weather = record.name == "discord.shard" or (
            record.name.startswith("discord") and isinstance(error, discord.HTTPException)
        )
        filtered = self._world.weather.has_filtered and "200000" in record.getMessage()
        if record.levelno >= logging.ERROR and not (is_weather or filtered):
            where = "".join(traceback.format_exception(error)[-7:]) if error else ""
            self.fail(f"{record.name} logged an error: {record.getMessage()}\n{where}")

    def fail(self, why):
        if not self._failure:
            self._failure = why
            self._world.note(f"FAILED: {why.splitlines()[0]}")

    def asked(self, interaction):
        self._tell("asked", interaction)

    def drawn(self, message, files, cause, *, is_new):
        lines = [each for each in message.content.splitlines() if each and ord(each[0]) < 0x1F1E6]
        how = f"{'posts' if is_new else 'edits'} {message.id % 99991}"
        to = f" to {message.viewer.id}" if message.viewer else ""
        said = " | ".join(each for each in lines if not each.startswith("⚓1"))[:170]
        self._world.note(f"  bot {how} in {message.channel.name}{to}: {said}")
        self._tell("drawn", message, files, cause, is_new=is_new)

    def removed(self, message):
        self._world.note(f"  {message.id % 99991} is deleted")
        self._tell("removed", message)

    def refused(self, route, refusal):
        self._world.note(f"  {refusal.status} {refusal.body['code']} for {' '.join(route[:5])}")
        self._tell("refused", route, refusal)

    def answered_twice(self, interaction):
        if self._world.weather.calm_since < interaction.at:
            self.fail(f"{interaction.action} was answered twice")

    def _tell(self, event, *arguments, **options):
        self._stirred_at = self._world.service.now()
        for check in self._checks:
            getattr(check, event)(*arguments, **options)

    def check(self):
        service = self._world.service
        still = (
            service.now() - max(self._stirred_at, self._world.hearing.since + 3) > _AT_REST_AFTER
        )
        at_rest = still and service.link.hears and not service.link.requests_under_way
        for check in self._checks:
            check.after_step()
            if at_rest:
                check.at_rest()
        if self._failure:
            raise Failure(self._failure)

    def check_the_end(self):
        unfinished = {
            "a game": "matches WHERE ending IS NULL",
            "a tournament": "tournaments WHERE stage IN ('open', 'running')",
            "a party": "parties WHERE ending IS NULL",
            "the outbox": "outbox",
            "a job": "jobs",
            "a timer": "timers",
        }
        for what, rows in unfinished.items():
            if left := self._world.sql(f"SELECT * FROM {rows}"):
                self.fail(f"{what} never came to an end: {left[0]}")
        self.check()

    def is_saving(self):
        try:
            self._world.db.executescript("BEGIN IMMEDIATE; ROLLBACK")
        except sqlite3.OperationalError:
            return True
        return False

    def times_due(self):
        """Of whatever the bot has yet to do. While it is deaf, it does none of them."""
        if not self._world.service.link.hears:
            return []
        rows = self._world.sql(
            """SELECT min(due_at) FROM timers UNION SELECT min(due_at) FROM unscrubbed
               UNION SELECT min(retry_at) FROM jobs
               UNION SELECT min(coalesce(retry_at, 0)) FROM outbox
               LEFT JOIN backoff USING (via, address)"""
        )
        return [due for (due,) in rows if due is not None]
