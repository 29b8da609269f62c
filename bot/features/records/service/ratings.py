"""What is noted about a game as it ends."""

from openskill.models import PlackettLuce

from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.records import store
from bot.features.records.model import Rating
from bot.game.view import SIDES, Side

# A game given up with fewer shots than this, both players' together, had not really begun.
SHOTS_TO_BE_RATED = 10

_MODEL = PlackettLuce()


def note_result(tx: Transaction, scene: Scene) -> None:
    match = scene.match
    if not match.started_at:
        return
    tallies = [scene.view.tally(side) for side in SIDES]
    for side in SIDES:
        store.note_tally(tx, match, side, *tallies[side])
    begun = sum(shots for shots, _ in tallies) >= SHOTS_TO_BE_RATED
    if match.solo or match.guild_id is None or match.winner is None or not begun:
        return
    standings = (store.standing(tx, match.guild_id, user_id) for user_id in match.user_ids)
    before = [standing.rating if standing else Rating() for standing in standings]
    teams = [[_MODEL.rating(*rating)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(side != match.winner) for side in SIDES])
    for side, [rating] in enumerate(after):
        store.note_rating(tx, match, side, before[side], Rating(rating.mu, rating.sigma))


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    ratings = [
        {"server_id": str(guild_id), "points": rating.points, **rating._asdict()}
        | {"wins": wins, "losses": losses}
        for guild_id, (_, rating, wins, losses) in store.standings_of(tx, user_id).items()
    ]
    return {"ratings": ratings}


def export_change(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    if not (changes := store.rating_changes(tx, match)):
        return {"rating": None}
    before, after = changes[side]
    return {"rating": {"before": before.points, "after": after.points}}
