"""Turns any failure into a private reply that says what was wrong and what to do."""

import logging
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.game import refusals
from bot.game.match import Match, Stage
from bot.game.notation.decks import FaultyDeck
from bot.game.refusals import Misread, Refusal
from bot.game.rules import Conflict, ContradictoryRules, Rules
from bot.game.view import other
from bot.referee import limits
from bot.referee.desk import StorageFailure
from bot.referee.placing import Misplaced
from bot.referee.results import Duplicate, Refused, StaleDraft, Why
from bot.render.words import counted, lines, listed, name, quoted
from bot.ui.challenge_card import place_button
from bot.ui.controls import Action, button
from bot.ui.decks import deck_faults
from bot.ui.fleet_faults import fleet_faults
from bot.ui.fleet_panel import fleet_panel
from bot.ui.post import SEND_FAILURES, Control, Post, link, tell, when

log = logging.getLogger(__name__)


@dataclass
class MissingPermissions(Refusal):
    names: list[str]


# Fields in braces come from the refusal's match.
_REFUSED = {
    Why.UNKNOWN_GAME: "I can't find that game. See yours with `/games`.",
    Why.NO_GAME: "You have no game here. Start one with `/challenge`, "
    "or watch one with `/board player`.",
    Why.GAME_ELSEWHERE: "You have no game here, but you have [one over there]({link}). "
    "See them all with `/games`.",
    Why.THEY_HAVE_NO_GAME: "They have no game under way in this channel.",
    Why.NOT_A_PLAYER: "This game is between {challenger} and {opponent}. "
    "Watch with `/board player`, or start your own with `/challenge`.",
    Why.GAME_OVER: "That one is over. Start another with `/challenge`.",
    Why.NOT_STARTED: "The game starts when both fleets are ready.",
    Why.NOT_YOUR_TURN: "It's not your turn. Wait for your opponent to fire.",
    Why.STALE_AIM: "That was for an earlier turn, so nothing was fired. Aim again.",
    Why.SELF_CHALLENGE: "You can't challenge yourself. Pick a friend, or leave `opponent` empty.",
    Why.BOT_CHALLENGE: "Other bots can't play. Pick a friend, or leave `opponent` empty.",
    Why.NEEDS_SERVER: "Friends play in a server. Use `/challenge` in a channel that you share.",
    Why.OWN_CHALLENGE: "This is your own challenge. Wait for an answer, or tap **Withdraw**.",
    Why.NOT_INVITED: "This challenge is for {opponent}. Start your own with `/challenge`.",
    Why.NOT_THE_CHALLENGER: "Only {challenger} can withdraw this challenge.",
    Why.ALREADY_ACCEPTED: "{opponent} has already accepted. See your games with `/games`.",
    Why.CHALLENGE_WAITING: "[{challenger}'s challenge]({link}) to {opponent} is still waiting. "
    "Answer or withdraw it there, or from `/games`.",
    Why.TOO_MANY_CHALLENGES: f"You have {limits.OPEN_CHALLENGES} challenges waiting, which is the "
    "limit. Withdraw one from `/games`.",
    Why.TOO_MANY_GAMES: f"You have {limits.GAMES} games going, which is the limit. "
    "Finish one from `/games` first.",
    Why.CHALLENGER_IS_FULL: "{challenger} has too many games going. Try again later.",
    Why.PESTERING: f"You've challenged them {limits.UNPLAYED_CHALLENGES_AN_HOUR} times in the last "
    "hour, which is the limit. Try later, or let them challenge you.",
    Why.CHANNEL_BUSY: "[{challenger} and {opponent} are playing here]({link}), and I can't make a "
    "thread for a second game. Finish that one, or use another channel.",
    Why.NO_THREADS: "I can't make a thread here. Leave out `thread`, or use another channel.",
    Why.REMATCH_TAKEN: "That rematch was already accepted. See `/games`, or use `/challenge`.",
    Why.NOTHING_TO_PLACE: "You have no fleet to place. Try `/challenge`, or see `/help`.",
    Why.FLEET_FIXED: "[The game]({link}) has started, so your fleet is fixed. "
    "Fire with **Aim** or `/fire`.",
    Why.NOT_OVERDUE: "Time is not up: this turn ends {deadline}.",
    Why.YOUR_OWN_CLOCK: "It's your turn, and you can still fire. Tap **Aim**.",
    Why.TOO_FAST: "That's a lot at once. Try again in a minute. Shots and fleets still work.",
    Why.JUST_FORGOTTEN: f"I can forget you {limits.ERASURES_AN_HOUR} times an hour. Try later.",
    Why.SENT_TWICE: "That shot came through twice, and counted once. It's still your turn.",
    Why.LEVEL_WITH_FRIEND: "`level` is for playing the computer. Leave out `level` or `opponent`.",
    Why.RIVAL_GONE: "That player has asked to be forgotten. Start a new game with `/challenge`.",
    Why.NOT_YOUR_RECORD: "In a DM I show only your own games. Ask in a server that you share.",
    Why.LEADERBOARD_IN_DM: "Each server has its own leaderboard. Ask me there.",
    Why.NOTHING_FINISHED: "You have no finished games yet. For someone else's, give its number as "
    "`game`, or find it with `/history player`.",
    Why.STILL_PLAYING: "That game is still going. Ask again when it's over.",
    Why.NO_SHOTS: "Nobody fired in that game, so there's nothing to show. See `/history`.",
    Why.CARDS_WITH_COMPUTER: "The computer can't do forfeits. Leave out `cards`, or pick a friend.",
    Why.CARDS_TELL_SIZES: "A card's pile would give away a ship's size, which these rules keep "
    "secret. Leave out `cards`, or change `naming`.",
    Why.UNKNOWN_DECK: "There's no such deck here. See them all with `/deck list`.",
    Why.ADULT_DECK: "That deck is for adults, so it works only in an age-restricted channel.",
    Why.NOT_A_MANAGER: "That takes the **Manage Server** permission. Ask a moderator.",
    Why.BAD_DECK_NAME: f"Give the deck a name of up to {limits.DECK_NAME_LENGTH} characters.",
    Why.DECK_EXISTS: "There's already a deck of that name. Pick another, or `/deck remove` it.",
    Why.TOO_MANY_DECKS: f"This server has {limits.DECKS_A_SERVER} decks, which is the limit. "
    "Make room with `/deck remove`.",
    Why.BUILT_IN_DECK: "That deck is built in, so it stays. Nobody has to play it.",
    Why.NOT_THE_WINNER: "The winner picks the cards. You may pass on any of them.",
    Why.ALREADY_PICKED: "You've already picked for this game.",
    Why.CARD_PASSED: "Someone has passed on one of those cards. Pick again without it.",
}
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
        await tell(interaction, explain(error, in_dm=interaction.guild_id is None))
    except SEND_FAILURES as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


def explain(error: Exception, *, in_dm: bool) -> Post:
    match error:
        case Refused(why, match):
            return _refused(why, match)
        case StaleDraft(panel):
            note = "Your fleet has changed since that message. Here it is now."
            return fleet_panel(panel, in_dm=in_dm).under(note)
        case Misplaced():
            return _misplaced(error)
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
        return Post(_REFUSED[why])
    challenger, opponent = match.players
    content = _REFUSED[why].format(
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


def _misplaced(error: Misplaced) -> Post:
    match, cause = error.panel.match, error.cause
    rival = match.players[other(error.panel.side)]
    reason = why_misplaced(cause, match.rules)
    kept = f"Your fleet against {name(rival)} in [this game](<{link(match)}>) is unchanged."
    ready = match.players[error.panel.side].ready
    next_step = (
        "You're still ready." if ready else "To shuffle or get ready, tap **Show my fleet**."
    )
    return Post(lines(reason, kept, next_step), [button("Show my fleet", Action.PLACE, match.id)])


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
        case MissingPermissions(names):
            needed = listed(f"**{each}**" for each in names)
            return f"I need {needed} in this channel. Ask a moderator to allow it."
        case _:
            raise NotImplementedError(type(refusal).__name__)
