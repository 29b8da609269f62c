"""Moves in words."""

from bot.drawing.answers import in_brief, shot_line
from bot.drawing.text import lines, small
from bot.features.duel.messages.words import mention, name
from bot.features.duel.model import Scene
from bot.game.answers import Answer
from bot.game.view import Side, other
from bot.language import Language, plural

_LONGEST_LIST = 700


def answers_in(scene: Scene, told: range) -> tuple[Answer, ...]:
    return scene.view.answers[max(told.start - 1, 0) : told.stop - 1]


def in_words(scene: Scene, told: range, say: Language) -> str:
    """A line for each move, or for as many of the latest as fit. Move 0 is the start."""
    match, view = scene
    answers, shots = answers_in(scene, told), list[str]()
    for answer in reversed(answers):
        if sum(map(len, shots)) > _LONGEST_LIST:
            earlier = plural("{count} move came before these.", "{count} moves came before these.")
            shots.insert(0, small(say(earlier, len(answers) - len(shots))))
            break
        shooter = name(match.players[answer.shooter], say)
        shots.insert(0, shot_line(shooter, answer, view.hunt_by(answer.shooter), say))
    return lines(_opening(scene, say) if 0 in told else None, *shots)


def in_short(scene: Scene, told: range, say: Language) -> str | None:
    """A line for each side that fired, with the last to fire last."""
    by_side: dict[Side, list[Answer]] = {}
    for answer in answers_in(scene, told):
        by_side[answer.shooter] = [*by_side.pop(answer.shooter, ()), answer]
    briefs = (
        f"{name(scene.match.players[side], say)}, {in_brief(its, scene.view.hunt_by(side), say)}"
        for side, its in by_side.items()
    )
    return lines(*briefs) or None


def _opening(scene: Scene, say: Language) -> str:
    match, first = scene.match, scene.view.first
    one, rival = name(match.players[first], say), mention(match.players[other(first)], say)
    if match.coin_tossed:
        return say(
            "🪙 {one} wins the coin toss and fires first, against {rival}.", one=one, rival=rival
        )
    return say("🪙 {one} fires first this time, against {rival}.", one=one, rival=rival)
