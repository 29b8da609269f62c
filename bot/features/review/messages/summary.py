"""The opening of a review: how one player's game went, skill and luck apart."""

from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.post import Button, Post
from bot.computer.findings import Findings, Luck
from bot.drawing.text import lines, small
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.words import name, outcome, plain_name
from bot.features.duel.model import Match
from bot.features.review.messages.buttons import Action
from bot.features.review.model import MATCHES, Study
from bot.game.squares import SQUARES
from bot.game.view import SIDES, Side, other
from bot.language import Language, phrase, plural

AIM_SCORE_KEY = phrase("An aim score of 100 means always firing at the likeliest square.")
# The lowest aim score for each word.
_SHARP, _FAIR, _LOOSE = 88, 65, 0
# As said to the shooter, and as said about them.
_VERDICTS = {
    (_SHARP, Luck.GOOD): (
        phrase("Your aim was sharp, and luck was on your side too."),
        phrase("{name}'s aim was sharp, and the luck was good too."),
    ),
    (_SHARP, Luck.EVEN): (
        phrase("Your aim was sharp, and your luck was about average."),
        phrase("{name}'s aim was sharp, and the luck was about average."),
    ),
    (_SHARP, Luck.BAD): (
        phrase("Your aim was sharp, but luck was against you."),
        phrase("{name}'s aim was sharp, but the luck was bad."),
    ),
    (_FAIR, Luck.GOOD): (
        phrase("Your aim was decent, and luck was on your side."),
        phrase("{name}'s aim was decent, and the luck was good."),
    ),
    (_FAIR, Luck.EVEN): (
        phrase("Your aim was decent, and your luck was about average."),
        phrase("{name}'s aim was decent, and the luck was about average."),
    ),
    (_FAIR, Luck.BAD): (
        phrase("Your aim was decent, but luck was against you."),
        phrase("{name}'s aim was decent, but the luck was bad."),
    ),
    (_LOOSE, Luck.GOOD): (
        phrase("Your aim has room to improve, but luck was on your side."),
        phrase("{name}'s aim has room to improve, but the luck was good."),
    ),
    (_LOOSE, Luck.EVEN): (
        phrase("Your aim has room to improve, and your luck was about average."),
        phrase("{name}'s aim has room to improve, and the luck was about average."),
    ),
    (_LOOSE, Luck.BAD): (
        phrase("Your aim has room to improve, and luck was against you too."),
        phrase("{name}'s aim has room to improve, and the luck was bad too."),
    ),
}
_NO_SHOTS = (
    phrase("You have no shots to review in this game."),
    phrase("{name} has no shots to review in this game."),
)
_TOO_FEW = (
    phrase("Your shots were too few to tell skill from luck."),
    phrase("{name}'s shots were too few to tell skill from luck."),
)


def whose_shots(match: Match, say: Language) -> Post:
    content = lines(say("Whose shots would you like to look at?"), _footer(match, say))
    return Post(content, [[_shots_button(match, side, say) for side in SIDES]], is_panel=True)


def summary(study: Study, findings: Findings, say: Language, *, shared: bool = False) -> Post:
    """A `shared` one names the shooter, since others read it too."""
    to_them, about_them = _verdict(findings)
    verdict = to_them if study.is_own and not shared else about_them
    content = lines(
        f"**{say(verdict, name=name(study.shooter, say))}**",
        *(_details(findings, say) if findings.shots else ()),
        _footer(study.match, say) if study.match else None,
    )
    buttons = []
    if findings.lessons:
        first = (*study.subject, 0, NO_ROW)
        buttons.append(
            button(say("First lesson"), Action.LESSON, *first, style=ButtonStyle.primary)
        )
    if study.match:
        buttons.append(_shots_button(study.match, other(study.subject.side), say))
    return Post(content, [buttons], is_panel=True)


def _verdict(findings: Findings) -> tuple[str, str]:
    if findings.aim_score is None:
        return _TOO_FEW if findings.shots else _NO_SHOTS
    band = next(lowest for lowest in (_SHARP, _FAIR, _LOOSE) if findings.aim_score >= lowest)
    return _VERDICTS[band, findings.luck]


def _details(findings: Findings, say: Language) -> list[str | None]:
    scored, best = findings.aim_score is not None, findings.best
    hits = plural("{hits} of {count} shot hit.", "{hits} of {count} shots hit.")
    usual = plural(
        "With average luck, those squares give about {count} hit.",
        "With average luck, those squares give about {count} hits.",
    )
    to_learn = plural(
        "{count} miss is worth a second look.", "{count} misses are worth a second look."
    )
    return [
        say("Aim score: {score} out of 100.", score=findings.aim_score) if scored else None,
        say(hits, findings.shots, hits=findings.hits),
        say(usual, findings.expected_hits) if scored else None,
        say(
            "Best shot: {square} on turn {turn} was among the likeliest squares, and it hit. "
            "Its chance was {chance}%, and no square had more than {best}%.",
            square=SQUARES[best.shot.square],
            turn=best.shot.turn,
            chance=best.percent,
            best=best.highest_percent,
        )
        if best
        else None,
        say(to_learn, len(findings.lessons))
        if findings.lessons
        else say("I found no miss that was a clear mistake."),
        small(say(AIM_SCORE_KEY)) if scored else None,
    ]


def _footer(match: Match, say: Language) -> str:
    return small(f"{say('Review of game {number}.', number=match.number)} {outcome(match, say)}")


def _shots_button(match: Match, side: Side, say: Language) -> Button:
    label = say("{name}'s shots", name=plain_name(match.players[side], say))
    return button(label, Action.SUMMARY, MATCHES, match.id, side)
