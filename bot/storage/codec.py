"""How rules, fleets and moves are written in their columns."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, lru_cache

from bot.game.rules import Naming, Repeats, Rules, Shots
from bot.game.ships import Fleet, Ship, ShipKind, ship_between
from bot.game.squares import BY_NAME, Square


def encode_rules(rules: Rules) -> str:
    return json.dumps(asdict(rules), separators=(",", ":"))


@cache
def decode_rules(text: str) -> Rules:
    fields = json.loads(text)
    for name, enum in (("naming", Naming), ("shots", Shots), ("repeats", Repeats)):
        fields[name] = enum(fields[name])
    return Rules(**fields)


def encode_fleet(fleet: Fleet) -> str:
    return " ".join(ship.ends for ship in fleet)


def decode_fleet(text: str, rules: Rules) -> Fleet:
    return tuple(map(_decode_ship, rules.ships, text.split()))


@cache
def _decode_ship(kind: ShipKind, ends: str) -> Ship:
    first, _, last = ends.partition("-")
    return ship_between(kind, BY_NAME[first], BY_NAME[last or first])


def encode_move(squares: Iterable[Square]) -> str:
    return " ".join(map(str, squares))


@lru_cache(maxsize=1024)
def decode_move(text: str) -> tuple[Square, ...]:
    return tuple(BY_NAME[name] for name in text.split())
