"""How the computer lays its own fleet."""

from random import Random

from bot.computer.levels import Level
from bot.game.dealing import deal
from bot.game.rules import Rules
from bot.game.ships import Fleet, Ship, placements

# How often hard lays none, one, two or three of its smallest ships along an edge. Edges cost an
# ordinary hunter several shots, and always using them would hand more back to one who noticed.
_EDGE_MIX = (0.23, 0.67, 0.07, 0.03)


def hide(level: Level, rules: Rules, rng: Random) -> Fleet:
    choices = [placements(kind, rules.size) for kind in rules.ships]
    if level is Level.HARD:
        [on_edges] = rng.choices(range(len(_EDGE_MIX)), _EDGE_MIX)
        for slot in range(len(choices) - on_edges, len(choices)):
            choices[slot] = tuple(ship for ship in choices[slot] if along_an_edge(ship, rules.size))
    return deal(rules, rng, choices)


def along_an_edge(ship: Ship, size: int) -> bool:
    first, last = ship.squares[0], ship.squares[-1]
    edges = (0, size - 1)
    return first.row == last.row in edges or first.column == last.column in edges
