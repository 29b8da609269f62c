"""Taking games out of the ratings. A season can be long, so a job replays it a little at a time."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from bot.core.jobs import owe_job
from bot.core.owed import Job, Owner
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.delivery import redraw_wrap_up
from bot.features.duel.service.scenes import find
from bot.features.records.formula import Replay
from bot.features.records.store import ledger, standings

# A stored kind of job.
RATE_AGAIN = "rate-again"
_GAMES_AT_ONCE = 60
# They show a game's points.
_WRAP_UPS_REDRAWN = 25


def void(tx: Transaction, guild_id: int, match_ids: Collection[int]) -> Job:
    ledger.mark(tx, match_ids, ledger.State.LEAVING)
    for match_id in sorted(match_ids)[-_WRAP_UPS_REDRAWN:]:
        with suppress(Damaged):
            redraw_wrap_up(tx, find(tx, match_id))
    owe_job(tx, *(job := Job(RATE_AGAIN, Owner("server", guild_id))))
    return job


async def rate_again(runner: Runner, guild_id: int) -> None:
    """Begun afresh after a restart, it comes out the same."""
    for season, leaving in (await runner.read(ledger.leaving, guild_id)).items():
        replay = Replay(leaving)
        place = await runner.write(replay_some, guild_id, season, replay, 0)
        while place:
            place = await runner.write(replay_some, guild_id, season, replay, place)


def replay_some(tx: Transaction, guild_id: int, season: int, replay: Replay, after: int) -> int:
    """Returns the place in the ledger that it has reached, or 0 once the standings are set."""
    games = ledger.games(tx, guild_id, season, after, _GAMES_AT_ONCE)
    for changed in filter(None, map(replay.hear, games.values())):
        ledger.save(tx, changed)
    if len(games) == _GAMES_AT_ONCE:
        return max(games)
    ledger.mark(tx, replay.voided, ledger.State.VOIDED)
    wins = Counter(game.winner.user_id for game in replay.gone)
    losses = Counter(game.loser.user_id for game in replay.gone)
    # Someone may have been forgotten meanwhile.
    for user_id in standings.players_in(tx, guild_id, season).intersection(replay.reached):
        rating = replay.reached[user_id]
        standings.move(tx, guild_id, season, user_id, rating, -wins[user_id], -losses[user_id])
    return 0
