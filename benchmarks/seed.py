"""Fills a database with games that start and end through the real use cases."""

import time
from collections import deque
from dataclasses import dataclass
from random import Random

from bot.features.duel.model import Terms
from bot.features.duel.service import shots
from bot.features.duel.store.codec import encode_fleet
from bot.game.dealing import deal
from bot.game.rules import RULE_SETS
from bot.game.squares import SQUARES
from tests.support.office import Office

_TEMPLATES = 40
_TURNS_KEPT_BACK = 30
BUSY_GUILD, BUSY_PLAYER = 5_000, 5_001


@dataclass
class OpenGame:
    guild_id: int
    channel_id: int
    # The legal shots that come next, as (user id, square).
    script: deque


def seed(path, open_games, finished_games):
    """A tenth of the finished games are in BUSY_GUILD, and a tenth of those are BUSY_PLAYER's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    office, rng, games = Office(path), Random(8), []
    office.db.execute("PRAGMA synchronous = OFF")
    scripts = [_script(rng) for _ in range(_TEMPLATES)]
    office.db.execute("BEGIN")
    office.now = time.time() - finished_games
    for number in range(finished_games + open_games):
        office.now = min(office.now + 1, time.time())
        fleets, moves = scripts[number % _TEMPLATES]
        if number >= finished_games:
            guild, one, another = 10_000 + number % 1_000, 10**6 + number, 2 * 10**6 + number
            played = rng.randrange(len(moves) - _TURNS_KEPT_BACK)
        else:
            guild = BUSY_GUILD if number % 10 == 0 else 10_000 + number % 1_000
            one, another = (guild * 1_000 + member for member in rng.sample(range(200), 2))
            one, played = BUSY_PLAYER if number % 100 == 0 else one, len(moves) - 1
        match = _started(office, guild, (one, another), fleets)
        office.db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?)",
            [(match.id, n, square, 10**18 + n) for n, square in enumerate(moves[:played], 1)],
        )
        office.db.execute("UPDATE matches SET moves = ? WHERE id = ?", (played, match.id))
        order = [match.players[(match.first + n) % 2].id for n in range(len(moves))]
        rest = deque(zip(order[played:], moves[played:], strict=True))
        if number >= finished_games:
            games.append(OpenGame(guild, match.channel_id, rest))
        else:
            office.do(
                shots.fire_typed, office.actor(rest[0][0], match.channel_id, guild), rest[0][1]
            )
        office.db.execute("DELETE FROM outbox")
    office.db.execute("COMMIT")
    office.db.close()
    return games


def _started(office, guild, users, fleets):
    one, another = (office.actor(user, guild + 10**7, guild) for user in users)
    match = office.started(one, another, Terms(RULE_SETS["classic"]))
    for side in (0, 1):
        office.db.execute(
            "UPDATE seats SET fleet = ? WHERE match_id = ? AND side = ?",
            (fleets[side != match.first], match.id, side),
        )
    return match


def _script(rng):
    """Two fleets, first player's first, and a whole game of about 55 shots each."""
    fleets = [deal(RULE_SETS["classic"], rng) for _ in range(2)]
    length, aims = rng.randrange(40, 70), []
    for fleet, hits in ((fleets[1], 17), (fleets[0], 12)):
        ships = [square for ship in fleet for square in ship.squares]
        water = rng.sample([square for square in SQUARES if square not in ships], length - hits)
        aims.append([*rng.sample(water + ships[1:hits], length - 1), ships[0]])
    moves = [str(square) for pair in zip(*aims, strict=True) for square in pair][:-1]
    return [encode_fleet(fleet) for fleet in fleets], moves
