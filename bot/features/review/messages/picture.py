"""A review's picture: the odds at the turning point, above the race of hits."""

from itertools import accumulate

from PIL import Image, ImageDraw

from bot.computer.findings import Review
from bot.drawing.pictures import style
from bot.drawing.pictures.style import FIRE, GOLD, MIST, NIGHT, WHITE, Board, Colour, font
from bot.game.view import SIDES, Mark, View, other
from bot.language import Language

# Drawn at twice the final size, since Pillow smooths only text.
_WIDTH, _HEIGHT, _MARGIN = 1440, 2200, 110
_LEFT, _TOP, _SIDE = 140, 310, 1200
_RACE_TOP, _RACE_BOTTOM = 1730, 2080
_HEAT: tuple[Colour, ...] = ((22, 52, 92), (40, 120, 170), (120, 200, 180), (255, 240, 150))


def review_picture(players: list[str], view: View, review: Review, say: Language) -> bytes:
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), NIGHT)
    pen = ImageDraw.Draw(picture)
    names = [style.drawn_name(name, side, 56, 420, say) for side, name in enumerate(players)]
    _heat_map(pen, view, review, names, say)
    _race(pen, view, review, names, say)
    return style.png(picture.reduce(2))


def _heat_map(
    pen: ImageDraw.ImageDraw, view: View, review: Review, names: list[str], say: Language
) -> None:
    answer, before = view.answers[review.turning_point], view.after(review.turning_point)
    lead_taken = review.players[0].hits != review.players[1].hits
    turn = len(before.answers_to(answer.shooter)) + 1
    pen.text(
        (_MARGIN, 60),
        say("The turning point") if lead_taken else say("The last shot"),
        WHITE,
        font(76, bold=True),
    )
    caption = say(
        "{name}'s % chance of a hit on turn {turn}", name=names[answer.shooter], turn=turn
    )
    pen.text((_MARGIN, 155), caption, MIST, font(52))
    board = Board(_LEFT, _TOP, _SIDE, view.rules.size)
    board.number_columns(pen, _TOP - 46, font(76, bold=True))
    board.letter_rows(pen, _LEFT - 50, font(76, bold=True))
    cell = board.cell
    marks, hottest = before.chart(other(answer.shooter)).marks, max(review.chances) or 1
    for square in view.rules.squares:
        chance = review.chances[square]
        mark, warmth = marks.get(square), (chance / hottest) ** 0.7
        pen.rounded_rectangle(board.box(square, 3), 12, (19, 37, 62) if mark else _heat(warmth))
        if mark in (Mark.HIT, Mark.WRECK):
            left, top, right, bottom = board.box(square, cell * 0.28)
            pen.line((left, top, right, bottom), FIRE, 16)
            pen.line((left, bottom, right, top), FIRE, 16)
        elif mark is Mark.UNKNOWN:
            pen.text(board.centre(square), "?", MIST, font(cell * 0.47, bold=True), "mm")
        elif mark:
            pen.ellipse(board.box(square, cell * (0.38 if mark is Mark.MISS else 0.44)), MIST)
        else:
            ink = NIGHT if warmth > 0.55 else WHITE
            pen.text(board.centre(square), f"{chance * 100:.0f}", ink, font(cell * 0.42), "mm")
    for square in answer.squares:
        pen.rounded_rectangle(board.box(square, -3), 16, outline=FIRE, width=12)
    key_y = board.bottom + 30
    pen.rounded_rectangle((_LEFT, key_y, _LEFT + 48, key_y + 48), 8, None, FIRE, 8)
    pen.text((_LEFT + 66, key_y + 24), say("fired at next"), MIST, font(48), "lm")


def _heat(warmth: float) -> Colour:
    position = warmth * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    pairs = zip(_HEAT[index], _HEAT[index + 1], strict=True)
    red, green, blue = (round(low + (high - low) * (position - index)) for low, high in pairs)
    return red, green, blue


def _race(
    pen: ImageDraw.ImageDraw, view: View, review: Review, names: list[str], say: Language
) -> None:
    left, right = _LEFT, _LEFT + _SIDE
    goal = sum(kind.length for kind in view.rules.ships)

    def at(move: int, hits: int) -> tuple[float, float]:
        x = left + (right - left) * move / len(view.answers)
        return x, _RACE_BOTTOM - (_RACE_BOTTOM - _RACE_TOP) * hits / goal

    pen.text(
        (_MARGIN, _RACE_TOP - 115),
        say("The race to {count} hits", goal),
        WHITE,
        font(64, bold=True),
    )
    for hits in (*range(0, goal - 1, 5), goal):
        y = at(0, hits)[1]
        pen.line((left, y, right, y), (40, 62, 90), 3)
        pen.text((left - 20, y), str(hits), MIST, font(44), "rm")
    turning = at(review.turning_point + 1, 0)[0]
    for y in range(_RACE_TOP, _RACE_BOTTOM, 28):
        pen.line((turning, y, turning, y + 14), GOLD, 5)
    key_x: float = left
    for side in SIDES:
        gains = (answer.hit_count * (answer.shooter == side) for answer in view.answers)
        tally = list(accumulate(gains, initial=0))
        steps = [
            at(move, tally[max(0, move - lag)]) for move in range(len(tally)) for lag in (1, 0)
        ]
        colour, key = style.PLAYER_COLOURS[side], f"{names[side]} {tally[-1]}"
        pen.line([(x, y + 8 * side - 4) for x, y in steps], colour, 14 - 6 * side, "curve")
        pen.line((key_x, _RACE_BOTTOM + 62, key_x + 50, _RACE_BOTTOM + 62), colour, 14 - 6 * side)
        pen.text((key_x + 66, _RACE_BOTTOM + 62), key, colour, font(56, bold=True), "lm")
        key_x += 120 + font(56, bold=True).getlength(key)
