"""How long a party lasts and how lively it is, between computers and with one careful player."""

from random import Random
from statistics import fmean

from bot.computer import party
from bot.game.party.engine import PartyGame
from bot.game.party.sea import FEWEST_SEATS, MOST_SEATS

GAMES = 300


def careful(view, seat, rng):
    """Follows every lead, and otherwise hunts on a checkerboard."""
    if leads := view.leads_for(seat):
        return rng.choice([it for it in leads if it.in_line] or leads).square
    free = [at for at in view.sea.unfired if at not in view.ships_of(seat)]
    return rng.choice([at for at in free if (at.row + at.column) % 2] or free)


def play(players, rng):
    game = PartyGame.dealt(len(players), rng)
    while not game.sea.is_over:
        game = game.land({n: pick(game.seen_by(n), n, rng) for n, pick in enumerate(players)})
    return game.sea


if __name__ == "__main__":
    rng = Random(1)
    for seats in range(FEWEST_SEATS, MOST_SEATS + 1):
        seas = [play([careful, *[party.pick] * (seats - 1)], rng) for _ in range(GAMES)]
        rounds = [each for sea in seas for each in sea.rounds]
        dull = fmean(all(shot.owner is None for shot in each.shots) for each in rounds)
        wins = fmean(sea.points[0] == max(sea.points) for sea in seas)
        print(
            f"{seats} seats, {seas[0].size} by {seas[0].size}: {len(rounds) / GAMES:.1f} rounds, "
            f"{dull:.0%} with no hit; the careful player wins or ties {wins:.0%}"
        )
