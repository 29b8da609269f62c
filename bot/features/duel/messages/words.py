"""The pieces that every message about a match is made of."""

import discord

from bot.chat.requests import is_me, name_of, place_of
from bot.drawing.text import quoted, short_name
from bot.features.duel.model import MOST_MOVES, THE_COMPUTER, Ending, Match, Player
from bot.game.view import other
from bot.language import Language, Phrase, phrase, plural

_OUTCOMES: dict[Ending, Phrase] = {
    Ending.SUNK: phrase("🏆 {winner} wins!"),
    Ending.RESIGNED: phrase("{loser} resigns. 🏆 {winner} wins!"),
    Ending.TIMED_OUT: phrase("{loser} ran out of time. 🏆 {winner} wins!"),
    Ending.ABANDONED: phrase(
        "Nobody has played for two weeks, so the game is closed with no winner."
    ),
    Ending.TOO_LONG: phrase(
        "The game has reached the limit of {limit} moves, so it is closed with no winner."
    ),
    Ending.CHANNEL_GONE: phrase(
        "The game's channel was deleted, so the game is closed with no winner."
    ),
    Ending.DECLINED: phrase("{opponent} declined the challenge."),
    Ending.WITHDRAWN: phrase("{challenger} withdrew the challenge."),
    Ending.CALLED_OFF: phrase("The game was called off. Nobody loses."),
    Ending.AGREED: phrase("Both players agreed to call the game off, so it has no result."),
    Ending.BY_MODERATOR: phrase("A moderator closed the game, so it has no result."),
    Ending.REMOVED: phrase("A player was removed from the tournament, so the game has no result."),
    Ending.UNANSWERED: phrase("The challenge expired with no answer."),
    Ending.UNPLACED: plural(
        "{late} did not get ready in time, so the game is off with no result.",
        "{late} did not get ready in time, so the game is off with no result.",
    ),
}
CALLED_OFF = _OUTCOMES[Ending.CALLED_OFF]


def as_player(interaction: discord.Interaction, user: discord.User | discord.Member) -> Player:
    return (
        THE_COMPUTER
        if is_me(interaction, user.id)
        else Player(user.id, name_of(user, place_of(interaction)))
    )


def plain_name(player: Player, say: Language) -> str:
    """For a place that has no formatting."""
    return (
        say("Computer") if player.is_computer else short_name(player.name) or say("Former player")
    )


def name(player: Player, say: Language) -> str:
    simple = player.name.isascii() and player.name.isalnum()
    return player.name if simple else quoted(plain_name(player, say))


def mention(player: Player, say: Language) -> str:
    return f"<@{player.id}>" if player.id else name(player, say)


def turn_pings(*players: Player) -> list[int]:
    return [player.id for player in players if player.id and player.pings]


def link(match: Match) -> str:
    """To the match's challenge or its board, or else to its channel."""
    if match.challenge_message_id and not match.started_at:
        where = match.venue._replace(channel_id=match.challenge_channel_id)
        return where.link(match.challenge_message_id)
    return match.venue.link(match.board_id)


def caption(owner: Player, say: Language) -> str:
    return say("**{name}'s ocean**", name=name(owner, say))


def versus(match: Match, say: Language) -> str:
    one, another = (name(player, say) for player in match.players)
    if match.open_to_anyone:
        return say("**{one}** vs **anyone**", one=one)
    return say("**{one}** vs **{another}**", one=one, another=another)


def game_heading(match: Match, say: Language) -> str:
    return say("⚓ {versus}, game {number}", versus=versus(match, say), number=match.number)


def outcome(match: Match, say: Language) -> str:
    assert match.ending
    names, winner = [name(player, say) for player in match.players], match.winner or 0
    late = [name(player, say) for player in match.players if not player.ready]
    return say(
        _OUTCOMES[match.ending],
        count=len(late),
        late=say.all_of(late),
        challenger=names[0],
        opponent=names[1],
        winner=names[winner],
        loser=names[other(winner)],
        limit=MOST_MOVES,
    )
