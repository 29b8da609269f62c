import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.drawing import grids
from bot.drawing.ships import written_out
from bot.features.placing.messages.answers import reading_remarks
from bot.features.placing.messages.faults import example_fleet, why_misplaced
from bot.game.draft import clashes
from bot.game.notation import names
from bot.game.notation.fleets import read_orders
from bot.game.refusals import FaultyFleet, Refusal
from bot.game.rules import RULE_SETS, Rules
from bot.game.ships import FLEETS
from bot.language import ENGLISH
from tests.support.fleets import TYPED, drafted, place

CLASSIC, NO_TOUCHING = RULE_SETS["classic"], RULE_SETS["no-touching"]
POLISH, PRINTABLE = RULE_SETS["polish"], RULE_SETS["printable"]
LAYOUTS = [Rules(fleet, touching) for fleet in FLEETS for touching in (True, False)]
ENDS = ["A1-A5", "C3-F3", "J8-J10", "E7-G7", "H1-H2"]
NAMES = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]
CLEAN = "\n".join(f"{name} {ends}" for name, ends in zip(NAMES, ENDS, strict=True))
DRAWN = [
    *("XXXXX.....", "..........", "..X.......", "..X.......", "..X...X..."),
    *("..X...X...", "......X...", "XX........", "..........", ".......XXX"),
]
LISTED = "A1 A2 A3 A4 A5\nC3 D3 E3 F3\nJ8 J9 J10\nE7 F7 G7\nH1 H2"
NUMBERED = (
    "Here are my ships\n\n1. Carrier (5) A1–5\n2. Battleship (4) C3–F3\n3. Cruiser (3) J8–10\n"
    "4. Submarine (3) E7–G7\n5. Destroyer (2) H1–2\n"
)


def each_ship(form, separator="\n", squares=ENDS):
    return separator.join(map(form.format, NAMES, squares))


def ends(draft):
    return [ship.ends for ship in draft.fleet]


def told(typed, rules=CLASSIC, draft=None):
    with pytest.raises(FaultyFleet) as refusal:
        place(draft or drafted(rules), typed)
    return why_misplaced(refusal.value, rules, ENGLISH)


@pytest.mark.parametrize("one_line", [False, True], ids=["dm", "slash-option"])
@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        CLEAN.upper(),
        f"```\n{CLEAN}\n```",
        f"My Battleship fleet:\n{CLEAN}\nGood luck!",
        NUMBERED,
        LISTED,
        LISTED.replace(" ", "-"),
        LISTED.replace(" ", ", "),
        "a1-a5, c3-f3, j8-j10, e7-g7, h1-h2",
        "a1 a5\nc3 f3\nj8 j10\ne7 g7\nh1 h2",
        "1a-5a, 3c-3f, 8j-10j, 7e-7g, 1h-2h",
        "a1 right, c3 down, j8 across, e7 down, h1 right",
        "carrier a1 right; battleship c3 down; cruiser j8 h; sub e7 v; destroyer h1 horizontal",
        "carrier a5 left\nbattleship f3 up\ncruiser j8h\nsub e7d\ndestroyer horizontal h1",
        "Destroyer: H2 to H1\nSub: G7 to E7\nCruiser: J10 to J8\nBattleship: F3 to C3\n"
        "Aircraft carrier: A5 to A1",
        "carier a 1 - a 5\nbattle ship c3-f\ncrusier j8..j10\nsubmarin e-g7\ndistroyer h1 -> h2",
        each_ship("{} {}", squares=LISTED.splitlines()),
        each_ship("{}: {}", squares=LISTED.replace(" ", ", ").splitlines()),
        each_ship("* **{}** {}", "\r\n", [pair.replace("-", " ") for pair in ENDS]),
        each_ship("{1} {0}"),
        each_ship("{}:\n{}"),
        each_ship("- {} - {}"),
        each_ship("My {} goes from {}.").replace("-", " to "),
        "I put the carrier at A1-A5, the battleship at C3-F3, a cruiser at J8-J10, "
        "a sub at E7-G7 and a destroyer at H1-H2",
    ],
)
def test_a_whole_fleet_as_people_type_it(typed, one_line):
    typed = " ".join(typed.split()) if one_line else typed
    assert ends(place(drafted(CLASSIC), typed)) == ENDS


