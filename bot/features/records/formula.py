"""How a game moves two ratings, and how a season's ratings go without some of its games."""

from collections import defaultdict
from collections.abc import Collection

from openskill.models import PlackettLuce

from bot.features.records.model import POINTS_A_MU, Change, Lead, RatedGame, Rating

# What a player can gain from one rival in a season, net. Beating two newcomers gives more.
MOST_POINTS_FROM_A_RIVAL = 150

_CAP = MOST_POINTS_FROM_A_RIVAL / POINTS_A_MU
_MODEL = PlackettLuce()


def rate(winner: Rating, loser: Rating, lead: Lead | None) -> tuple[Rating, Rating]:
    """Sigma is held back along with mu, so that a run against one rival settles nothing."""
    [won], [lost] = _MODEL.rate([[_MODEL.rating(*winner)], [_MODEL.rating(*loser)]])
    full = Rating(won.mu, won.sigma), Rating(lost.mu, lost.sigma)
    if lead is None:
        return full
    left, gain = max(_CAP - sum(lead), 0), won.mu - winner.mu
    share = min(1, left / max(_CAP, gain))
    return _towards(winner, full[0], share), _towards(loser, full[1], share)


def _towards(old: Rating, new: Rating, share: float) -> Rating:
    return Rating(old.mu + share * (new.mu - old.mu), old.sigma + share * (new.sigma - old.sigma))


class Replay:
    """A season without some of its games.

    The void reaches the players of a voided game, and whoever then meets someone it has reached.
    Forgotten players cannot be told apart, so each enters a game with the rating noted there.
    """

    def __init__(self, voided: Collection[int]) -> None:
        self.voided = voided
        self.gone: list[RatedGame] = []
        # The new rating of each player whom it has reached.
        self.reached: dict[int, Rating] = {}
        self._gains = _Gains()

    def hear(self, game: RatedGame) -> RatedGame | None:
        """The next game. Returns it with new figures, if they change."""
        seats, reached, changed = (game.winner, game.loser), self.reached, None
        before = [reached.get(seat.user_id or 0, seat.before) for seat in seats]
        if game.match_id in self.voided:
            self.gone.append(game)
            reached |= {s.user_id: b for s, b in zip(seats, before, strict=True) if s.user_id}
            return None
        if any(seat.user_id in reached for seat in seats):
            lead = self._gains.lead_in(game)
            after = rate(before[0], before[1], lead)
            again = [Change(seats[n].user_id, before[n], after[n]) for n in (0, 1)]
            changed = RatedGame(game.match_id, lead, *again)
            reached |= {seat.user_id: seat.after for seat in again if seat.user_id}
        self._gains.note(changed or game)
        return changed


class _Gains:
    """Who has gained what from whom, so far in a replay."""

    def __init__(self) -> None:
        self._net: dict[tuple[int | None, int | None], float] = defaultdict(float)
        self._won_from_forgotten: dict[int | None, float] = defaultdict(float)

    def note(self, game: RatedGame) -> None:
        winner, loser = game.winner, game.loser
        self._net[winner.user_id, loser.user_id] += winner.gain
        self._net[loser.user_id, winner.user_id] += loser.gain
        if loser.user_id is None:
            self._won_from_forgotten[winner.user_id] += winner.gain

    def lead_in(self, game: RatedGame) -> Lead | None:
        """What involves a forgotten player stays as noted, up to what was still won from such."""
        winner, loser, noted = game.winner.user_id, game.loser.user_id, game.lead
        if noted is None or winner is None:
            return noted
        most = self._won_from_forgotten[winner]
        from_forgotten = min(noted.from_forgotten, most)
        if loser is None:
            return Lead(min(noted.from_rival, most - from_forgotten), from_forgotten)
        return Lead(self._net[winner, loser], from_forgotten)
