from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.drawing.pictures.oceans import Finish, Won, animation, still
from bot.drawing.pictures.style import CHALK, GOLD, NIGHT, drawn_name, font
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


def final_picture(name, names=("Ann", "Ben"), won=Won.BY_SINKING):
    view = longest_game(RULE_SETS[name]).revealed()
    return Image.open(BytesIO(still(Finish(view, names, 0, won), ENGLISH)))


def ink(picture, colour):
    """A mask of the pixels in exactly that colour."""
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return apart.convert("L").point(lambda level: level == 0)


@pytest.mark.parametrize("name", ["classic", "quick"])
def test_coordinates_can_be_read_on_a_phone(name):
    picture = final_picture(name)
    scale, middle = min(300 / picture.width, 350 / picture.height), picture.width // 2
    gutter = picture.crop((middle - 20, 0, middle + 20, picture.height))
    is_inked = "".join(map(str, ink(gutter, CHALK).getprojection()[1]))
    heights = [len(letter) * scale for letter in is_inked.split("0") if letter]
    assert len(heights) == RULE_SETS[name].size
    assert min(heights) > 9.5


def test_nothing_runs_off_the_picture():
    picture = final_picture("classic", ("W" * 32, "M" * 32), Won.BY_RESIGNATION)
    assert ink(picture, GOLD).getbbox()[3] > picture.height * 0.9, "the caption is there"
    picture.paste(NIGHT, (2, 2, picture.width - 2, picture.height - 2))
    assert picture.getcolors() == [(picture.width * picture.height, NIGHT)]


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
