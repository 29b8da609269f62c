"""A review in words."""

from enum import StrEnum

from bot.chat.controls import button
from bot.chat.post import Button
from bot.computer.findings import Advice, Marksmanship, Review, Shot
from bot.drawing.text import lines, small
from bot.features.duel.messages.words import name, plain_name
from bot.features.duel.model import Match, Scene
from bot.game.squares import SQUARES
from bot.language import Language, phrase, plural

_TIPS = {
    Advice.NO_REPEATS: phrase(
        "{shots} went to a square already settled. A tap can never be a repeat."
    ),
    Advice.FINISH_SHIPS: phrase(
        "{shots} left a wounded ship alone. After a hit, follow it to the end."
    ),
    Advice.READ_THE_ROOM: phrase(
        "{shots} tried the less likely side of a hit. Follow a line of hits, "
        "and try the side with more room first."
    ),
    Advice.CHECKERBOARD: phrase(
        "{shots} landed right beside a miss. Hunt on a checkerboard: every ship has to cross it."
    ),
    Advice.LEAVE_ROOM: phrase(
        "{shots} went where no ship could fit. Count the room around a square."
    ),
    Advice.OPEN_WATER: phrase(
        "{shots} went to cramped water. More ships fit the biggest open gap."
    ),
    Advice.HIDE_ON_EDGES: phrase(
        "your aim was sound. Try your smallest ship along an edge, where hunters look last."
    ),
    Advice.KEEP_IT_UP: phrase(
        "no habit cost you. Keep hunting the open water, and finish what you hit."
    ),
}
_NOTABLE_LUCK = 1.5


class Action(StrEnum):
    REVIEW = "review"


def review_button(match: Match, say: Language) -> Button:
    return button(say("Review"), Action.REVIEW, match.id)


def review_text(match: Match, review: Review, say: Language) -> str:
    sections = [
        _section(name(player, say), marks, say, coached=player.id is not None)
        for player, marks in zip(match.players, review.players, strict=True)
    ]
    heading = say("**Review of game {number}**", number=match.number)
    key = say(
        "Each % is the chance of a hit at the time. Accuracy is how near you kept to the best."
    )
    return lines("\n\n".join([heading, *sections]), small(key))


def review_alt_text(scene: Scene, review: Review, say: Language) -> str:
    answer = scene.view.answers[review.turning_point]
    names = [plain_name(player, say) for player in scene.match.players]
    pairs = zip(names, review.players, strict=True)
    return say(
        "A heat map of the odds before {name} fired at {squares}, when the likeliest square was "
        "{likeliest}. Below it, the race of hits, ending with {race}.",
        name=names[answer.shooter],
        squares=say.all_of(answer.squares),
        likeliest=SQUARES[review.chances.index(max(review.chances))],
        race=say.all_of(say("{name} on {count}", marks.hits, name=who) for who, marks in pairs),
    )


def _section(who: str, marks: Marksmanship, say: Language, *, coached: bool) -> str:
    if not marks.shots:
        return say("**{name}** did not fire.", name=who)
    luck = marks.hits - marks.expected_hits
    verdict = say("lucky") if luck > 0 else say("unlucky")
    costly = (
        say(
            "• {shot}. {better} had {chance:.0%}.",
            shot=_shot(shot, say),
            better=SQUARES[shot.better],
            chance=shot.best_chance,
        )
        for shot in marks.costliest
    )
    shots = marks.tip and say(plural("{count} shot", "{count} shots"), marks.tip.count)
    tip = marks.tip and say(_TIPS[marks.tip.advice], shots=shots)
    return lines(
        say("**{name}**: accuracy {share:.0%}", name=who, share=marks.accuracy),
        say(
            "Luck {luck:+.1f}, {verdict}: {hits}, {expected:.1f} expected",
            luck=luck,
            verdict=say("about even") if abs(luck) < _NOTABLE_LUCK else verdict,
            hits=say(plural("{count} hit", "{count} hits"), marks.hits),
            expected=marks.expected_hits,
        ),
        say("Best shot: {shot}.", shot=_shot(marks.best, say)) if marks.best else None,
        say("Costliest shots:") if marks.costliest else say("No costly shots."),
        *costly,
        say("💡 Tip: {tip}", tip=tip) if tip and coached else None,
    )


def _shot(shot: Shot, say: Language) -> str:
    facts = {"square": SQUARES[shot.square], "turn": shot.turn, "chance": shot.chance}
    return say("{square} on turn {turn}, at {chance:.0%}", 0, **facts)