@pytest.mark.parametrize(
    "typed",
    [
        "\n".join(DRAWN),
        " ".join(DRAWN),
        "Here you go\n```\n" + "\n".join(DRAWN).replace("...", "…") + "\n```",
        "\n".join(" ".join(row) for row in DRAWN).replace(".", "0").replace("X", "1"),
        "\n".join(DRAWN).replace(".", "🌊").replace("X", "🛳️"),
        "\n".join(DRAWN).replace(".", ":ocean:").replace("X", ":ship:"),
        "  1 2 3 4 5 6 7 8 9 10\n"
        + "\n".join(f"{r} {' '.join(row)}" for r, row in zip("ABCDEFGHIJ", DRAWN, strict=True)),
    ],
)
def test_a_drawn_fleet(typed):
    assert sorted(ends(place(drafted(CLASSIC), typed))) == sorted(ENDS)


@pytest.mark.parametrize("rules", LAYOUTS, ids=str)
def test_what_the_bot_shows_reads_back(rules):
    assert place(drafted(rules), example_fleet(rules, ENGLISH)).chosen == set(
        range(len(rules.ships))
    )
    for seed in range(1, 20):
        fleet = drafted(rules, seed).fleet
        for text in (
            "\n".join(written_out(fleet, ENGLISH)),
            grids.draft(fleet, (), rules, ENGLISH, plain=True),
        ):
            assert place(drafted(rules), text).fleet == fleet
        ocean = grids.draft(fleet, (), rules, ENGLISH)
        try:
            drawn = place(drafted(rules), ocean).fleet
        except FaultyFleet:
            assert rules.touching
            assert "two ways" in told(ocean, rules)
        else:
            assert {ship.squares for ship in drawn} == {ship.squares for ship in fleet}


@pytest.mark.parametrize(
    "typed",
    [
        TYPED["polish"],
        TYPED["polish"].replace("-", " "),
        TYPED["polish"].replace(",", ""),
        "4-square ship A1 right\n3-square ships C1-C3, C5-C7\n"
        "two-square ships E1 E2, E4 E5, E7 E8\n1-square ships G1 G3 G5 G7",
    ],
)
def test_a_polish_fleet(typed):
    assert ends(place(drafted(POLISH), typed)) == TYPED["polish"].split(", ")


@pytest.mark.parametrize(
    ("wrong", "right", "says"),
    [
        ("A1-E5", "A1-A5", "The Carrier is diagonal"),
        ("A1-A4", "A1-A5", "The Carrier needs 5 squares and has 4"),
        ("A8 right", "A1-A5", "The Carrier runs off the grid"),
        ("K1-K5", "A1-A5", "The Carrier runs off the grid"),
        ("A1 A2 A3 B3 B4", "A1-A5", "The Carrier is not straight"),
        ("D1-D5", "A1-A5", "The Carrier and the Battleship overlap at D3"),
        ("A1-A5\nCarrier B1-B5", "A1-A5", "The fleet has 1 Carrier, and you gave 2"),
        ("", "A1-A5", "The Carrier has no squares"),
        ("H1", "H1-H2", "The Destroyer needs 2 squares and has 1"),
    ],
)
def test_one_mistake_gets_one_line(wrong, right, says):
    [line] = told(CLEAN.replace(right, wrong)).splitlines()
    assert says in line


@pytest.mark.parametrize("named", [True, False])
def test_every_mistake_is_told_at_once(named):
    squares = ["A1-A4", "C3-F6", "J8-J11", "E7-G7", "H1-H2"]
    one, two, three = told(each_ship("{} {}" if named else "{1}", squares=squares)).splitlines()
    assert "Cruiser runs off the grid" in three
    assert "Carrier needs 5" in one
    assert "Battleship is diagonal" in two


