"""The challenge's message, which follows a match from offer to end."""

from collections.abc import Callable
from enum import StrEnum

from discord import ButtonStyle

from bot.chat.controls import button, custom_id, number_of
from bot.chat.delivery.kinds import Audience
from bot.chat.languages import language_for
from bot.chat.menu import menu_button
from bot.chat.post import Button, Extra, Menu, Post, Row, when
from bot.computer.lengths import usual_turns
from bot.computer.levels import Level
from bot.core.hooks import Hook
from bot.core.languages import choice_of
from bot.core.owed import Owed, Reader
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing.rules import spelled_out, title
from bot.drawing.text import lines, small
from bot.features.duel.messages.endings import tallies
from bot.features.duel.messages.words import CALLED_OFF, mention, name, outcome, turn_pings, versus
from bot.features.duel.model import Ending, Match, Pace, Scene, Stage
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.service.shots import first_after_last_game
from bot.features.duel.store import matches
from bot.features.lobby.service import Shown, is_muffled
from bot.features.placing.messages.panel import place_button
from bot.game.rules import RULE_SETS
from bot.language import ENGLISH, Language, phrase, plural

# A sentence for anything else that accepting agrees to.
TERMS: Hook[Callable[[Transaction, Match, Audience], str | None]] = Hook()
OFFER_BUTTONS: Hook[Callable[[Transaction, Match, Language], list[Button]]] = Hook()

PACES = {
    Pace.BLITZ: phrase("1 minute a turn."),
    Pace.LIVE: phrase("5 minutes a turn."),
    Pace.RELAXED: phrase("24 hours a turn."),
    Pace.SLOW: phrase("3 days a turn."),
}
_LEVELS = {
    Level.EASY: phrase("The computer is on easy: it mostly guesses."),
    Level.NORMAL: phrase("The computer is on normal: it hunts, and finishes what it hits."),
    Level.HARD: phrase(
        "The computer is on hard: it plays the odds, "
        "and learns where you hid in past games against it."
    ),
}


class Action(StrEnum):
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    SET_RULES = "set-rules"
    SET_PACE = "set-pace"
    REMATCH = "rematch"
    OPEN_GAME = "open-game"


