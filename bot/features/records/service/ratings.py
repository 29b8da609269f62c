"""What is noted about a game as it ends."""

from itertools import product

from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Scene
from bot.features.records import formula
from bot.features.records.model import Change, Lead, RatedGame, Rating, Scope, id_of
from bot.features.records.store import ledger, results, standings, totals
from bot.game.view import SIDES, Side, other

# A game given up with fewer shots than this, both players' together, had not really begun.
SHOTS_TO_BE_RATED = 10


def note_result(tx: Transaction, scene: Scene) -> None:
    match = scene.match
    if not match.started_at:
        return
    tallies = [scene.view.tally(side) for side in SIDES]
    for side in SIDES:
        results.add(tx, match, side, *tallies[side])
        if user_id := id_of(match.players[side]):
            for where in product({None, match.guild_id}, {None, id_of(match.players[other(side)])}):
                totals.add_up_if_due(tx, Scope(user_id, *where))
    begun = match.ending is Ending.SUNK or sum(shots for shots, _ in tallies) >= SHOTS_TO_BE_RATED
    if match.solo or match.guild_id is None or match.winner is None or not begun:
        return
    ids = match.user_ids
    _rate(tx, match.id, match.guild_id, ids[match.winner], ids[other(match.winner)])


def _rate(tx: Transaction, match_id: int, guild_id: int, winner: int, loser: int) -> None:
    season = standings.season_in(tx, guild_id)
    found = (standings.standing(tx, guild_id, user_id) for user_id in (winner, loser))
    before = [standing.rating if standing else Rating() for standing in found]
    lead = _lead(tx, guild_id, season, winner, loser)
    won, lost = formula.rate(before[0], before[1], lead)
    changes = Change(winner, before[0], won), Change(loser, before[1], lost)
    ledger.add(tx, guild_id, season, RatedGame(match_id, lead, *changes))
    standings.move(tx, guild_id, season, winner, won, wins=1, losses=0)
    standings.move(tx, guild_id, season, loser, lost, wins=0, losses=1)


def _lead(tx: Transaction, guild_id: int, season: int, winner: int, loser: int) -> Lead:
    gains = ledger.gains(tx, guild_id, season, winner)
    from_forgotten = max(gains.get(None, 0), 0)
    # A rival whom nobody else has played may be a forgotten one who has come back.
    if from_forgotten and ledger.gains(tx, guild_id, season, loser).keys() - {winner, None}:
        from_forgotten = 0
    return Lead(gains.get(loser, 0), from_forgotten)


def erase(tx: Transaction, user_id: int) -> None:
    for table in (results, totals, standings):
        table.erase(tx, user_id)


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    ratings = [
        {"server_id": str(guild_id), "season": season, "points": rating.points, **rating._asdict()}
        | {"wins": wins, "losses": losses}
        for guild_id, season, rating, wins, losses in standings.all_of(tx, user_id)
    ]
    return {"ratings": ratings}


def export_change(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    if not (changes := ledger.changes(tx, match)):
        return {"rating": None}
    _, before, after = changes[side]
    return {"rating": {"before": before.points, "after": after.points}}