def test_touching_is_a_fault_only_where_the_rules_say():
    typed = CLEAN.replace("A1-A5", "B4-B8")
    assert ends(place(drafted(CLASSIC), typed))[0] == "B4-B8"
    assert "Carrier and the Battleship touch at B4 and C3" in told(typed, NO_TOUCHING)
    corner = told(TYPED["polish"].replace("G3", "H2"), POLISH)
    assert "ship at G1 and the 1-square ship at H2 touch at a corner" in corner


@pytest.mark.parametrize(
    ("typed", "rules", "says"),
    [
        ("hello?", POLISH, example_fleet(POLISH, ENGLISH)),
        ("b4 you go", POLISH, "couldn't find a ship"),
        ("G1 G3", POLISH, "one ship or two"),
        ("A1 A1 A1", POLISH, "overlap"),
        ("(a1,a4)", POLISH, "one ship or two"),
        ("a1/a4", POLISH, "one ship or two"),
        ("carrier e5 down right", CLASSIC, "a direction"),
        ("move carrier down 1", CLASSIC, "The Carrier has no squares"),
        ("U1 U1\nU1 U1 U1", POLISH, "off the grid"),
        ("Carrier A1-A5", POLISH, "no Aircraft carrier"),
        ("A1 down", CLASSIC, "Which ship starts at A1"),
        ("A1-A7", CLASSIC, "no ship is that length"),
        ("\n".join(DRAWN[:9]), CLASSIC, "10 rows of 10"),
        ("\n".join(DRAWN).replace("XXXXX", "XXXX."), CLASSIC, "16 squares"),
        (
            "\n".join(["XXXXXXXXX.", "." * 10, "XXX.XXX.XX", *["." * 10] * 7]),
            CLASSIC,
            "split in two ways",
        ),
    ],
)
def test_doubt_is_refused_with_the_cause(typed, rules, says):
    assert says in told(typed, rules)


@pytest.mark.parametrize(
    "typed",
    [
        *("destroyer B9-B10", "move destroyer to b9 right", "b9-b10", "move H2 to B9 right"),
        *("move the destroyer to B9", "move destroyer from H1 to B9-B10", "move H1-H2 to B9-B10"),
        *("move destroyer to B9-B10", "move destroyer B9 to B10", "move H1 to B9 B10"),
    ],
)
def test_one_ship_moves_and_the_rest_stay(typed):
    assert ends(place(place(drafted(CLASSIC), CLEAN), typed)) == [*ENDS[:4], "B9-B10"]


@pytest.mark.parametrize(
    ("rules", "typed", "lies"),
    [
        *((CLASSIC, f"carrier i5 {way}", "I5-I9") for way in ("left to right", "west-east", "→")),
        *(
            (CLASSIC, f"carrier e6 {way}", "E6-I6")
            for way in ("up and down", "top to bottom", "dwn")
        ),
        (CLASSIC, "carrier i5 right to left", "I1-I5"),
        (CLASSIC, "carrier right at b6 going down", "B6-F6"),
        (CLASSIC, "carrier i1\nright", "I1-I5"),
        (CLASSIC, "carrier i1,2,3,4,5", "I1-I5"),
        (CLASSIC, "carrier (i,1) to (i,5)", "I1-I5"),
        (CLASSIC, "cruiser f5 to h", "F5-H5"),
        (CLASSIC, "move sub up to f5", "F5-F7"),
        (CLASSIC, "move destroyer from a7 to b7", "B7-B8"),
        (CLASSIC, "battelship j1-j4 cruzer i1-i3", "J1-J4 I1-I3"),
        (CLASSIC, "a10 carrier down, j1 battleship right", "A10-E10 J1-J4"),
        (POLISH, "3-square ships (2): i1-i3, i5-i7", "I1-I3 I5-I7"),
        (POLISH, "j1 2 3 4", "J1-J4"),
        (POLISH, "4 ship j1 right", "J1-J4"),
        (POLISH, "move g1 to j1, g3 to j3", "J1 J3"),
        (PRINTABLE, "destroyers:\nj1 right\ni6 down", "J1-J2 I6-J6"),
        (PRINTABLE, "destroyers x2 j1-j2 i6-j6", "J1-J2 I6-J6"),
    ],
)
def test_a_change_as_people_type_it(rules, typed, lies):
    before = place(drafted(rules), TYPED[rules.fleet])
    assert [new for new in ends(place(before, typed)) if new not in ends(before)] == lies.split()