def posted(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    """A match that is gone was erased with its only player."""
    if match := matches.get(tx, owed.owner.id):
        return challenge_post(tx, match, audience)
    return Post(audience.say(CALLED_OFF)) if owed.to.via.is_edit else None


def declined(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    """The challenge's own message is only edited, which notifies nobody."""
    if (match := matches.get(tx, owed.owner.id)) is None:
        return None
    say, (challenger, opponent) = audience.say, match.players
    content = say(
        "{challenger}, {opponent} declined your challenge.",
        challenger=mention(challenger, say),
        opponent=name(opponent, say),
    )
    return Post(content, pings=turn_pings(challenger))


def challenge_post(tx: Transaction, match: Match, audience: Audience) -> Post:
    say, terms = audience.say, _terms(tx, match, audience)
    if match.stage is Stage.OFFERED:
        pings = [] if is_muffled(tx, match) else turn_pings(match.players[1])
        added = [it for hook in tx.hooks.each(OFFER_BUTTONS) for it in hook(tx, match, say)]
        return _offer(match, terms, added, say)._replace(pings=pings)
    rematch = say("⚓ Rematch: {versus}", versus=versus(match, say))
    heading = rematch if match.rematch_of else f"⚓ {versus(match, say)}"
    thread = f"<#{match.channel_id}>" if match.channel_id != match.challenge_channel_id else None
    if match.ending and match.started_at and thread and match.ending is not Ending.CHANNEL_GONE:
        where = small(say("It was played in {thread}.", thread=thread))
        return Post(lines(heading, outcome(match, say), *tallies(scene_of(tx, match), say), where))
    if match.ending:
        return Post(lines(heading, terms if match.started_at else None, outcome(match, say)))
    if match.stage is Stage.PLAYING:
        on = say("The game is on in {thread}.", thread=thread) if thread else say("The game is on.")
        return Post(lines(heading, terms, on))
    if match.place is Place.BOT_DM:
        return Post(lines(heading, terms))
    return Post(
        lines(heading, terms, "", _placing(match, thread, say)), [[place_button(match, say)]]
    )


def _terms(tx: Transaction, match: Match, audience: Audience) -> str:
    say, level = audience.say, match.terms.level
    is_timed = not match.venue.among_friends
    pace = PACES[match.terms.pace] if is_timed else phrase("There is no turn clock.")
    others = [say(_LEVELS[level] if level else pace)]
    turns = plural("About {count} turn each.", "About {count} turns each.")
    others.append(say(turns, usual_turns(match.rules)))
    if (
        not (match.started_at or match.open_to_anyone)
        and (first := first_after_last_game(tx, match)) is not None
    ):
        others.append(say("{name} fires first.", name=name(match.players[first], say)))
    others += filter(None, (hook(tx, match, audience) for hook in tx.hooks.each(TERMS)))
    hint = None if match.started_at else _language_hint(tx, match, say)
    return lines(spelled_out(match.rules, say), *(f"- {term}" for term in others), hint)


def _offer(match: Match, terms: str, added: list[Button], say: Language) -> Post:
    challenger, invited = name(match.players[0], say), match.players[1]
    if invited.id and match.rematch_of:
        heading = say(
            "⚓ **{challenger}** challenges {opponent} to a rematch!",
            challenger=challenger,
            opponent=mention(invited, say),
        )
    elif invited.id:
        heading = say(
            "⚓ **{challenger}** challenges {opponent} to Battleship!",
            challenger=challenger,
            opponent=mention(invited, say),
        )
    else:
        heading = say("⚓ **{challenger}** challenges anyone to Battleship!", challenger=challenger)
    expiry = small(say("The challenge expires {when}.", when=when(match.deadline)))
    buttons = [
        button(say("Accept"), Action.ACCEPT, *Shown.of(match), style=ButtonStyle.success),
        *([button(say("Decline"), Action.DECLINE, match.id)] if invited.id else []),
        button(say("Withdraw"), Action.WITHDRAW, match.id),
        *added,
        *menu_button(match.place, say),
    ]
    return Post(lines(heading, terms, expiry), [*_menus(match, say), buttons])


def _menus(match: Match, say: Language) -> list[Row]:
    length = plural("{rules}, about {count} turn", "{rules}, about {count} turns")
    shortest_first = sorted(RULE_SETS.items(), key=lambda each: usual_turns(each[1]))
    rule_sets = {
        number_of(key): say(length, usual_turns(rules), rules=title(rules, say))
        for key, rules in shortest_first
    }
    paces = {number_of(pace): say(label).removesuffix(".") for pace, label in PACES.items()}
    pace_menu = Menu(
        custom_id(Action.SET_PACE, match.id), say("Challenger: change the pace"), paces
    )
    return [
        [
            Menu(
                custom_id(Action.SET_RULES, match.id),
                say("Challenger: change the rules"),
                rule_sets,
            )
        ],
        [] if match.venue.among_friends else [pace_menu],
    ]


def _language_hint(tx: Transaction, match: Match, say: Language) -> str | None:
    """In a player's own language, if the server has merely been left at another."""
    theirs = {language_for(tx, Reader(user_id)) for user_id in match.user_ids} - {ENGLISH, say}
    if not theirs or choice_of(tx, match.venue.reader).chosen or not match.guild_id:
        return None
    hint = phrase(
        "A moderator can change this server's language with `/server settings language:`."
    )
    return small(min(theirs, key=lambda each: each.code)(hint))


def _placing(match: Match, thread: str | None, say: Language) -> str:
    progress = (
        say("✅ {name} is ready.", name=name(player, say))
        if player.ready
        else say("⏳ {name} is placing ships.", name=name(player, say))
        for player in match.players
    )
    hint = phrase(
        "Tap Place fleet, or look in your DMs. The game starts when both are ready, "
        "or expires {when}."
    )
    if match.venue.among_friends:
        hint = phrase("Tap Place fleet. The game starts when both are ready, or expires {when}.")
    elif thread:
        hint = phrase(
            "Tap Place fleet, or look in your DMs. The game starts in {thread} when both are "
            "ready, or expires {when}."
        )
    told = small(say(hint, thread=thread, when=when(match.deadline))) if match.deadline else None
    return lines(*progress, told)


def accepted(match: Match, say: Language) -> Post | None:
    """For whoever has just made a game of a challenge, unless its message says enough."""
    if match.channel_id != match.challenge_channel_id:
        content = say("Your game is in {thread}.", thread=f"<#{match.channel_id}>")
    elif match.stage is Stage.PLACING and not (match.solo or match.venue.among_friends):
        content = say("Accepted! Now place your ships.")
    else:
        return None
    return Post(content, [[place_button(match, say)]])


def rematch_button(_: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    rival_is_gone = len(scene.match.user_ids) < (1 if scene.match.solo else 2)
    if scene.match.terms.strict or rival_is_gone:
        return None
    say, style = audience.say, ButtonStyle.primary
    rematch = button(say("Rematch"), Action.REMATCH, scene.match.id, style=style)
    return Extra(buttons=[rematch])
