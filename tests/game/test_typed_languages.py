from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.drawing import grids
from bot.drawing.ships import written_out
from bot.features.duel.messages.suggestions import as_typed
from bot.features.placing.messages.answers import reading_remarks
from bot.features.placing.messages.faults import why_misplaced
from bot.game.notation import translation
from bot.game.notation.clearing import means_clear
from bot.game.notation.fleets import read_orders
from bot.game.notation.shots import read_squares
from bot.game.refusals import FaultyFleet, Flaw, Misread, Refusal, UnreadableSquare
from bot.game.rules import RULE_SETS, Rules
from bot.game.ships import FLEETS
from bot.game.squares import SIZE
from bot.language import CODES, ENGLISH, language
from tests.support.fleets import TYPED, at, drafted, fleet, place

CLASSIC, POLISH = RULE_SETS["classic"], RULE_SETS["polish"]


def placed(typed, rules=CLASSIC):
    draft = place(drafted(rules), typed)
    return written_out([draft.fleet[slot] for slot in sorted(draft.chosen)], ENGLISH)


@pytest.mark.parametrize(
    "typed",
    [
        *("Pancernik od B2 do B5", "od B2 do B5", "B2 do B5", "pancernika na B2 poziomo"),
        *("PANCERNIK B2 W PRAWO", "pancernk b2 pozimo", "pancernik w B5 w lewo", "pancernik B5 W"),
        *("czteromasztowiec B2 poziomo", "4-masztowiec B2-B5", "4 masztowec B2-5", "czworka B2 h"),
        *("B2 poziomo 4 pola", "B2 w prawo o długości 4", "pancernik B2 od lewej do prawej"),
        *("pancernik w rzędzie B, w kolumnach od 2 do 5", "Battleship B2 na wschód"),
        *("Acorazado de B2 a B5", "de B2 a B5", "desde B2 hasta B5", "acorasado B2 horizontal"),
        *("pon el acorazado en B2 hacia la derecha", "acorazado B5 a la izquierda"),
        *("barco de 4 B2-B5", "barco de cuatro casillas en B2 derecha", "acorazado B2 E"),
        *("acorazado en la fila B, de la columna 2 a la 5", "acorazado B2 de izquierda a derecha"),
    ],
)
def test_one_ship_as_people_type_it(typed):
    assert placed(typed) == ["Battleship B2-B5"]
    draft = drafted(CLASSIC)
    assert not list(reading_remarks(read_orders(typed, draft), place(draft, typed).fleet, ENGLISH))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("trójmasztowiec F5 pionowo", ["Cruiser F5-H5"]),
        ("łódź podwodna F5 w dół", ["Submarine F5-H5"]),
        ("lodz podwodna F5 do gory", ["Submarine D5-F5"]),
        ("krążownik rząd I kolumny 1-3", ["Cruiser I1-I3"]),
        ("crucero fila A columnas 1 a 3", ["Cruiser A1-A3"]),
        ("crucero columna 2 filas A a C", ["Cruiser A2-C2"]),
        ("crucero de A 1 a A 3", ["Cruiser A1-A3"]),
        ("krążownik w E5 W niszczyciel I 1 E", ["Cruiser E3-E5", "Destroyer I1-I2"]),
        ("crucero A1 E destructor I1 S", ["Cruiser A1-A3", "Destroyer I1-J1"]),
        ("de A1 a A3 e I1-I2", ["Cruiser A1-A3", "Destroyer I1-I2"]),
        ("pancernik A1 poziomo i dwójka I1 pionowo", ["Battleship A1-A4", "Destroyer I1-J1"]),
        ("piątka A1 poziomo dwójka I1 pionowo", ["Carrier A1-A5", "Destroyer I1-J1"]),
    ],
)
def test_a_lone_letter_is_a_word_a_row_or_a_compass_point(typed, meant):
    assert placed(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "czteromasztowiec A1-A4, trójmasztowce C1-C3 i C5-C7, dwumasztowce E1-E2, E4-E5 oraz "
        "E7-E8, jednomasztowce na G1, G3, G5 i G7",
        "barco de 4 de A1 a A4\ndos barcos de 3: C1-C3 y C5-C7\nbarcos de 2: E1-E2, E4-E5 y E7-E8\n"
        "barcos de 1 en G1, G3, G5 y G7",
    ],
)
def test_a_whole_fleet_named_by_length(typed):
    assert fleet(POLISH, typed) == fleet(POLISH)


