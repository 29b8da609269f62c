"""Gathering all that is held about a person, and erasing it."""

from bot.core import outbox, unseen
from bot.core.actor import Actor
from bot.core.people import ERASE, EXPORT, LEAVE
from bot.core.runner import Runner
from bot.core.scrubbing import ask_for_scrub
from bot.core.transaction import Transaction
from bot.features.duel.service.people import export_games
from bot.features.duel.store.people import match_ids

# Those who ask close together share one scrub.
_SCRUB_AFTER = 30
# Few enough that other players' shots slip in between the batches.
_GAMES_A_BATCH = 10


async def export(runner: Runner, user_id: int) -> dict[str, object]:
    data: dict[str, object] = {"user_id": str(user_id)}
    for part in runner.hooks.each(EXPORT):
        data |= await runner.read(part, user_id)
    ids, games = await runner.read(match_ids, user_id), []
    for start in range(0, len(ids), _GAMES_A_BATCH):
        games += await runner.read(export_games, user_id, ids[start : start + _GAMES_A_BATCH])
    return data | {"games": games}


def forget(tx: Transaction, actor: Actor) -> None:
    for step in (*tx.hooks.each(LEAVE), *tx.hooks.each(ERASE)):
        step(tx, actor.id)
    outbox.forget(tx, actor.id)
    unseen.erase(tx, actor.id)
    ask_for_scrub(tx.db, tx.now + _SCRUB_AFTER)
