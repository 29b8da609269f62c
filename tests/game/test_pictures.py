from io import BytesIO

import pytest
from PIL import Image

from bot.drawing.pictures.oceans import Finish, animation
from bot.drawing.pictures.style import drawn_name, font
from bot.game.rules import RULE_SETS
from bot.language import ENGLISH
from tests.support.matches import longest_game


def test_the_longest_game_replays_in_under_2_mb():
    rules = RULE_SETS["classic"]
    game = longest_game(rules)
    gif = animation(Finish(game.revealed(), ("Ann", "Ben"), winner=0), ENGLISH)
    assert len(game.public.answers) == 199
    assert Image.open(BytesIO(gif)).n_frames == 199 + 2
    assert len(gif) < 2_000_000


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Zoë", "Łukasz", "Дмитрий", "Σοφία", "Nguyễn")),
        ("李雷", "LiLei"),
        ("さくら", "sakura"),
        ("민수", "MinSu"),
        ("محمد", "mhmd"),
        ("𝓐𝓷𝓷 🚀", "Ann"),
        ("🚀", "Player 1"),
    ],
)
def test_no_name_turns_into_empty_boxes(name, drawn):
    assert drawn_name(name, 0, 30, 300, ENGLISH) == drawn


def test_a_long_name_is_cut_to_fit():
    drawn = drawn_name("W" * 32, 0, 30, 300, ENGLISH)
    assert drawn.endswith("…")
    assert font(30, bold=True).getlength(drawn) <= 300
