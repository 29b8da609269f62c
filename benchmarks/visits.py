"""How often each player must come back to finish a classic game, with and without plans."""

from random import Random
from statistics import fmean

from bot.computer.casual import normal_shots
from bot.features.duel.model import Terms
from bot.features.duel.service import shots
from bot.features.duel.service.scenes import public_scene
from bot.features.plans import service as plans
from bot.game.answers import Answer
from bot.game.rules import Rules
from bot.game.view import Chart
from tests.support.office import Office

GAMES = 100


def next_shots(view, most, rng):
    """What the `normal` computer would fire, for as long as it kept missing."""
    answers, squares = list(view.hunt_by(view.turn).answers), []
    while len(squares) < most and (chart := Chart(view.rules, answers)).unfired:
        squares += normal_shots(chart, 1, rng)
        answers.append(Answer(view.turn, (squares[-1],)))
    return squares


def visits(office, most, rng):
    match, count = office.started(office.actor(1), office.actor(2), Terms(Rules())), 0
    while not (scene := office.do(public_scene, match.id)).match.ending:
        squares, player = next_shots(scene.view, most, rng), office.actor(1 + scene.view.turn)
        # A plan is returned if all of it was pointless, and nothing was fired.
        if office.do(plans.type_plan, player, " ".join(map(str, squares))):
            office.do(shots.fire_typed, player, str(squares[0]))
        count += 1
    return count / 2


if __name__ == "__main__":
    office, rng = Office(), Random(3)
    for most in (1, plans.MOST_SQUARES):
        mean = fmean(visits(office, most, rng) for _ in range(GAMES))
        print(f"Planning {most} at a time: {mean:.1f} visits each")
