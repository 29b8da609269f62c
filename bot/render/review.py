"""A review in words."""

from bot.computer.findings import Advice, Marksmanship, Review, Shot
from bot.game.match import Match
from bot.game.squares import SQUARES
from bot.game.view import View
from bot.render.words import counted, lines, listed, name, plain_name

_TIPS = {
    Advice.NO_REPEATS: "{shots} went to a square already settled. Tap Aim to see your grid first.",
    Advice.FINISH_SHIPS: "{shots} left a wounded ship alone. After a hit, follow it to the end.",
    Advice.READ_THE_ROOM: "{shots} tried the less likely side of a hit. Follow a line of hits, "
    "and try the side with more room first.",
    Advice.CHECKERBOARD: "{shots} landed right beside a miss. Hunt on a checkerboard: "
    "every ship has to cross it.",
    Advice.LEAVE_ROOM: "{shots} went where no ship could fit. Count the room around a square.",
    Advice.OPEN_WATER: "{shots} went to cramped water. More ships fit the biggest open gap.",
    Advice.HIDE_ON_EDGES: "your aim was sound. Try your smallest ship along an edge, "
    "where hunters look last.",
    Advice.KEEP_IT_UP: "no habit cost you. Keep hunting the open water, and finish what you hit.",
}
_NOTABLE_LUCK = 1.5


def review_text(match: Match, review: Review) -> str:
    pairs = zip(match.players, review.players, strict=True)
    sections = [
        _section(name(player), marks, coached=player.id is not None) for player, marks in pairs
    ]
    key = "-# Each % is the chance of a hit at the time. Accuracy is how near you kept to the best."
    return "\n\n".join([f"**Review of game {match.number}**", *sections]) + f"\n{key}"


def review_alt_text(match: Match, view: View, review: Review) -> str:
    answer = view.answers[review.turning_point]
    likeliest = SQUARES[review.chances.index(max(review.chances))]
    pairs = zip(match.players, review.players, strict=True)
    race = listed(f"{plain_name(player)} on {marks.hits}" for player, marks in pairs)
    return (
        f"A heat map of the odds before {plain_name(match.players[answer.shooter])} fired at "
        f"{listed(answer.squares)}, when the likeliest square was {likeliest}. "
        f"Below it, the race of hits, ending with {race}."
    )


def _section(who: str, marks: Marksmanship, *, coached: bool) -> str:
    if not marks.shots:
        return f"**{who}** did not fire."
    luck = marks.hits - marks.expected_hits
    verdict = "about even" if abs(luck) < _NOTABLE_LUCK else "lucky" if luck > 0 else "unlucky"
    costly = (
        f"• {_shot(shot)}. {SQUARES[shot.better]} had {shot.best_chance:.0%}."
        for shot in marks.costliest
    )
    tip = marks.tip and _TIPS[marks.tip.advice].format(shots=counted(marks.tip.count, "shot"))
    return lines(
        f"**{who}**: accuracy {marks.accuracy:.0%}",
        f"Luck {luck:+.1f}, {verdict}: {counted(marks.hits, 'hit')}, "
        f"{marks.expected_hits:.1f} expected",
        f"Best shot: {_shot(marks.best)}." if marks.best else None,
        "Costliest shots:" if marks.costliest else "No costly shots.",
        *costly,
        f"💡 Tip: {tip}" if tip and coached else None,
    )


def _shot(shot: Shot) -> str:
    return f"{SQUARES[shot.square]} on turn {shot.turn}, at {shot.chance:.0%}"
