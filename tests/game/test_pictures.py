from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.game.match import Ending, Player
from bot.game.rules import RULE_SETS
from bot.render.pictures.replay import animation
from bot.render.pictures.style import drawn_name, font
from tests.support.matches import longest_game, playing


def test_the_longest_game_replays_in_under_2_mb():
    rules = RULE_SETS["classic"]
    game = longest_game(rules)
    match = replace(playing(rules, names=("Ann", "Ben")), winner=0, ending=Ending.SUNK)
    gif = animation(match, game.revealed())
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
    assert drawn_name(Player(1, name), 0, size=30, width=300) == drawn


def test_a_long_name_is_cut_to_fit():
    drawn = drawn_name(Player(1, "W" * 32), 0, size=30, width=300)
    assert drawn.endswith("…")
    assert font(30, bold=True).getlength(drawn) <= 300
