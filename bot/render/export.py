"""A player's own data, ready for JSON. A live game appears only as it was told to them."""

from dataclasses import asdict
from datetime import UTC, datetime

from bot.game.notation.fleets import write_fleet
from bot.game.records import Rating
from bot.game.ships import Fleet
from bot.game.view import other
from bot.referee.privacy import Dossier, OwnGame
from bot.render.answers import shot_line


def person(user_id: int, dossier: Dossier) -> dict[str, object]:
    return {
        "user_id": str(user_id),
        "names": [
            {"server_id": guild_id and str(guild_id), "name": name}
            for guild_id, name in dossier.names.items()
        ],
        "settings": dossier.preferences._asdict(),
        "ratings": [
            {"server_id": str(guild_id), "points": rating.points, **rating._asdict()}
            | {"wins": wins, "losses": losses}
            for guild_id, (_, rating, wins, losses) in dossier.standings.items()
        ],
    }


def game(own: OwnGame) -> dict[str, object]:
    (match, view, draws), side = own.scene, own.side
    who = {side: "Player", other(side): "Opponent"}
    return {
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
        "my_fleet": _ships(own.fleet),
        "opponent_fleet": _ships(view.fleets[other(side)]),
        "moves": [shot_line(who[each.shooter], each, match.rules) for each in view.answers],
        "rating": _rating(*own.rating_changes[side]) if own.rating_changes else None,
        "review": own.review and asdict(own.review.players[side]),
        # Adult cards may be shown only in an age-restricted channel.
        "cards": [
            {"drawn_by": who[draw.side], "pile": draw.card.pile, "fate": draw.fate}
            | {"picked": draw.picked}
            | ({} if match.terms.deck and match.terms.deck.adult else {"text": draw.card.text})
            for draw in draws
        ],
    }


def _rating(before: Rating, after: Rating) -> dict[str, int]:
    return {"before": before.points, "after": after.points}


def _moment(at: float | None) -> str | None:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds") if at else None


def _ships(fleet: Fleet | None) -> list[str] | None:
    return write_fleet(fleet).splitlines() if fleet else None