def test_drafted_ships_make_way_but_chosen_ones_do_not():
    draft = drafted(CLASSIC)
    in_the_way = draft.fleet[0].squares
    moved = place(draft, f"destroyer {in_the_way[0]}-{in_the_way[1]}")
    assert moved.fleet[4].squares == in_the_way[:2]
    assert moved.fleet[0] != draft.fleet[0]
    assert moved.fleet[1:4] == draft.fleet[1:4]
    assert "overlap" in told(f"carrier {draft.fleet[0].ends}", draft=moved)


def test_equal_ships_are_picked_by_a_square():
    draft = place(drafted(PRINTABLE), TYPED["printable"])
    assert "move A7 to J1-J2" in told("destroyer J1-J2", PRINTABLE, draft)
    assert ends(place(draft, "move C7 to J1 right"))[3:5] == ["A7-A8", "J1-J2"]
    assert "no ship at J10" in told("move J10 to J1 right", PRINTABLE, draft)


WANTED = ["B2-B6", "D9-G9", "E2-G2", "I4-I6", "D5-E5"]
NAMED = each_ship("{} {}", ", ", WANTED)
HASBRO_2002 = (
    "Carrier: B2-B6\nBattleship: D9-G9\nDestroyer: E2-G2\nSubmarine: I4-I6\nPatrol Boat: D5-E5"
)
SPREADSHEET = (
    ";;;;;;;;;\n;C;C;C;C;C;;;;\n;;;;;;;;;\n;;;;P;;;;B;\n;D;;;P;;;;B;\n;D;;;;;;;B;\n;D;;;;;;;B;\n"
    ";;;;;;;;;\n;;;S;S;S;;;;\n;;;;;;;;;"
)
CELLS = {
    letter: [cell and "X" for cell in row.split(";")]
    for letter, row in zip("ABCDEFGHIJ", SPREADSHEET.splitlines(), strict=True)
}
MARKDOWN = "\n".join(
    f"| {' | '.join(cells)} |"
    for cells in (
        ["", *map(str, range(1, 11))],
        ["----"] * 11,
        *([f"**{letter}**", *row] for letter, row in CELLS.items()),
    )
)
NO_WATER = "  1 2 3 4 5 6 7 8 9 10\n" + "\n".join(
    " ".join([letter, *(cell or " " for cell in row)]).rstrip() for letter, row in CELLS.items()
)
LETTERS_ON_TOP = (
    "  |ABCDEFGHIJ\n ------------\n 1|..........\n 2|.█..███...\n 3|.█........\n 4|.█......█.\n"
    " 5|.█.██...█.\n 6|.█......█.\n 7|..........\n 8|..........\n 9|...████...\n10|.........."
)


def remarks(typed):
    draft = drafted(CLASSIC)
    return list(reading_remarks(read_orders(typed, draft), place(draft, typed).fleet, ENGLISH))


