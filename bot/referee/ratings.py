"""What is noted about a game as it ends."""

from openskill.models import PlackettLuce

from bot.game.records import Rating
from bot.game.view import SIDES
from bot.referee.desk import Desk
from bot.referee.results import Scene

# A game given up with fewer shots than this, both players' together, had not really begun.
SHOTS_TO_BE_RATED = 10

_MODEL = PlackettLuce()


def record(desk: Desk, scene: Scene) -> None:
    match, records = scene.match, desk.store.records
    tallies = [scene.view.tally(side) for side in SIDES]
    for side in SIDES:
        records.note_tally(match, side, *tallies[side])
    begun = sum(shots for shots, _ in tallies) >= SHOTS_TO_BE_RATED
    if match.solo or match.guild_id is None or match.winner is None or not begun:
        return
    standings = (records.standing(match.guild_id, player.id or 0) for player in match.players)
    before = [standing.rating if standing else Rating() for standing in standings]
    teams = [[_MODEL.rating(*rating)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(side != match.winner) for side in SIDES])
    for side, [rating] in enumerate(after):
        records.note_rating(match, side, before[side], Rating(rating.mu, rating.sigma))
