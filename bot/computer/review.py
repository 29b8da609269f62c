"""Judges each shot of a finished game on what its shooter knew at the time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Floats
from bot.computer.findings import Advice, Marksmanship, Review, Shot, Tip
from bot.computer.hiding import along_an_edge
from bot.computer.odds import Effort, Odds
from bot.game.answers import Answer
from bot.game.squares import BESIDE, SQUARES
from bot.game.view import SIDES, Chart, Mark, Side, View, other

# Shared out among a game's positions, so that a long game takes no longer than a short one.
_EFFORT_A_GAME = Effort(samples=12_000_000, most_ways=12_000_000)
_MOST_SAMPLES = 40_000
# Strong play takes squares this much less likely on purpose, and sampling is a little noisy.
_FAIR_RATIO, _FAIR_GAP = 1.35, 0.06
_SURE_THING = 0.8
_COSTLIEST = 3


class _Judged(NamedTuple):
    shot: Shot
    hunting: bool
    repeat: bool
    beside: set[Mark | None]
    # How far it stood above the squares not taken.
    edge: float

    @property
    def cost(self) -> float:
        return self.shot.best_chance - self.shot.chance

    @property
    def mistake(self) -> bool:
        return self.cost > _FAIR_GAP and self.shot.best_chance > self.shot.chance * _FAIR_RATIO


def review(view: View) -> Review:
    """`view` has at least one move. Its fleets inform the tips on hiding, and nothing else."""
    positions = sum(bool(answer.fresh) for answer in view.answers) + len(SIDES)
    samples = min(_MOST_SAMPLES, _EFFORT_A_GAME.samples // positions // len(view.rules.ships))
    effort = Effort(samples, _EFFORT_A_GAME.most_ways // max(positions, 100))
    turning_point = _turning_point(view)
    heat: Floats = np.zeros(len(SQUARES))
    rng, judged = np.random.default_rng(0), []
    for side in SIDES:
        told: list[Answer] = []
        shots: list[_Judged] = []
        moves = [
            (move, answer) for move, answer in enumerate(view.answers) if answer.shooter == side
        ]
        for turn, (move, answer) in enumerate(moves, start=1):
            if turn == 1 or moves[turn - 2][1].fresh:
                chart = Chart(view.rules, told)
                odds = Odds(chart, effort, rng)
                chances = odds.by_square(odds.placements())
            shots += _judge(turn, answer, chart, chances)
            told += [answer] if answer.fresh else []
            heat = chances if move == turning_point else heat
        judged.append(_marksmanship(view, side, shots))
    return Review((judged[0], judged[1]), turning_point, tuple(heat.round(3).tolist()))


def _turning_point(view: View) -> int:
    """The move that put the player who ended ahead on hits in front for good."""
    leads = np.cumsum([answer.hit_count * (-1) ** answer.shooter for answer in view.answers])
    not_yet = np.flatnonzero(leads * np.sign(leads[-1]) <= 0)
    return min(int(not_yet[-1]) + 1 if len(not_yet) else 0, len(leads) - 1)


def _judge(turn: int, answer: Answer, chart: Chart, chances: Floats) -> Iterator[_Judged]:
    """A volley's worst shot is set against the best square left out, and so on inwards."""
    ranked = sorted(chart.rules.squares, key=lambda square: -chances[square])
    passed_over = [square for square in ranked if square not in answer.squares]
    hits = sum(each.hit_count for each in chart.answers)
    hunting = hits <= sum(kind.length if kind else 0 for kind in chart.sunk)
    rivals = float(chances[passed_over[:3]].mean())
    for square, better in zip(sorted(answer.squares, key=chances.item), passed_over, strict=False):
        chance = float(chances[square])
        yield _Judged(
            Shot(turn, int(square), chance, int(better), max(chance, float(chances[better]))),
            hunting,
            repeat=square in answer.repeats,
            beside={chart.marks.get(near) for near in BESIDE[square]},
            edge=chance - rivals,
        )


def _marksmanship(view: View, side: Side, judged: list[_Judged]) -> Marksmanship:
    expected = sum(each.shot.chance for each in judged)
    on_offer = sum(each.shot.best_chance for each in judged)
    mistakes = [each for each in judged if each.mistake]
    # The same chance missed turn after turn is one mistake, not three.
    worst = {each.shot.better: each for each in sorted(mistakes, key=lambda m: m.cost)}
    # A sure thing takes no skill, so it is the best shot only if nothing else was sound.
    best = max(
        (each for each in judged if each.shot.chance and not each.mistake),
        key=lambda each: (each.shot.chance < _SURE_THING, each.edge),
        default=None,
    )
    return Marksmanship(
        shots=len(judged),
        hits=sum(answer.hit_count for answer in view.answers_to(side)),
        expected_hits=expected,
        accuracy=expected / on_offer if on_offer else 0,
        best=best and best.shot,
        costliest=tuple(m.shot for m in sorted(worst.values(), key=lambda m: -m.cost)[:_COSTLIEST]),
        tip=_tip(view, side, judged, mistakes),
    )


def _tip(view: View, side: Side, judged: list[_Judged], mistakes: list[_Judged]) -> Tip | None:
    """The habit that cost the most, if one shows."""
    if not judged:
        return None
    by_advice: dict[Advice, list[_Judged]] = {}
    for each in mistakes:
        by_advice.setdefault(_advice(view, each), []).append(each)
    if by_advice:
        advice = max(by_advice, key=lambda each: sum(shot.cost for shot in by_advice[each]))
        return Tip(advice, len(by_advice[advice]))
    fleet = view.fleets[side]
    if view.victor == other(side) and fleet and not along_an_edge(fleet[-1], view.rules.size):
        return Tip(Advice.HIDE_ON_EDGES, 0)
    return Tip(Advice.KEEP_IT_UP, 0)


def _advice(view: View, mistake: _Judged) -> Advice:
    if mistake.repeat:
        return Advice.NO_REPEATS
    if not mistake.hunting and mistake.shot.best_chance > 0.35:
        return Advice.READ_THE_ROOM if Mark.HIT in mistake.beside else Advice.FINISH_SHIPS
    if not mistake.shot.chance:
        return Advice.LEAVE_ROOM
    if Mark.MISS in mistake.beside and view.rules.ships[-1].length > 1:
        return Advice.CHECKERBOARD
    return Advice.OPEN_WATER
