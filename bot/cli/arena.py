"""`battleship arena`: the real opponent against many fleets, through the real engine."""

import json
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from rich.console import Console
from rich.progress import track

from bot.cli.exits import Stop
from bot.computer.habits import Past
from bot.computer.levels import Level
from bot.computer.opponent import choose
from bot.core.workers import process_pool
from bot.features.placing.messages.faults import why_misplaced
from bot.game.dealing import deal
from bot.game.draft import Draft
from bot.game.engine import Game
from bot.game.notation.fleets import read_orders
from bot.game.refusals import Refusal
from bot.game.rules import RULE_SETS, Rules
from bot.game.ships import Fleet
from bot.game.squares import Square
from bot.game.view import View
from bot.language import ENGLISH

T = TypeVar("T")
Hunter = Callable[[View, int], list[Square]]


class Result(NamedTuple):
    # Shots, or volleys under salvo rules.
    moves: int
    seconds: float
    slowest: float


def hunt(hunter: Hunter, rules: Rules, fleet: Fleet, rng: Random) -> Result:
    """Sink one fleet. The other side never hits, so every salvo has its full number of shots."""
    game, times = Game.start(rules, (fleet, fleet), first=0), []
    water = [at for at in rules.squares if not any(at in ship.squares for ship in fleet)]
    while game.public.victor is None:
        if game.public.turn == 1:
            game = game.replay([tuple(water[:1])])
            continue
        started = time.process_time()
        squares = hunter(game.public, rng.getrandbits(64))
        times.append(time.process_time() - started)
        game = game.fire(squares)
    return Result(len(times), sum(times), max(times))


def computer(level: Level, past: Past = ()) -> Hunter:
    return lambda view, seed: choose(level, view, past, seed)


def play_all(play: Callable[[T], Result], games: list[T], label: str) -> list[Result]:
    with process_pool(workers=None) as pool:
        results = pool.map(play, games, chunksize=1 + len(games) // 500)
        console = Console(stderr=True)
        return list(track(results, label, len(games), console=console, transient=True))


def summary(results: Iterable[Result]) -> dict[str, float]:
    moves, seconds, slowest = zip(*results, strict=True)
    spread = statistics.stdev(moves) if len(moves) > 1 else 0
    return {
        "games": len(moves),
        "mean": round(statistics.fmean(moves), 3),
        "stderr": round(spread / len(moves) ** 0.5, 3),
        "median": statistics.median(moves),
        "ms_per_move": round(1000 * sum(seconds) / sum(moves), 2),
        "max_ms_per_move": round(1000 * max(slowest), 1),
    }


def arena(
    rule_set: str, level: Level, games: int, fleets_file: Path | None, seed: int, as_json: bool
) -> int:
    rules = RULE_SETS[rule_set]
    if games < 1:
        raise Stop("--games must be at least 1.")
    fleets = _read_fleets(fleets_file, rules) if fleets_file else [None] * games
    play = partial(_play, rules, level, seed)
    figures = summary(play_all(play, list(enumerate(fleets)), f"{level} under {rule_set}"))
    report = {"rules": rule_set, "level": level, "unit": "turns" if rules.salvo else "shots"}
    if as_json:
        print(json.dumps(report | figures))
    else:
        print(*(f"{name:<16}{value}" for name, value in (report | figures).items()), sep="\n")
    return 0


def _play(rules: Rules, level: Level, seed: int, game: tuple[int, Fleet | None]) -> Result:
    number, fleet = game
    rng = Random(f"{seed}/{number}")
    return hunt(computer(level), rules, fleet or deal(rules, rng), rng)


def _read_fleets(path: Path, rules: Rules) -> list[Fleet]:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise Stop(f"{path} is not UTF-8 text; save it again as UTF-8.") from None
    except OSError as error:
        raise Stop(f"Cannot read {path} ({error.strerror}).") from None
    rng, fleets = Random(0), []
    blank = Draft(rules, deal(rules, rng))
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip(" \t,;") or line.lstrip().startswith("#"):
            continue
        try:
            draft = blank.following(read_orders(line, blank), rng)
        except Refusal as refusal:
            why = why_misplaced(refusal, rules, ENGLISH)
            raise Stop(f"{path}, line {number}:\n{why}") from None
        if len(draft.chosen) < len(rules.ships):
            raise Stop(
                f"{path}, line {number}: only {len(draft.chosen)} of {len(rules.ships)} ships."
            )
        fleets.append(draft.fleet)
    if not fleets:
        raise Stop(f"{path} has no fleets; give one a line.")
    return fleets
