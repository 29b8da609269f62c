"""A lesson's two steps: the board with a square to pick, and then the odds."""

from functools import partial

from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.post import Attachment, Button, Post
from bot.computer.findings import LIKELIEST, Findings, Lesson, Tip, is_among_the_likeliest
from bot.drawing import grids
from bot.drawing.answers import shot_line
from bot.drawing.text import lines
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.words import name
from bot.features.review.messages.buttons import NO_PICK, Action
from bot.features.review.model import Study
from bot.game.squares import SQUARES, Square
from bot.game.view import Chart
from bot.language import Language, phrase

_TIPS = {
    Tip.REPEAT: phrase(
        "💡 {square} had been fired at already. Tapping a square rules out repeats."
    ),
    Tip.TOUCHING: phrase(
        "💡 A ship at {square} would have touched one already hit, which these rules forbid."
    ),
    Tip.NO_ROOM: phrase(
        "💡 No ship still afloat could fit across {square}. Count the free squares first."
    ),
    Tip.LEFT_WOUNDED: phrase(
        "💡 A ship was hit and still afloat, and this shot could not have been on it. "
        "Finish a ship before hunting the next."
    ),
    Tip.OFF_THE_LINE: phrase(
        "💡 {better} was in line with two hits. Ships are straight, so try the line first."
    ),
    Tip.BESIDE_A_HIT: phrase(
        "💡 {better} was right beside a hit, and {square} was not. Try next to a hit first."
    ),
    Tip.BESIDE_A_MISS: phrase(
        "💡 {square} was right beside a miss, and {better} was not. Spread your shots out."
    ),
    Tip.CRAMPED: phrase(
        "💡 The ships left had fewer ways to lie across {square} than across {better}. "
        "Hunt where there is most room."
    ),
}
_CHECKERBOARD = phrase(
    "💡 {square} was right beside a miss. With no one-square ship left, hunt on a checkerboard."
)
# More would push the board off a phone's screen.
_VOLLEYS_SHOWN = 3


def chart_before(study: Study, lesson: Lesson) -> Chart:
    return Chart(study.hunt.rules, study.hunt.answers[: lesson.shot.move])


def question(study: Study, findings: Findings, index: int, row: int, say: Language) -> Post:
    lesson, rules, answers = findings.lessons[index], study.hunt.rules, study.hunt.answers
    chart, answer = chart_before(study, lesson), answers[lesson.shot.move]
    square = SQUARES[lesson.shot.square]
    content = lines(
        _heading(findings, index, say),
        grids.spoken(chart, say) if study.plain_text else grids.emoji(chart, aimed=answer.squares),
        grids.afloat(chart, say),
        grids.notes(chart, say, _VOLLEYS_SHOWN),
        ("" if study.plain_text else f"{grids.AIMED} ")
        + shot_line(name(study.shooter, say), answer, study.hunt, say),
        say("**Pick a better square than {square}.**", square=square),
    )
    step = (*study.subject, index)
    picker = Picker(
        rules.size,
        partial(custom_id, Action.LESSON, *step),
        partial(custom_id, Action.ODDS, *step),
        closed={*chart.marks, *answer.squares},
    )
    others = [
        button(say("Show the odds"), Action.ODDS, *step, NO_PICK),
        _summary_button(study, say),
    ]
    return Post(content, picker.rows(row, say, others=others), is_panel=True)


def odds(
    study: Study,
    findings: Findings,
    index: int,
    pick: Square | None,
    picture: bytes | None,
    say: Language,
) -> Post:
    """With no picture, the likeliest squares are told in words."""
    lesson = findings.lessons[index]
    square, better = SQUARES[lesson.shot.square], SQUARES[lesson.better]
    ranked = sorted(SQUARES, key=lambda at: -lesson.percents[at])
    top = [at for at in ranked[:LIKELIEST] if lesson.percents[at]]
    likeliest = say("Likeliest squares: {squares}.", squares=_with_odds(top, lesson, say))
    volley = study.hunt.answers[lesson.shot.move].squares
    taken = [at for at in volley if lesson.percents[at] > lesson.percents[better]]
    commended = [better, *([pick] if pick in lesson.sound else []), *([] if picture else top)]
    content = lines(
        _heading(findings, index, say),
        None if pick is None else _about_the_pick(lesson, pick, say),
        say(
            "The shot at {square} missed. Its chance of a hit was {chance}%, "
            "and {better} had {best}%.",
            square=square,
            chance=lesson.percents[square],
            better=better,
            best=lesson.percents[better],
        ),
        say("That volley already had {squares}.", squares=_with_odds(taken, lesson, say))
        if taken
        else None,
        say(_tip(lesson.tip, square, commended), square=square, better=better),
        None if picture else likeliest,
    )
    described = say(
        "The ocean before the shot at {square}, with each square's chance of a hit.", square=square
    )
    files = [Attachment("odds.png", picture, f"{described} {likeliest}")] if picture else []
    again = button(say("Try again"), Action.LESSON, *study.subject, index, NO_ROW)
    buttons = [again, _summary_button(study, say)]
    if index + 1 < len(findings.lessons):
        to = (*study.subject, index + 1, NO_ROW)
        buttons.insert(0, button(say("Next lesson"), Action.LESSON, *to, style=ButtonStyle.primary))
    return Post(content, [buttons], files=files, is_panel=True)


def _heading(findings: Findings, index: int, say: Language) -> str:
    return say(
        "**Lesson {number} of {total}**, turn {turn}",
        number=index + 1,
        total=len(findings.lessons),
        turn=findings.lessons[index].shot.turn,
    )


def _about_the_pick(lesson: Lesson, pick: Square, say: Language) -> str:
    chance = lesson.percents[pick]
    if pick in lesson.sound and is_among_the_likeliest(lesson.percents, pick):
        told = phrase("✅ Your pick, {pick}, was among the best, at {chance}%.")
    elif pick in lesson.sound:
        told = phrase("✅ Your pick, {pick}, was a sound choice, at {chance}%.")
    elif chance > lesson.percents[lesson.shot.square]:
        told = phrase("Your pick, {pick}, was likelier, at {chance}%, but not the best.")
    else:
        told = phrase("Your pick, {pick}, was no likelier, at {chance}%.")
    return say(told, pick=pick, chance=chance)


def _tip(tip: Tip, square: Square, commended: list[Square]) -> str:
    """The odds know no colours, so a checkerboard is advised only where they bear it out."""
    on_the_other_colour = all(
        (at.row + at.column + square.row + square.column) % 2 for at in commended
    )
    return _CHECKERBOARD if tip is Tip.BESIDE_A_MISS and on_the_other_colour else _TIPS[tip]


def _with_odds(squares: list[Square], lesson: Lesson, say: Language) -> str:
    return say.all_of(f"{at} ({lesson.percents[at]}%)" for at in squares)


def _summary_button(study: Study, say: Language) -> Button:
    return button(say("Summary"), Action.SUMMARY, *study.subject)
