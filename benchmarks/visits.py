"""What a classic game by taps costs each player: with no plans, with plans, and with Resume plan.

A visit is a turn for which they must come back. Squares are chosen as the `normal` computer would.
"""

from collections import Counter
from random import Random

from bot.computer.casual import normal_shots
from bot.features.duel.model import Terms
from bot.features.duel.service import shots
from bot.features.duel.service.scenes import public_scene
from bot.features.plans import service as plans
from bot.game.answers import Answer
from bot.game.leads import beside_wounds
from bot.game.rules import Rules
from bot.game.view import Chart, other
from tests.support.office import Office

GAMES = 100


def next_shots(view, most, rng):
    """What the `normal` computer would fire, for as long as it kept missing."""
    answers, squares = list(view.hunt_by(view.turn).answers), []
    while len(squares) < most and (chart := Chart(view.rules, answers)).unfired:
        if squares and chart.has_wounded and not beside_wounds(chart):
            break
        squares += normal_shots(chart, 1, rng)
        answers.append(Answer(view.turn, (squares[-1],)))
    return squares


def visit(office, scene, rng, *, most, resumes):
    match, view = scene
    player, chart = office.actor(1 + view.turn), view.chart(other(view.turn))
    paused = resumes and not chart.has_wounded and office.do(plans.has_paused, scene, view.turn)
    if paused:
        office.do(plans.resume, player, match.id)
        return Counter(taps=1)
    squares = next_shots(view, most, rng)
    taps = sum(1 if at in beside_wounds(chart) else 2 for at in squares)
    if len(squares) > 1 and office.do(plans.type_plan, player, " ".join(map(str, squares))).fired:
        # Plan and Start are a tap each.
        return Counter(taps=taps + 2, squares=len(squares))
    office.do(shots.fire_typed, player, str(squares[0]))
    return Counter(taps=taps, squares=1)


def play(office, rng, **habits):
    match, cost = office.started(office.actor(1), office.actor(2), Terms(Rules())), Counter()
    while not (scene := office.do(public_scene, match.id)).match.ending:
        cost += visit(office, scene, rng, **habits) + Counter(visits=1)
    return cost + Counter(fired=scene.match.moves)


if __name__ == "__main__":
    office, rng = Office(), Random(3)
    for name, most, resumes in (
        ("No plans", 1, False),
        ("Plans", plans.MOST_SQUARES, False),
        ("Plans, resumed", plans.MOST_SQUARES, True),
    ):
        cost = sum((play(office, rng, most=most, resumes=resumes) for _ in range(GAMES)), Counter())
        print(f"{name}:", ", ".join(f"{n / GAMES / 2:.1f} {what}" for what, n in cost.items()))
