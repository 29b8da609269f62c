"""Runs the real process, as a host would, against the loopback server."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.game.rules import RULE_SETS
from tests.support.controls import has, on_turn
from tests.support.fleets import TYPED
from tests.support.loopback import TOKEN
from tests.support.payloads import DM_OFFSET

PYTHON = os.environ.get("BOT_PYTHON", sys.executable)
LAUNCHER = Path(__file__).with_name("launch.py")


class Host:
    def __init__(self, discord, folder, python=PYTHON, launcher=LAUNCHER):
        self.discord, self.folder = discord, folder
        self.database = folder / "data" / "battleship.db"
        self.log = folder / "bot.log"
        self.process = None
        self._command = [python, "-P", launcher, str(discord.port)]

    async def launch(self, *arguments, output, terminal=asyncio.subprocess.DEVNULL, **settings):
        defaults = {
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_PATH": str(self.database),
            "LOG_LEVEL": "DEBUG",
        }
        return await asyncio.create_subprocess_exec(
            *self._command,
            *map(str, arguments),
            cwd=self.folder,
            env=os.environ | defaults | settings,
            stdin=terminal,
            start_new_session=True,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def command(self, *arguments, **settings):
        """Run a command to its end. Returns its exit code and all that it printed."""
        process = await self.launch(*arguments, output=asyncio.subprocess.PIPE, **settings)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), 60)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, output.decode()

    async def start(self, *, wait=True, **settings):
        logins = self.discord.identifies
        with self.log.open("a") as log:
            self.process = await self.launch("run", output=log, **settings)
        if wait:
            await self.discord.until(lambda: self.discord.identifies > logins, 60)

    async def stop(self, how=signal.SIGKILL):
        if self.process and self.process.returncode is None:
            self.process.send_signal(how)
            return await self.process.wait()
        return None

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(query, parameters).fetchall()

    async def placed(self, one, another, **options):
        """Take two players as far as Ready. Returns their presses of it, not yet sent."""
        discord = self.discord
        card = await discord.ask(discord.slash(one, "challenge", opponent=another, **options))
        await discord.ask(discord.press(another, card, "accept"))
        presses, fleet = [], RULE_SETS[options.get("rules", "classic")].fleet
        for player in (one, another):
            await discord.sees("Your fleet", player + DM_OFFSET)
            await discord.dm(player, TYPED[fleet])
            panel = (await discord.until(partial(self._panels, player)))[-1]
            presses.append(discord.press(player, panel, "ready"))
        return presses

    def _panels(self, player):
        """The answers to their typed fleet."""
        return self.discord.seen("Your fleet", player + DM_OFFSET)[1:]

    async def game(self, one=1, another=2, **options):
        """Start a game with the known fleet. Returns the first player, then the second."""
        await self.discord.ask(*await self.placed(one, another, **options))

        def start():
            return [each for each in self.discord.seen(f"<@{one}>") if has(each, "row")]

        first = on_turn((await self.discord.until(start))[-1])
        return first, one + another - first

    def shot(self, player, square):
        return self.discord.slash(player, "fire", square=str(square))

    async def fire(self, player, square):
        return (await self.discord.ask(self.shot(player, square)))["content"]

    def moves(self):
        return [squares for (squares,) in self.sql("SELECT squares FROM moves")]
