"""How rules, fleets and moves are written in their columns."""

from collections.abc import Iterable
from functools import cache, lru_cache

from pydantic import TypeAdapter

from bot.game.rules import Rules
from bot.game.ships import FLEETS, Fleet, Ship, ShipKind, ship_between
from bot.game.squares import BY_NAME, Square

# What decoding raises when a row is not as it was written.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
_RULES = TypeAdapter(Rules)


def encode_rules(rules: Rules) -> str:
    return _RULES.dump_json(rules).decode()


@cache
def decode_rules(text: str) -> Rules:
    rules = _RULES.validate_json(text)
    if rules.fleet not in FLEETS:
        raise ValueError("no such fleet")
    return rules


def encode_fleet(fleet: Fleet) -> str:
    return " ".join(ship.ends for ship in fleet)


def decode_fleet(text: str, rules: Rules) -> Fleet:
    return decode_ships(text, rules.ships)


def decode_ships(text: str, kinds: Iterable[ShipKind]) -> Fleet:
    return tuple([_decode_ship(*each) for each in zip(kinds, text.split(), strict=True)])


@cache
def _decode_ship(kind: ShipKind, ends: str) -> Ship:
    first, _, last = ends.partition("-")
    return ship_between(kind, BY_NAME[first], BY_NAME[last or first])


def encode_move(squares: Iterable[Square]) -> str:
    return " ".join(map(str, squares))


@lru_cache(maxsize=1024)
def decode_move(text: str) -> tuple[Square, ...]:
    return tuple(BY_NAME[name] for name in text.split())
