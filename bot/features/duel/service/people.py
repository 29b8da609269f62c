"""A player's name, their export, and forgetting them."""

from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime

from bot.core import names, outbox
from bot.core.transaction import Transaction
from bot.drawing.answers import shot_line
from bot.drawing.ships import written_out
from bot.features.duel.hooks import EXPORT_GAME
from bot.features.duel.model import Match
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.delivery import redraw_wrap_up
from bot.features.duel.service.endings import give_up
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches, people, plays
from bot.game.ships import Fleet
from bot.game.view import SIDES, Side, other
from bot.language import ENGLISH

# They offer a rematch. An older one stays on show, and refuses.
_WRAP_UPS_REDRAWN = 10


def leave(tx: Transaction, user_id: int) -> None:
    for match in matches.open_for(tx, user_id):
        # A damaged game must not keep anyone from being forgotten.
        tx.attempt(give_up, tx, match, user_id)
    for match in matches.lately_finished_by(tx, user_id, _WRAP_UPS_REDRAWN):
        redraw_wrap_up(tx, match)


def erase(tx: Transaction, user_id: int) -> None:
    for channel_id in people.dm_channels(tx, user_id):
        outbox.forget(tx, channel_id)
    names.erase(tx, user_id)
    people.erase(tx, user_id)


def export_names(tx: Transaction, user_id: int) -> dict[str, object]:
    known = names.of(tx, user_id).items()
    return {"names": [{"server_id": id_ and str(id_), "name": name} for id_, name in known]}


def export_games(tx: Transaction, user_id: int, match_ids: list[int]) -> list[dict[str, object]]:
    games = []
    for match_id in match_ids:
        with suppress(Damaged):
            if (match := matches.get(tx, match_id)) and user_id in match.user_ids:
                games.append(_exported(tx, match, match.seat_of(user_id)))
    return games


def _exported(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    """A live game appears only as it was told to that side."""
    view, who = scene_of(tx, match, side).view, {side: "Player", other(side): "Opponent"}
    hunts = [view.hunt_by(each) for each in SIDES]
    game: dict[str, object] = {
        "id": match.number,
        "server_id": match.guild_id and str(match.guild_id),
        "channel_id": str(match.channel_id),
        "my_name": match.players[side].name,
        "opponent": match.players[other(side)].name or None,
        "computer_level": match.terms.level,
        "rules": asdict(match.rules),
        "pace": match.terms.pace,
        "stage": match.stage,
        "started": _moment(match.started_at),
        "ended": _moment(match.ended_at),
        "ending": match.ending,
        "won": None if match.winner is None else match.winner == side,
        # This may be a draft that was never played.
        "my_fleet": _ships(plays.fleet(tx, match, side)),
        "opponent_fleet": _ships(view.fleets[other(side)]),
        "moves": [shot_line(who[a.shooter], a, hunts[a.shooter], ENGLISH) for a in view.answers],
    }
    for hook in tx.hooks.each(EXPORT_GAME):
        game |= hook(tx, match, side)
    return game


def _moment(at: float | None) -> str | None:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds") if at else None


def _ships(fleet: Fleet | None) -> list[str] | None:
    return written_out(fleet, ENGLISH) if fleet else None
