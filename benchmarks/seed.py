"""Fills a database with games that start and end through the real use cases."""

import pickle
import shutil
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bot.core.schema import migrations
from bot.features.duel.model import Terms
from bot.features.duel.service import shots
from bot.features.duel.store.codec import encode_fleet
from bot.game.dealing import deal
from bot.game.rules import RULE_SETS
from bot.game.squares import SQUARES
from tests.support.office import Office

_TEMPLATES = 40
_TURNS_KEPT_BACK = 30
OPEN_GAMES, FINISHED_GAMES = 10_000, 100_000
BUSY_GUILD, BUSY_PLAYER = 800, 101
FOLDER = Path(__file__).parents[1] / ".tools" / "benchmarks"


@dataclass
class OpenGame:
    guild_id: int
    channel_id: int
    # The legal shots that come next, as (user id, square).
    script: deque


def channel_in(guild):
    return guild + 10**7


def copy_of_seeded(path, share):
    """Returns its open games. Each size is made once for each format, and kept."""
    kept = FOLDER / f"format-{len(migrations())}-{share:g}.db"
    if not (games := kept.with_suffix(".pickle")).exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        kept.unlink(missing_ok=True)
        made = _seed(kept, int(OPEN_GAMES * share), int(FINISHED_GAMES * share))
        games.write_bytes(pickle.dumps(made))
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(kept, path)
    return pickle.loads(games.read_bytes())


def _seed(path, open_games, finished_games):
    """BUSY_GUILD has half of the finished games, in one season, and a tenth of the open ones.

    One finished game in a hundred is BUSY_PLAYER's.
    """
    office, rng, games = Office(path), Random(8), []
    office.db.execute("PRAGMA synchronous = OFF")
    scripts = [_script(rng) for _ in range(_TEMPLATES)]
    office.db.execute("BEGIN")
    office.now = time.time() - finished_games
    for number in range(finished_games + open_games):
        office.now = min(office.now + 1, time.time())
        fleets, moves = scripts[number % _TEMPLATES]
        if number >= finished_games:
            guild = BUSY_GUILD if number % 10 == 0 else 10_000 + number % 1_000
            one, another = 10**6 + number, 2 * 10**6 + number
            played = rng.randrange(len(moves) - _TURNS_KEPT_BACK)
        else:
            guild = BUSY_GUILD if number % 2 == 0 else 10_000 + number % 1_000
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
    office.db.execute("DELETE FROM unscrubbed")
    office.db.execute("COMMIT")
    office.db.close()
    return games


def _started(office, guild, users, fleets):
    one, another = (office.actor(user, channel_in(guild), guild) for user in users)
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
