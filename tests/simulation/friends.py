"""The steps of a scripted game among friends, by buttons and forms alone."""

from bot.game.rules import RULE_SETS
from tests.support.fleets import TYPED


async def fill_in(it, person, ask, **fields):
    await it.wait(0.5)
    asked = person.submit(ask, **fields)
    await it.wait(0.5)
    return asked.original


async def place(it, person, message, fleet="quick"):
    panel = await it.tap(person, message, "place")
    button = next(each for each in panel.controls if "type-fleet" in each["custom_id"])
    await fill_in(it, person, person.tap(panel, button), fleet=TYPED[fleet])
    return await it.tap(person, panel, "ready")


async def duel(it, chat, rules="quick", **options):
    """Returns the first board, and the players in the order that they fire."""
    chat.hides_follow_ups = True
    card = await it.type(it.alice, "/challenge", chat, rules=rules, **options)
    accepted = await it.tap(it.bob, card, "accept")
    assert (accepted.viewer, accepted.pings) == (None, (it.alice.user.id,))
    for person in (it.alice, it.bob):
        board = await place(it, person, accepted, RULE_SETS[rules].fleet)
    return board, *on_turn_first(it, board)


def on_turn_first(it, board):
    return sorted((it.alice, it.bob), key=lambda each: -board.content.rfind(f"<@{each.user.id}>"))


async def fire(it, person, board, squares):
    """Returns the last first reply."""
    for square in squares:
        if not any(each["label"] == square for each in board.controls if "label" in each):
            row = next(each for each in board.controls if each.get("label") == square[0])
            board = await it.answered(person.tap(board, row))
        board = await it.tap_square(person, board, square)
    return board
