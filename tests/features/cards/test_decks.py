from random import Random

import pytest

from bot.chat.post import with_extras
from bot.features.cards.messages.faults import deck_faults
from bot.features.cards.messages.forfeits import cards
from bot.features.cards.model import Card, Pile, draws_for
from bot.features.cards.party import PARTY
from bot.features.cards.reading import (
    LONGEST_CARD,
    MOST_EMOJI,
    MOST_EMOJI_PARTS,
    FaultyDeck,
    read_deck_file,
    read_typed_deck,
)
from bot.features.duel.model import Ending, Scene, Stage
from bot.game.engine import Game
from bot.game.rules import RULE_SETS, Naming, Shots
from bot.language import ENGLISH
from tests.support.fleets import fleet, water_squares
from tests.support.limits import check_post
from tests.support.matches import playing, turn_post

CLEAN = 'pile,text\nsmall,Order a café\nbig,"Sing, then bow"\n'
CARDS = (Card(Pile.SMALL, "Order a café"), Card(Pile.BIG, "Sing, then bow"))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        "pile;text\nsmall;Order a café\nbig;Sing, then bow",
        "sep=;\nPile;TEXT;;\nSmall;Order a café;;\n;;;\n\nBIG ;Sing, then bow;;\n",
        "text\tpile\nOrder a café\tsmall\nSing, then bow\tbig\n",
        'Our "best" deck, 2026\n\n' + CLEAN,
        ',"pile","text",notes\n1,"small","Order a café",fun\n2, big, "Sing,\nthen bow",\n',
        CLEAN + CLEAN,
    ],
)
def test_a_file_as_spreadsheets_save_it(saved):
    assert read_deck_file(saved.encode()) == CARDS


@pytest.mark.parametrize(
    ("saved", "says"),
    [
        (CLEAN.encode("cp1252"), "Line 2: this is not UTF-8"),
        (CLEAN.encode("utf-16"), "Line 1: this is not UTF-8"),
        (b"", "Start the file with `pile,text`"),
        (CLEAN.replace('"', "").encode(), "Line 3: there are more cells"),
        (CLEAN.replace('bow"', "bow").encode(), "Line 3: a quotation mark"),
        (f"Title\n\n{CLEAN}medium,Hop".encode(), "Line 6: the pile must be"),
        (f"{CLEAN}small,".encode(), "Line 4: the card has no text"),
        (f"{CLEAN}small,{'x' * 201}".encode(), "Line 4: the card is over the limit of 200"),
        (f"{CLEAN}small,{'🚀' * 5}".encode(), "Line 4: the card is over the limit of 4 emoji"),
        (b"pile,text\nsmall,Hop", "Big cards: there are none"),
        ((CLEAN + "\n".join(f"big,{n}" for n in range(200))).encode(), "limit of 200 cards"),
        (b"type,text\ndare,Hum a sea shanty\n", "“type” and “text”, and `pile` is missing"),
        (b"Ours\nPile;@card\nbig;Hop", "Line 2: the headings are “pile” and “@\u200bcard”"),
        (b"pile,text,text\nbig,Hop,Skip", "Line 1: the heading `text` appears more than once"),
        (b"x" * 200_001, "limit of 200 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_line_and_the_cause(saved, says):
    with pytest.raises(FaultyDeck) as refusal:
        read_deck_file(saved)
    assert says in deck_faults(refusal.value, ENGLISH).content


def small_cards(typed):
    return [card.text for card in read_typed_deck({Pile.SMALL: typed, Pile.BIG: "Bow"})[:-1]]


@pytest.mark.parametrize(
    "typed",
    [
        '1. Hum a sea shanty\n2. Name three fish\n"',
        "1) Hum a sea shanty\n\n(2) Name three fish\n3.",
        "- Hum a sea shanty\n---\n* Name three fish",
        "```\n•Hum a sea shanty\n  • Name three fish\n```",
    ],
)
def test_a_typed_list_loses_its_numbers_and_bullets(typed):
    assert small_cards(typed) == ["Hum a sea shanty", "Name three fish"]


@pytest.mark.parametrize("card", ["10 push-ups", "1.5 laps", "-5 points", "*Sing*", "🎤", "3-2-1"])
def test_a_card_keeps_what_only_looks_like_a_bullet(card):
    assert small_cards(card) == [card]


@pytest.mark.parametrize("emoji", ["🇵🇱", "👍🏽", "👨‍👩‍👧‍👦", "1️⃣", "❤️", "🏳️‍🌈"])
def test_an_emoji_counts_once_however_it_is_built(emoji):
    card = emoji + "🚀" * (2 if emoji.count("\u200d") > 1 else MOST_EMOJI - 1)
    assert small_cards(card) == [card]
    with pytest.raises(FaultyDeck) as refusal:
        small_cards(emoji + "🚀" * MOST_EMOJI)
    assert "limit of 4 emoji" in deck_faults(refusal.value, ENGLISH).content


@pytest.mark.parametrize("card", ["\u200d".join("🚀" * 7), "🇦🇦" * 4, "a" + "🏽" * 7])
def test_emoji_that_may_be_drawn_in_parts_must_fit_as_parts(card):
    with pytest.raises(FaultyDeck) as refusal:
        small_cards(card)
    assert "too many flags or joined emoji" in deck_faults(refusal.value, ENGLISH).content


def test_three_flags_are_three_emoji():
    assert small_cards("Name these: 🇵🇱🇫🇷🇮🇹") == ["Name these: 🇵🇱🇫🇷🇮🇹"]


def test_the_party_deck_has_fifty_cards():
    assert [card.pile for card in PARTY.cards] == [Pile.SMALL] * 25 + [Pile.BIG] * 25


@pytest.mark.parametrize("emoji", ["🚀" * MOST_EMOJI, "🇦" * MOST_EMOJI_PARTS])
def test_one_volley_can_draw_ten_of_the_worst_cards_and_none_repeats_early(emoji):
    rules = RULE_SETS["polish"].with_house_rules(
        fire_again=False, shots=Shots.SALVO, naming=Naming.EVERY_HIT
    )
    ships, water = fleet(rules), water_squares(rules)
    wounding = [at for ship in ships for at in ship.squares[1:]]
    game = Game.start(rules, (ships, ships), 0).fire(wounding).fire(water[:10])
    game = game.fire([ship.squares[0] for ship in ships])
    worst = emoji.ljust(LONGEST_CARD - 1, "<")
    deck = [Card(pile, f"{worst}{n}") for pile in Pile for n in range(4)]

    draws = draws_for(game.public, deck, [], Random(18))
    assert [draw.card.pile for draw in draws] == [Pile.BIG] * 3 + [Pile.SMALL] * 7
    assert len({draw.card for draw in draws[:7]}) == 7
    assert len({draw.card for draw in draws[7:]}) == 3
    match = playing(rules)._replace(stage=Stage.ENDED, ending=Ending.SUNK, winner=0, moves=3)
    drawn = cards(match, draws, range(3, 4), ENGLISH)
    check_post(with_extras(turn_post(Scene(match, game.revealed()), 3), [drawn]))
