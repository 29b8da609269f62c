"""The challenge card, which follows a match from offer to end."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.game.match import Ending, Match, Stage, Terms
from bot.game.view import other
from bot.render.rules import LEVELS, TURN_TIMES, spelled_out
from bot.render.words import lines, listed, name, quoted
from bot.ui.controls import Action, button
from bot.ui.post import Control, Post, mention, when


def challenge_card(match: Match, *, discreet: bool = False) -> Post:
    """`discreet` leaves out an adult deck's name, for showing the card in another channel."""
    challenger, opponent = match.players
    terms = lines(
        spelled_out(match.rules), *(f"- {term}" for term in _other_terms(match.terms, discreet))
    )
    if match.stage is Stage.OFFERED:
        invited = mention(opponent) if opponent.id else "anyone"
        content = lines(
            f"⚓ **{name(challenger)}** challenges {invited} to Battleship!",
            terms,
            f"-# The challenge expires {when(match.deadline)}.",
        )
        return Post(content, answer_buttons(match), pings=[opponent.id] if opponent.id else [])
    heading = f"⚓ {versus(match)}"
    if match.ending:
        return Post(lines(heading, terms if match.started_at else None, outcome(match)))
    thread = f" in <#{match.channel_id}>" if match.channel_id != match.card_channel_id else ""
    if match.stage is Stage.PLAYING:
        return Post(lines(heading, terms, f"The game is on{thread}."))
    progress = (
        f"✅ {name(player)} is ready." if player.ready else f"⏳ {name(player)} is placing ships."
        for player in match.players
    )
    if match.guild_id is None:
        return Post(lines(heading, terms))
    hint = (
        f"-# Tap Place fleet, or look in your DMs. The game starts{thread} when both are ready, "
        f"or expires {when(match.deadline)}."
    )
    return Post(lines(heading, terms, "", *progress, hint), [place_button(match)])


def _other_terms(terms: Terms, discreet: bool) -> Iterator[str]:
    if terms.level:
        yield f"The computer is on {terms.level}: {LEVELS[terms.level]}."
    else:
        yield f"{TURN_TIMES[terms.pace]} a turn."
    if terms.deck:
        deck = f"{'adult ' if terms.deck.adult else ''}deck **{quoted(terms.deck.name)}**"
        deck = "adult deck" if terms.deck.adult and discreet else deck
        yield f"Each sinking draws a forfeit card from the {deck}. Anyone may pass on any card."


def answer_buttons(match: Match) -> list[Control]:
    decline = [button("Decline", Action.DECLINE, match.id)] if match.players[1].id else []
    return [
        button("Accept", Action.ACCEPT, match.id, style=ButtonStyle.success),
        *decline,
        button("Withdraw", Action.WITHDRAW, match.id),
    ]


def place_button(match: Match) -> Control:
    return button("Place fleet", Action.PLACE, match.id, style=ButtonStyle.primary)


def versus(match: Match) -> str:
    challenger, opponent = match.players
    return f"**{name(challenger)}** vs **{'anyone' if match.open_to_anyone else name(opponent)}**"


def game_heading(match: Match) -> str:
    return f"⚓ {versus(match)}, game {match.number}"


def outcome(match: Match) -> str:
    """How a match ended, in a sentence or two."""
    challenger, opponent = map(name, match.players)
    if match.winner is not None:
        winner, loser = (name(match.players[s]) for s in (match.winner, other(match.winner)))
        how = {
            Ending.RESIGNED: f"{loser} resigns. ",
            Ending.TIMED_OUT: f"{loser} ran out of time. ",
        }
        return f"{how.get(match.ending or Ending.SUNK, '')}🏆 {winner} wins!"
    match match.ending:
        case Ending.DECLINED:
            return f"{opponent} declined the challenge."
        case Ending.WITHDRAWN:
            return f"{challenger} withdrew the challenge."
        case Ending.UNANSWERED:
            return "The challenge expired with no answer."
        case Ending.UNPLACED:
            late = listed(name(player) for player in match.players if not player.ready)
            return f"{late} did not get ready in time, so the game is off. Nobody loses."
        case Ending.ABANDONED:
            return "Nobody has played for two weeks, so the game is closed with no winner."
        case Ending.CHANNEL_GONE:
            return "The game's channel was deleted, so the game is closed with no winner."
        case _:
            return "The game was called off. Nobody loses."