@pytest.mark.parametrize(
    "typed",
    [
        *("przesuń C1 na I4 poziomo", "przesun trojke z C1 na I4", "mover C1 a I4 derecha"),
        "mueve el barco de 3 de C1 a I4",
    ],
)
def test_a_move(typed):
    before = place(drafted(POLISH), TYPED["polish"])
    assert {ship.ends for ship in set(place(before, typed).fleet) ^ set(before.fleet)} == {
        "C1-C3",
        "I4-I6",
    }


@pytest.mark.parametrize(
    ("typed", "flaw"),
    [
        ("krążownik A1 poziomo pionowo", Flaw.TWO_DIRECTIONS),
        ("krążownik A1-A3 pionowo", Flaw.DIRECTION_DISAGREES),
        ("krążownik A1 na ukos", Flaw.DIAGONAL),
        ("crucero de 4 casillas A1 abajo", Flaw.LENGTH_DISAGREES),
        ("trójmasztowiec A1-A4", Flaw.LENGTH_DISAGREES),
        ("crucero A1-A3 y destructor", Flaw.NO_SQUARES),
        ("crucero A1-A3, destructor C1-I", Flaw.WRONG_LENGTH),
        ("crucero A1-A3, destructor A", Flaw.HALF_SQUARE),
    ],
)
def test_what_is_not_used_is_reported(typed, flaw):
    with pytest.raises(FaultyFleet) as refusal:
        placed(typed)
    assert flaw in {fault.flaw for fault in refusal.value.faults}


@pytest.mark.parametrize(
    "typed",
    [
        *("carrier a5 w that will do", "i'll do a1-a5", "a1 e c1 e", "submarin a1 e i1 s 2"),
        *("cruiser a1-a3, prepare for destruction and gore", "north pole a1-a5", "a1 a a5"),
    ],
)
def test_english_is_left_alone(typed):
    assert translation.fleet_in_english(typed) == typed


def test_plain_english_needs_no_catalogue(monkeypatch):
    monkeypatch.delattr(translation, "glossaries")
    assert read_squares("fire at D5", SIZE) == at("D5")
    assert placed("Carrier A1 to A5, destroyer C1 down")
    with pytest.raises(UnreadableSquare):
        read_squares("D", SIZE)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "D5") for typed in ("strzelam w D5", "w d5", "strzał na pole D 5", "al D5")),
        *((typed, "D5") for typed in ("disparo a D5", "fuego en la D5", "rząd D kolumna 5")),
        *((typed, "D5") for typed in ("D5 (już ostrzelane)", "D5 (уже было)", "D5 (已打)")),
        ("D5 (पहले से)", "D5"),
        ("fila A columna 5", "A5"),
        ("strzelam w I 5 i w A 1", "I5 A1"),
        ("disparo a A5 y a E6 e I7", "A5 E6 I7"),
        ("D5 i E6", "D5 E6"),
        ("D5 y E6", "D5 E6"),
        ("a C4", "C4"),
        ("¡a C4 y a D5!", "C4 D5"),
        ("1.B 2.D", "B1 D2"),
        ("B 1. D2", "B1 D2"),
        *(
            (typed, "B2 D4 F6")
            for typed in (
                *("B2 then D4 then F6", "first B2, next D4 and finally F6", "1. B2 2. D4 3. F6"),
                *("1) B2, 2) D4, 3) F6", "1.B2\n2.D4\n3.F6", "najpierw B2, potem D4, a potem F6"),
                "primero B2, luego D4 y después F6",
            )
        ),
    ],
)
def test_a_shot_as_people_type_it(typed, meant):
    assert read_squares(typed, SIZE) == at(meant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("od A1 do A3", Misread.A_RUN),
        ("A1 a A3", Misread.A_RUN),
        ("A1  a  A3", Misread.A_RUN),
        ("fila 4 columna e", Misread.TRANSPOSED),
        ("strzelam w K5", Misread.NO_SUCH_ROW),
        ("e D5", Misread.NEEDS_COLUMN),
        ("B2 a", Misread.NEEDS_COLUMN),
        ("2. B2 5. D4", Misread.NEEDS_ROW),
        ("nie strzelam w D5", Misread.NOT_A_SQUARE),
        ("D5 pionowo", Misread.NOT_A_SQUARE),
    ],
)
def test_what_is_not_a_shot_says_why(typed, why):
    with pytest.raises(UnreadableSquare) as refusal:
        read_squares(typed, SIZE)
    assert refusal.value.why is why


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", FLEETS)
def test_a_fleet_that_the_bot_shows_reads_back(name, code):
    rules, say = Rules(name, touching=False), language(code)
    for seed in range(1, 6):
        ships = drafted(rules, seed).fleet
        for text in (
            "\n".join(written_out(ships, say)),
            " ".join(written_out(ships, say)),
            grids.draft(ships, (), rules, say, plain=True),
            grids.draft(ships, (0,), rules, say),
        ):
            draft = drafted(rules)
            assert set(place(draft, text).fleet) == set(ships), text
            assert not list(reading_remarks(read_orders(text, draft), ships, say)), text


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    "remark", ["already fired at", "beside a wreck", "add more squares", "too many squares"]
)
def test_a_suggestion_reads_back(remark, code):
    assert read_squares(as_typed("D5", language(code)(remark)).name, SIZE) == at("D5")


