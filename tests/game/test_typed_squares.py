import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.game.notation.shots import read_squares
from bot.game.refusals import ForeignLetter, Misread, Refusal, TooLong, UnreadableSquare
from bot.game.squares import SIZE, SQUARES
from tests.support.fleets import at


@pytest.mark.parametrize(
    "typed",
    [
        *("D5", "d5", " d 5 ", "D-5", "d,5", "D05", "5D", "D5!", "`D5`", "Ｄ５", "**d5**", "d–5"),
        *(
            "D5.",
            "\u200bD5",
            "at D5",
            "shoot d5 please",
            "row D column 5",
            "🇩5️⃣",
            "D٥",
            "D5 (already fired at)",
        ),
    ],
)
def test_a_square_as_people_type_it(typed):
    assert read_squares(typed, SIZE) == at("D5")


def test_every_square_reads_back_in_either_order():
    for square in SQUARES:
        name = str(square).lower()
        assert read_squares(name, SIZE) == read_squares(name[1:] + name[0], SIZE) == (square,)


@pytest.mark.parametrize(
    "typed", ["A1 B2 C3", "a1,b2,c3", "A1; B2; C3", "A1, B2 and C3", "a 1 b 2 c 3", "A1B2C3"]
)
def test_a_volley_as_people_type_it(typed):
    assert read_squares(typed, SIZE) == at("A1 B2 C3")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("K1", Misread.NO_SUCH_ROW),
        ("A0", Misread.NO_SUCH_COLUMN),
        ("A11", Misread.NO_SUCH_COLUMN),
        ("D", Misread.NEEDS_COLUMN),
        ("55", Misread.NEEDS_ROW),
        ("D1 0", Misread.NEEDS_ROW),
        ("D1O", Misread.NOT_A_SQUARE),
        ("a1-a3 c1 c2 c3", Misread.A_RUN),
        ("A1 to E1", Misread.A_RUN),
        ("row 4 column e", Misread.TRANSPOSED),
        ("b4 you go", Misread.NOT_A_SQUARE),
        ("?", Misread.NOT_A_SQUARE),
    ],
)
def test_what_is_not_a_square_says_why(typed, why):
    with pytest.raises(UnreadableSquare) as refusal:
        read_squares(typed, SIZE)
    assert refusal.value.why is why


@pytest.mark.parametrize(
    ("typed", "script"), [("В5", "Cyrillic"), ("5в", "Cyrillic"), ("Α1", "Greek")]
)
def test_a_look_alike_letter_is_never_guessed(typed, script):
    with pytest.raises(ForeignLetter) as refusal:
        read_squares(typed, SIZE)
    assert refusal.value.script == script


@pytest.mark.parametrize("typed", ["A1 " * 100, "\ufdfa" * 100], ids=["plain", "expanding"])
def test_length_is_limited(typed):
    with pytest.raises(TooLong):
        read_squares(typed, SIZE)


@settings(max_examples=300)
@given(st.text())
@example("d" + "²" * 150)
def test_any_text_is_squares_or_a_refusal(typed):
    try:
        squares = read_squares(typed, SIZE)
    except Refusal:
        return
    assert squares
    assert set(squares) <= set(SQUARES)