@pytest.mark.parametrize(
    "typed",
    [
        NAMED.replace("B2-B6", "row B columns 2-6"),
        NAMED.replace("D9-G9", "column 9, rows D to G"),
        NAMED.replace("B2-B6", "B6-B2 across (5 squares)"),
        NAMED.replace("B2-B6", "B2 B6 across"),
        NAMED.replace("D9-G9", "D9 down to G9"),
        NAMED.replace("Battleship D9-G9", "vertical Battleship D9"),
        NAMED.replace("E2-G2", "E2 3 down"),
        NAMED.replace("Cruiser", "Frigate"),
        NAMED.replace("Cruiser", "Nautilus").replace(",", ""),
        f"Right, I'd like to set up my 5 ships: {NAMED} :D",
        f"Let's play Battleship!\n{NAMED}\nYou're going down, and you won't find my sub",
        HASBRO_2002,
        HASBRO_2002.replace("E2-G2", "E2 down"),
        "B2-B6 Carrier, D9-G9 Battleship, I4-I6 Submarine, E2-G2 Cruiser, D5-E5",
        "B2-B6 Carrier, Battleship D9-G9, Submarine I4-I6\nE2-G2 Cruiser, D5-E5",
        "Carrier B2 E\nBattleship D9 S\nCruiser G2 N\nSubmarine I6 W\nDestroyer D5 S",
        "B2 H 5\nD9 V 4\nE2 V 3\nI4 H 3\nD5 V 2",
        "D5 down 2, E2 down 3, B2 across 5, I4 across 3, D9 down 4",
        "5 squares:\nB2 right\n4 squares:\nD9-G9\n3 squares:\nE2-G2\nI4-I6\n2 squares:\nD5 E5",
        "1 B2-B6\n2 D9-G9\n3 E2-G2\n4 I4-I6\n5 D5-E5",
        "a) B2-B6 b) D9-G9 c) E2-G2 d) I4-I6 e) D5-E5",
        "Ship 1: B2-B6, Ship 2: D9-G9, Ship 3: E2-G2, Ship 4: I4-I6, Ship 5: D5-E5",
        "A(B2-B6);B(D9-G9);S(I4-I6);C(E2-G2);D(D5-E5)",
        "S I4-I6, C B2-B6, B D9-G9, C E2-G2, D D5-E5",
        "My sub hides here:\nI4-I6\nB2-B6, D9-G9, E2-G2, D5-E5",
        *(SPREADSHEET.replace(";", separator) for separator in ";,\t"),
        MARKDOWN,
        f"{MARKDOWN}\n{NAMED}",
        LETTERS_ON_TOP,
        "\n".join(reversed(LETTERS_ON_TOP.splitlines())),
    ],
)
def test_every_part_is_used(typed):
    assert ends(place(drafted(CLASSIC), typed)) == WANTED


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (NAMED.replace("E2-G2", "F"), "“F” beside the Cruiser"),
        (NAMED.replace("E2-G2", "E2-G2 9"), "“9” beside the Cruiser"),
        (NAMED.replace("E2-G2", "E"), "The Cruiser has no squares"),
        (NAMED.replace("E2-G2", "somewhere in the middle"), "The Cruiser has no squares"),
        (NAMED.replace("Cruiser E2-G2", "Frigate"), "“frigate” has no squares"),
        (f"{NAMED}, Cruiser across", "The Cruiser has no squares"),
        ("B2-B6\nF", "“F” is not a square"),
        ("Carrier B2-B6 down", "The direction and the squares of the Carrier disagree"),
        ("Carrier B2-B6\ngoing down", "disagree"),
        ("Vertical carrier B2-B6", "disagree"),
        ("B2 B3 B4 B5 B6 down", "disagree"),
        ("move carrier to B2-B6 down", "disagree"),
        ("Carrier down B2 right", "The Carrier has more than one direction"),
        ("Carrier (4) B2-B6", "The Carrier has 5 squares, and you gave its length as 4"),
        ("Carrier (4)\nB2-B6", "length as 4"),
        ("Carrier B2 H 4", "length as 4"),
        ("Carrier 1x4 B2 right", "length as 4"),
        ("3-square carrier B2 right", "length as 3"),
        ("B2-B6 length four", "length as 4"),
        ("B2 right 4 5", "more than one length"),
        ("B2 right 7 squares", "no ship is that length"),
        ("Battleship E4 H 4", "Is H4 a square, or a direction and a length?"),
        ("I4-I6 Submarine E2-G2", "Is the Submarine at I4 or at E2?"),
        ("Cruiser E2-G2 or I4-I6", "The fleet has 1 Cruiser, and you gave 2"),
        ("Carrier B2-B6 diagonally", "The Carrier is diagonal"),
        ("Carrier 1 square B2-B6", "length as 1"),
        ("2,2;2,3;2,4;2,5;2,6", "A square is a letter and a number"),
        (NO_WATER, "A drawing needs a mark for water"),
        (f"{MARKDOWN}\nCarrier A1-A5", "The drawing has no such ship at A1"),
    ],
)
def test_what_cannot_be_used_is_reported(typed, says):
    [line] = told(typed).splitlines()
    assert says in line