PIECES = "a e i w y de do na fila kolumna trójka crucero mover pionowo barco 3 A1 A3 C1 , - \n"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=12).map(" ".join))
def test_any_mix_of_words_is_read_or_refused(typed):
    with suppress(Refusal):
        place(drafted(CLASSIC), typed)
    with suppress(Refusal):
        read_squares(typed, SIZE)


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("Battleship E2-E5", ["pancernik E5 poziomo, w lewo", "acorazado E5 horizontal izquierda"]),
        ("Battleship E2-E5", ["battleship E5 left, horizontally", "pancernik E5 poziomo w lewo"]),
        ("Battleship E2-E5", ["acorazado horizontal en E5 hacia la izquierda", "acorazado E5 O"]),
        ("Battleship E2-E5", ["acorazado E5 izq.", "acorazado E5-E2 horizontal a la izquierda"]),
        ("Battleship B5-E5", ["acorazado E5 vertical arriba", "battleship E5 vertical, going up"]),
        ("Battleship B5-E5", ["pancernik E5 pionowo do góry", "pancernik E5 pion. w górę"]),
        ("Cruiser C3-C5", ["krążownik C3 poz.", "crucero C3 dcha.", "crucero C3 horiz. derecha"]),
    ],
)
def test_a_direction_may_be_shortened_or_come_with_its_axis(meant, ways):
    for typed in ways:
        assert placed(typed) == [meant], typed


@pytest.mark.parametrize(
    "typed",
    ["acorazado E5 horizontal arriba", "battleship E5 left right", "acorazado E5 o E6", "E5 o"],
)
def test_a_direction_in_doubt_is_a_fault(typed):
    with pytest.raises(FaultyFleet):
        placed(typed)


@pytest.mark.parametrize("typed", ["C1-", "A1-A4, C1 -, G1", "C1 to", "trójka od C1 do"])
def test_a_ship_that_was_cut_short_is_not_one_square(typed):
    with pytest.raises(FaultyFleet) as refusal:
        placed(typed, POLISH)
    assert "“C1-” is missing its other end" in why_misplaced(refusal.value, POLISH, ENGLISH)


@pytest.mark.parametrize("typed", ["- C1", "C1 - jednomasztowiec", "C1..."])
def test_other_dashes_and_dots_leave_one_square_alone(typed):
    assert len(placed(typed, POLISH)) == 1


def test_a_plan_is_cleared_only_by_words_that_say_so():
    for typed in ("clear", " Clear my plan!", "none", "wyczyść", "usun plan", "borrar el plan"):
        assert means_clear(typed), typed
    for typed in ("", "B2 D4", "clear B2", "my plan", "don't clear", "nie usuwaj", "no borrar"):
        assert not means_clear(typed), typed
