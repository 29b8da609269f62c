"""An arena's podium, or the last three rounds of a knockout. Both can be read on a phone."""

from functools import partial

from PIL import Image, ImageDraw

from bot.chat.post import Attachment
from bot.drawing.pictures import style
from bot.drawing.pictures.style import GOLD, GRID, MIST, NIGHT, SEA, WHITE, Colour, font
from bot.drawing.rules import title
from bot.features.duel.messages.words import plain_name
from bot.features.tournaments import arena, bracket
from bot.features.tournaments.messages.standings import round_name, state_of
from bot.features.tournaments.model import Field
from bot.language import Language, plural

_WIDTH, _MARGIN, _TOP = 1_200, 30, 250
_ROUNDS_DRAWN = 3
_BOX_HEIGHT, _BOX_GAP, _COLUMN_GAP = 72, 36, 48
# Each step's place, left edge, height and colour.
_STEPS: tuple[tuple[int, int, int, Colour], ...] = (
    (1, 420, 420, GOLD),
    (2, 45, 310, (196, 206, 218)),
    (3, 795, 230, (214, 140, 84)),
)
_STEP_WIDTH, _PODIUM_HEIGHT = 360, 840
_LONGEST_ALT_TEXT = 1_024
_WINS = plural("{count} win", "{count} wins")


def picture(field: Field, say: Language) -> Attachment:
    draw, describe = (_podium, _podium_text) if field.tournament.is_arena else (_tree, _tree_text)
    alt_text = describe(field, say)[:_LONGEST_ALT_TEXT]
    return Attachment("tournament.png", partial(draw, field, say), alt_text)


def _name(field: Field, number: int, say: Language) -> str:
    return plain_name(field.entrants[number].player, say)


def _fitted(field: Field, number: int, size: int, width: float, say: Language) -> str:
    return style.drawn_name(_name(field, number, say), number - 1, size, width, say)


def _canvas(field: Field, height: int, say: Language) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, tournament = Image.new("RGB", (_WIDTH, height), NIGHT), field.tournament
    pen = ImageDraw.Draw(image)
    if tournament.champion:
        heading = say("{name} wins!", name=_fitted(field, tournament.champion, 92, 760, say))
    else:
        heading = say("Battleship tournament")
    pen.text((_WIDTH / 2, 80), heading, GOLD, font(92, bold=True), "mm")
    players = say(plural("{count} player", "{count} players"), len(field.not_removed))
    about = f"{title(tournament.setup.rules, say)} · {players}"
    pen.text((_WIDTH / 2, 170), about, MIST, font(48), "mm")
    return image, pen


def _placed(field: Field) -> list[arena.Score]:
    return [score for score in arena.standings(field) if score.wins]


def _podium(field: Field, say: Language) -> bytes:
    image, pen = _canvas(field, _PODIUM_HEIGHT, say)
    floor = _PODIUM_HEIGHT - _MARGIN
    for (place, left, height, colour), score in zip(_STEPS, _placed(field), strict=False):
        middle, top = left + _STEP_WIDTH / 2, floor - height
        pen.rounded_rectangle((left, top, left + _STEP_WIDTH, floor), 24, colour)
        called = _fitted(field, score.entrant.number, 62, _STEP_WIDTH, say)
        pen.text((middle, top - 50), called, WHITE, font(62, bold=True), "mm")
        pen.text((middle, top + 80), str(place), NIGHT, font(120, bold=True), "mm")
        pen.text((middle, top + 180), say(_WINS, score.wins), NIGHT, font(54, bold=True), "mm")
    return style.png(image)


def _podium_text(field: Field, say: Language) -> str:
    places = (
        f"{place}. {_name(field, score.entrant.number, say)}, {say(_WINS, score.wins)}."
        for place, score in enumerate(_placed(field)[: len(_STEPS)], start=1)
    )
    return " ".join([say("The arena's podium."), *places])


def _drawn_rounds(field: Field) -> range:
    last = bracket.rounds(field)
    return range(max(1, last - _ROUNDS_DRAWN + 1), last + 1)


def _tree(field: Field, say: Language) -> bytes:
    rounds, made = _drawn_rounds(field), bracket.by_slot(field)
    tall = len(bracket.slots(field, rounds[0])) * (2 * _BOX_HEIGHT + _BOX_GAP)
    image, pen = _canvas(field, _TOP + 60 + tall, say)
    width = (_WIDTH - 2 * _MARGIN + _COLUMN_GAP) / len(rounds) - _COLUMN_GAP
    for column, round_ in enumerate(rounds):
        left, slots = _MARGIN + column * (width + _COLUMN_GAP), bracket.slots(field, round_)
        pen.text(
            (left + width / 2, _TOP + 10), round_name(field, round_, say), MIST, font(44), "mm"
        )
        for slot in slots:
            share = tall / len(slots)
            middle = _TOP + 45 + (slot + 0.5) * share
            if round_ != rounds[-1]:
                bend, onward = left + width + _COLUMN_GAP / 2, middle + share * (0.5 - slot % 2)
                path = [
                    (left, middle),
                    (bend, middle),
                    (bend, onward),
                    (bend + _COLUMN_GAP, onward),
                ]
                pen.line(path, GRID, 6, "curve")
            box = (left, middle - _BOX_HEIGHT, left + width, middle + _BOX_HEIGHT)
            pen.rounded_rectangle(box, 16, SEA)
            pen.line((left, middle, left + width, middle), NIGHT, 3)
            pairing = made.get((round_, slot))
            for half, number in enumerate((pairing.one, pairing.another) if pairing else ()):
                if pairing and number:
                    colour = (
                        GOLD if number == pairing.winner else MIST if pairing.decided else WHITE
                    )
                    at = (left + 18, middle + (half - 0.5) * _BOX_HEIGHT)
                    called = _fitted(field, number, 48, width - 36, say)
                    pen.text(at, called, colour, font(48, bold=True), "lm")
    return style.png(image)


def _tree_text(field: Field, say: Language) -> str:
    told = [say("The knockout's bracket.")]
    for each in sorted(field.pairings, key=lambda each: (-each.round, each.slot)):
        if each.round in _drawn_rounds(field) and len(each.numbers) == 2:
            names = {number: _name(field, number, say) for number in each.numbers}
            told.append(f"{round_name(field, each.round, say)}: {state_of(each, names, say)}.")
    return " ".join(told)
