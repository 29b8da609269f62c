"""The `battleship` command.

Imports wait until they are needed, so that each subcommand starts fast, and because every worker
process loads this module again.
"""

import argparse
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.cli.exits import Stop
from bot.computer.levels import Level
from bot.game.rules import RULE_SETS


def main(arguments: Sequence[str] | None = None) -> int:
    from bot.core.files import UnusableDatabase

    options = _parser().parse_args(arguments)
    try:
        return _dispatch(options)
    except (Stop, UnusableDatabase) as stop:
        print(stop, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser("battleship", description="A Battleship referee for Discord.")
    release = version("battleship-referee")
    parser.add_argument("--version", action="version", version=f"battleship {release}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="run the bot")
    demo = commands.add_parser("demo", help="try the bot in your browser, with no token")
    demo.add_argument("--port", type=int, help="a fixed port on this machine")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    commands.add_parser("doctor", help="check the token, the database and each server")
    backup = commands.add_parser("backup", help="copy the database, even while games run")
    backup.add_argument("file", metavar="FILE", help="a file, or a folder for a dated one")
    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    commands.add_parser("health", help="exit 0 if a bot on this database was just connected")
    arena = commands.add_parser(
        "arena",
        help="benchmark the computer opponent (not a tournament: those are made in Discord)",
    )
    arena.add_argument("--rules", choices=RULE_SETS, default="classic")
    arena.add_argument("--level", choices=list(Level), type=Level, default=Level.HARD)
    fleets = arena.add_mutually_exclusive_group()
    fleets.add_argument("--games", type=int, default=200, metavar="N", help="uniform fleets")
    fleets.add_argument("--fleets", type=Path, metavar="FILE", help="one typed fleet a line")
    arena.add_argument("--seed", type=int, default=0)
    arena.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _dispatch(options: argparse.Namespace) -> int:
    import asyncio

    match options.command:
        case "run":
            # Until the bot is up and has its own handler, there is nothing to close.
            signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
            from bot.cli.first_start import settings_with_token
            from bot.cli.run import run

            return asyncio.run(run(settings_with_token()))
        case "demo":
            from bot.cli.demo import demo

            return asyncio.run(demo(options.port, browser=not options.no_browser))
        case "doctor":
            from bot.cli.doctor import doctor

            return asyncio.run(doctor())
        case "backup":
            from bot.cli.maintenance import backup

            return backup(options.file)
        case "restore":
            from bot.cli.maintenance import restore

            return restore(options.file)
        case "arena":
            from bot.cli.arena import arena

            fleets = (options.games, options.fleets)
            return arena(options.rules, options.level, *fleets, options.seed, options.json)
        case _:
            from bot.cli.maintenance import health

            return health()
