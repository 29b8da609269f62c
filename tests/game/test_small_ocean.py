"""The quick fleet's 7 by 7 ocean, wherever 10 could have been assumed."""

from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from bot.drawing.refusals import why_refused
from bot.drawing.rules import spelled_out
from bot.features.guides.messages import rules_guide
from bot.features.guides.sheet import sheet
from bot.game.dealing import deal, deal_around
from bot.game.engine import Game
from bot.game.notation.shots import read_squares
from bot.game.refusals import OffOcean, Refusal
from bot.game.rules import RULE_SETS, Rules
from bot.game.squares import mask_of
from bot.game.view import Mark
from bot.game.wrecks import proven_wrecks
from bot.language import ENGLISH
from tests.game.test_typed_fleets import ends, told
from tests.support.fleets import at, drafted, fleet, place

QUICK = RULE_SETS["quick"]
ENDS = ["D7-G7", "G1-G3", "A1-A2"]
DRAWN = ["XX.....", ".......", ".......", "......X", "......X", "......X", "XXX...X"]
ROWS = dict(zip("ABCDEFG", DRAWN, strict=True))
EMOJI = """⚓1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣
🇦🚤🚤🟦🟦🟦🟦🟦
🇧🟦🟦🟦🟦🟦🟦🟦
🇨🟦🟦🟦🟦🟦🟦🟦
🇩🟦🟦🟦🟦🟦🟦🚢
🇪🟦🟦🟦🟦🟦🟦🚢
🇫🟦🟦🟦🟦🟦🟦🚢
🇬⛴️⛴️⛴️🟦🟦🟦🚢"""
KEY = "🚢 Battleship D7-G7 📌\n⛴️ Cruiser G1-G3\n🚤 Destroyer A1-A2"


def under_fire(rules, typed, shots):
    game = Game.start(rules, (fleet(rules), fleet(rules, typed)), 0)
    for square in at(shots):
        game = game.fire([square])
    return game.public.chart(1)


@pytest.mark.parametrize("touching", [True, False])
def test_ships_are_dealt_over_the_whole_ocean_and_no_further(touching):
    rules, rng = Rules("quick", touching), Random(1)
    for dealer in (lambda: deal(rules, rng), lambda: deal_around(rules, [None] * 3, rng)):
        used = {square for _ in range(200) for ship in dealer() for square in ship.squares}
        assert used == set(rules.squares)


def test_a_ring_stops_at_the_edge():
    chart = under_fire(QUICK.with_house_rules(touching=False), "A1-A4, C1-C3, G6-G7", "G6 G7")
    assert {s for s, mark in chart.marks.items() if mark is Mark.RING} == set(at("F5 F6 F7 G5"))
    assert len(chart.unfired) == 49 - 6


def test_the_edge_helps_to_prove_a_wreck():
    """Were the Destroyer G6-G7, the ship at F7 would have to run off the ocean."""
    rules = QUICK.with_house_rules(fire_again=False)
    game = Game.start(rules, (fleet(rules), fleet(rules, "A1-A4, G4-G6, F7-G7")), 0)
    game = game.replay((square,) for shot in at("E7 F6 F7 G6 G7") for square in (shot, *at("B1")))
    assert proven_wrecks(rules, game.public.hunt_by(0).answers) == mask_of(at("F7 G7"))


@pytest.mark.parametrize("name", ["H1", "A8", "J10"])
def test_the_engine_refuses_a_square_off_the_ocean(name):
    with pytest.raises(OffOcean) as refusal:
        under_fire(QUICK, None, name)
    assert why_refused(refusal.value, ENGLISH) == (
        f"{name} is off the grid. Rows are A to G, columns 1 to 7."
    )