def test_other_ships_show_that_a_letter_is_a_direction():
    typed = "D5 H 5\nA1 V 4\nF3 H 3\nH10 V 3\nA8 V 2"
    assert ends(place(drafted(CLASSIC), typed)) == ["D5-D9", "A1-D1", "F3-F5", "H10-J10", "A8-B8"]


def test_s_is_the_submarine():
    draft = place(drafted(CLASSIC), "A(B2-B6);B(D9-G9);S(I4-I6);")
    assert (draft.chosen, ends(draft)[3]) == ({0, 1, 3}, "I4-I6")
    swapped = SPREADSHEET.translate(str.maketrans("SD", "DS"))
    assert ends(place(drafted(CLASSIC), swapped))[2:4] == ["I4-I6", "E2-G2"]


def test_equal_ships_may_be_numbered_and_each_needs_squares():
    typed = "Sub 1: G1, Sub 2: G3, 2 destroyers A1-A2, C1-C2"
    assert len(place(drafted(PRINTABLE), typed).chosen) == 4
    assert "no squares" in told("Destroyer A1-A2, destroyer wherever", PRINTABLE)


def test_a_reading_that_may_surprise_gets_a_line():
    assert remarks(NAMED) == remarks(MARKDOWN) == remarks("please put C(B2-B6)") == []
    assert remarks(HASBRO_2002) == [
        "I took “destroyer” to mean the Cruiser, at E2-G2.",
        "I took “patrol boat” to mean the Destroyer, at D5-E5.",
    ]
    assert remarks("Nautilus E2-G2") == ["I took “nautilus” to mean the Cruiser, at E2-G2."]
    [line] = remarks(LETTERS_ON_TOP)
    assert "letters are rows" in line


PLACES = ["{}", "{}", "{}", "at {} please", "{} down", "(3) {}", "", "F", "9", "up", "is hidden"]


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, 4), st.sampled_from(PLACES), st.booleans()),
        min_size=1,
        max_size=5,
        unique_by=lambda part: part[0],
    ),
    st.sampled_from(["\n", ", ", "; ", " ", " and my "]),
)
def test_whatever_is_accepted_placed_every_ship_that_it_names(parts, separator):
    typed = separator.join(
        f"{where.format(WANTED[slot])} {NAMES[slot]}"
        if name_last
        else f"{NAMES[slot]} {where.format(WANTED[slot])}"
        for slot, where, name_last in parts
    )
    try:
        draft = place(drafted(CLASSIC), typed)
    except FaultyFleet:
        return
    assert draft.chosen == {slot for slot, _, _ in parts}
    assert {ends(draft)[slot] for slot in draft.chosen} == {WANTED[slot] for slot, _, _ in parts}


WORDS = [*NAMES, *ENDS, *LISTED.split(), *DRAWN[:2], "move", "to", "-", ",", "\n", "down", "K11"]
WORDS += ["F", "H", "S", "3", "(5)", "frigate", "maybe"]


@settings(max_examples=400)
@given(
    st.sampled_from(LAYOUTS),
    st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join)),
)
def test_any_text_is_a_legal_fleet_or_a_refusal(rules, typed):
    try:
        draft = place(drafted(rules), typed)
    except FaultyFleet as refusal:
        assert 0 < len(why_misplaced(refusal, rules, ENGLISH)) < 1700  # noqa: PT017
    except Refusal:
        return
    else:
        assert tuple(ship.kind for ship in draft.fleet) == rules.ships
        assert not list(clashes(rules, draft.fleet))
        placed = {names.WORDS.get(rules.ships[slot].hull, "").title() for slot in draft.chosen}
        assert set(NAMES) & set(typed.split()) <= placed
