"""Turns any failure into a private reply that says what was wrong and what to do."""

import logging

import discord
from discord import ButtonStyle

from bot.game import refusals
from bot.game.match import Match, Stage
from bot.game.notation.decks import FaultyDeck
from bot.game.refusals import Misread, Refusal
from bot.game.rules import Conflict, ContradictoryRules, Rules
from bot.referee.desk import StorageFailure
from bot.referee.results import Duplicate, Refused, Why
from bot.render.words import counted, listed, name, quoted
from bot.ui.challenge_card import place_button
from bot.ui.controls import Action, button
from bot.ui.decks import deck_faults
from bot.ui.fleet_faults import fleet_faults
from bot.ui.post import SEND_FAILURES, Control, Post, link, tell, when
from bot.ui.reasons import REASONS
from bot.ui.venues import Unplayable

log = logging.getLogger(__name__)


_MISREAD = {
    Misread.NO_SUCH_ROW: "Rows are A to J.",
    Misread.NO_SUCH_COLUMN: "Columns are 1 to 10.",
    Misread.NEEDS_ROW: "A square needs a row letter.",
    Misread.NEEDS_COLUMN: "A square needs a column number.",
    Misread.NOT_A_SQUARE: "That's not a square.",
    Misread.TRANSPOSED: "Here, rows are letters and columns are numbers.",
    Misread.A_RUN: "A dash could mean the squares between, so list each shot with spaces.",
}
_CONFLICTS = {
    Conflict.SALVO_AND_FIRE_AGAIN: "A salvo is fired all at once, so it can't go with firing again "
    "after a hit. Change `shots` or `fire_again`.",
    Conflict.COUNT_AND_NAMED_HITS: "A count-only salvo keeps the hits secret, so it can't name the "
    "ship on every hit. Change `shots` or `naming`.",
}
_NOT_SAVED = (
    "I couldn't save that, so it did not count. Try again in a moment. If it keeps happening, "
    "ask whoever hosts me to check the disk."
)
_APOLOGY = "Sorry, something went wrong on my side. `/games` shows where things stand."


async def answer_failure(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, Duplicate):
        return
    try:
        await tell(interaction, explain(error))
    except SEND_FAILURES as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


def explain(error: Exception) -> Post:
    match error:
        case Refused(why, match):
            return _refused(why, match)
        case Refusal():
            return Post(_sentence(error))
        case StorageFailure():
            log.error("The database refused a change: %s", error)
            return Post(_NOT_SAVED)
        case _:
            log.error("Unexpected error", exc_info=error)
            return Post(_APOLOGY)


def _refused(why: Why, match: Match | None) -> Post:
    if match is None:
        return Post(REASONS[why])
    challenger, opponent = match.players
    content = REASONS[why].format(
        challenger=name(challenger),
        opponent="anyone" if match.open_to_anyone else name(opponent),
        link=f"<{link(match)}>",
        deadline=when(match.deadline),
    )
    controls: list[Control] = []
    if why is Why.STALE_AIM:
        controls = [button("Aim", Action.AIM, match.id, style=ButtonStyle.primary)]
    elif why is Why.NOT_STARTED and match.stage is Stage.PLACING:
        controls = [place_button(match)]
    return Post(content, controls)


def why_misplaced(cause: Refusal, rules: Rules) -> str:
    if isinstance(cause, refusals.FaultyFleet):
        return fleet_faults(cause.faults, rules)
    return _sentence(cause)


def _sentence(refusal: Refusal) -> str:
    match refusal:
        case refusals.UnreadableSquare(why):
            return f"{_MISREAD[why]} Type just a letter and a number, like `D5`."
        case refusals.ForeignLetter(letter, script):
            return (
                f"{quoted(letter)} is a {script} letter, so I can't be sure which row you mean. "
                "Use the Latin letters A to J."
            )
        case refusals.WrongShotCount(salvo=False):
            return "It's one shot a turn under these rules. Pick one square."
        case refusals.WrongShotCount(due, given):
            return f"This volley needs {counted(due, 'square')}, and you gave {given}. Try again."
        case refusals.CalledTwice(square):
            return f"{square} is in that volley twice. Swap one for another square."
        case refusals.AlreadyFired(squares):
            return f"You already fired at or ruled out {listed(squares)}. It's still your turn."
        case refusals.TooLong(limit):
            return f"That's too long: the limit is {limit:,} characters."
        case FaultyDeck(faults):
            return deck_faults(faults)
        case ContradictoryRules(conflict):
            return _CONFLICTS[conflict]
        case Unplayable(reason):
            return reason
        case _:
            raise NotImplementedError(type(refusal).__name__)