@pytest.mark.parametrize(
    ("typed", "size", "says"),
    [
        ("H1", 7, "Rows are A to G."),
        ("A8", 7, "Columns are 1 to 7."),
        ("A1 B2 G10", 7, "Columns are 1 to 7."),
        ("В5", 7, "Latin letters A to G."),
        ("K1", 10, "Rows are A to J."),
        ("A11", 10, "Columns are 1 to 10."),
    ],
)
def test_a_typed_shot_off_the_ocean_is_told_how_far_it_goes(typed, size, says):
    with pytest.raises(Refusal) as refusal:
        read_squares(typed, size)
    assert says in why_refused(refusal.value, ENGLISH)


def test_every_square_can_be_typed():
    assert read_squares(" ".join(map(str, QUICK.squares)), 7) == QUICK.squares


@pytest.mark.parametrize(
    "typed",
    [
        ", ".join(ENDS),
        "battleship g7 up, cruiser g1 right, destroyer a2 left",
        *(separator.join(DRAWN) for separator in ("\n", " ", "")),
        "  1 2 3 4 5 6 7\n" + "\n".join(f"{r} {' '.join(row)}" for r, row in ROWS.items()),
        "\n".join(f"{r}: {row}" for r, row in reversed(ROWS.items())),
        " ABCDEFG\n" + "\n".join(f"{n + 1}{''.join(row[n] for row in DRAWN)}" for n in range(7)),
        *("\n".join(map(separator.join, DRAWN)).replace(".", "") for separator in ";,\t"),
        "| |1|2|3|4|5|6|7|\n|---|---|---|---|---|---|---|---|\n"
        + "\n".join(f"|**{r}**|{'|'.join(row)}|".replace(".", " ") for r, row in ROWS.items()),
        EMOJI,
        EMOJI.replace("\n", " "),
        f"{EMOJI}\n{KEY}",
    ],
)
def test_a_fleet_along_the_far_edges(typed):
    assert ends(place(drafted(QUICK), typed)) == ENDS


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Battleship A5-A8", "The Battleship runs off the grid. Rows are A to G, columns 1 to 7."),
        ("Cruiser F1 down", "The Cruiser runs off the grid"),
        ("H1 H2", "runs off the grid"),
        ("move destroyer to G7 right", "The Destroyer runs off the grid"),
        ("move H1 to A1 right", "no ship at H1"),
        ("2,2;2,3", "Rows are A to G, columns 1 to 7."),
        ("Submarine A1-A3", "This fleet has no Submarine"),
        ("\n".join(DRAWN[:6]), "7 rows of 7"),
        ("\n".join(row.ljust(10, ".") for row in [*DRAWN, "", "", ""]), "7 rows of 7"),
        ("\n".join(f"{r} {row}".replace(".", " ") for r, row in ROWS.items()), "7 rows of 7"),
        ("\n".join(DRAWN).replace("XXX", "XX."), "8 squares of ship, and the fleet needs 9"),
    ],
)
def test_a_faulty_fleet_is_told_in_this_oceans_terms(typed, says):
    [line] = told(typed, QUICK).splitlines()
    assert says in line


def test_only_a_small_ocean_is_spelled_out():
    assert "The ocean is 7 by 7: rows A to G, columns 1 to 7." in spelled_out(QUICK, ENGLISH)
    assert "ocean" not in spelled_out(Rules(), ENGLISH)
    assert "a 7 by 7 ocean" in rules_guide(QUICK, ENGLISH).content
    assert "a 10 by 10 ocean" in rules_guide(Rules(), ENGLISH).content


@pytest.mark.parametrize(
    ("rules", "letters"), [(QUICK, "ABCDEFG"), (Rules(), "ABCDEFGHIJ")], ids=["quick", "classic"]
)
def test_the_sheet_has_two_oceans_of_the_right_size(rules, letters):
    [page] = PdfReader(BytesIO(sheet(rules, "A4", ENGLISH))).pages
    labels = [line for line in page.extract_text().splitlines() if len(line) <= 2]
    assert sorted(labels) == sorted([*letters, *map(str, range(1, len(letters) + 1))] * 2)
