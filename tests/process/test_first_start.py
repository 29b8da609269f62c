"""A host at a terminal."""

import asyncio
import os
import pty
import re
import signal

import psutil

from tests.process.test_hosting import is_alive, logs, one_sentence
from tests.support.loopback import TOKEN, Fault
from tests.support.payloads import DM_OFFSET, application


class Terminal:
    def __init__(self):
        self._keys, self.end = pty.openpty()
        os.set_blocking(self._keys, False)
        self.screen = ""

    async def shows(self, text, times=1):
        async with asyncio.timeout(30):
            while self.screen.count(text) < times:
                try:
                    self.screen += os.read(self._keys, 4_096).decode()
                except BlockingIOError:
                    await asyncio.sleep(0.02)

    async def answer(self, prompt, typed, times=1):
        await self.shows(prompt, times)
        os.write(self._keys, f"{typed}\n".encode())


async def test_it_asks_for_the_token_saves_it_and_sets_the_application_up(host, discord):
    discord.application, terminal = application(user_installs=False), Terminal()
    (env := host.folder / ".env").write_text("LOG_LEVEL=INFO\nDISCORD_TOKEN=\n")
    host.process = await host.launch(
        "run", output=terminal.end, terminal=terminal.end, DISCORD_TOKEN=""
    )
    await terminal.answer("will not show", "sekrit")
    await terminal.answer("will not show", f"Bot {TOKEN} ", 2)
    await terminal.answer("[Y/n]", "")
    await terminal.shows("Registered")
    assert "does not accept" in terminal.screen
    assert "integration_type=1" in terminal.screen
    assert TOKEN not in terminal.screen
    assert env.read_text() == f"LOG_LEVEL=INFO\nDISCORD_TOKEN={TOKEN}\n"
    assert env.stat().st_mode & 0o777 == 0o600
    installs = discord.application["integration_types_config"]
    assert "bot" in installs["0"]["oauth2_install_params"]["scopes"]
    assert discord.commands[0]["integration_types"] == [0, 1]

    assert await host.stop(signal.SIGHUP) == 0
    await terminal.shows("Stopping on SIGHUP")


async def test_closing_the_terminal_is_quiet_though_a_worker_is_running(host, discord):
    await host.start()
    first, _ = await host.game()
    question = await discord.ask(discord.slash(first, "resign"))
    await discord.ask(discord.press(first, question, "resign"))
    await discord.sees("0 hits")
    children = psutil.Process(host.process.pid).children()
    os.killpg(host.process.pid, signal.SIGHUP)
    assert await host.process.wait() == 0
    await discord.until(lambda: not any(map(is_alive, children)))
    assert "Stopping on SIGHUP" in host.log.read_text()
    assert not re.search("Warning|Traceback|ERROR", host.log.read_text())


async def test_a_quarantine_is_told_to_the_host_until_a_dm_gets_through(host, discord):
    await host.start()
    discord.faults.append(Fault("POST /users/@me/channels", 400, 20026, times=2))
    card = await discord.ask(discord.slash(1, "challenge", opponent=2))
    await discord.ask(discord.press(2, card, "accept"))
    await discord.sees("I can't DM you")
    await discord.until(lambda: host.sql("SELECT 1 FROM heartbeat WHERE trouble NOTNULL"))
    one_sentence(await host.command("health"), "quarantined")
    assert (await logs(host, "quarantined")).count("quarantined") == 1

    await discord.ask(discord.slash(3, "challenge", level="easy"))
    await discord.sees("Your fleet", 3 + DM_OFFSET)
    await discord.until(lambda: host.sql("SELECT 1 FROM heartbeat WHERE trouble IS NULL"))


async def test_version_and_help(host):
    assert (await host.command("--version"))[1].startswith("battleship 0.")
    assert "not a tournament" in " ".join((await host.command("--help"))[1].split())
