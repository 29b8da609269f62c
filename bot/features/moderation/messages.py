"""What a moderator is asked, and what the channel is then told."""

from collections.abc import Sequence
from enum import StrEnum

from discord import ButtonStyle
from discord.app_commands import Choice

from bot.chat.announcers import Audience
from bot.chat.controls import DISMISS, MOST_CHOICES, button
from bot.chat.post import Post
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.drawing.text import lines
from bot.features.duel.messages.words import game_heading, mention, outcome, plain_name
from bot.features.duel.model import Match, Player, Stage
from bot.features.moderation.service import Listed, Notice, Run
from bot.language import Language, phrase, plural


class Action(StrEnum):
    END = "server-end"
    VOID_GAME = "server-void-game"
    VOID_PLAYER = "server-void-player"
    SEASON = "server-season"


_LONGEST_CHOICE = 100
_WORKED_OUT = phrase("The ratings will be worked out again. This can't be undone.")
_NEWS: dict[str, str] = {
    Notice.CLOSED: phrase("🛡️ {moderator} closed game {number} with no result."),
    Notice.VOIDED_GAME: phrase("🛡️ {moderator} took game {number} out of the ratings."),
    Notice.VOIDED_PLAYER: phrase(
        "🛡️ {moderator} took {player}'s games out of this season's ratings."
    ),
    Notice.NEW_SEASON: phrase(
        "🛡️ {moderator} started season {number}, with a new leaderboard. "
        "Earlier ones are under `/leaderboard season`."
    ),
}


def news(_: Transaction, parcel: Parcel, audience: Audience) -> Post:
    say = audience.say
    moderator, player = (mention(Player(id_, ""), say) for id_ in (parcel.subject, parcel.owner))
    return Post(say(_NEWS[parcel.kind], moderator=moderator, player=player, number=parcel.owner))


def end_question(game: Listed, say: Language) -> Post:
    if game.match is None:
        content = say(
            "Game {number} is damaged. Close it with no result? Its fleets and shots will be "
            "discarded. This can't be undone.",
            number=game.number,
        )
    else:
        question = say("Close it with no result? This can't be undone.")
        content = lines(game_heading(game.match, say), question)
    if game.match and game.match.terms.strict:
        content = lines(content, say("Its tournament will count it as a game with no winner."))
    return _asking(content, say("Close the game"), say, Action.END, game.id)


def void_game_question(match: Match, say: Language) -> Post:
    question = say("Take this game out of the ratings?")
    content = lines(game_heading(match, say), outcome(match, say), question, say(_WORKED_OUT))
    return _asking(content, say("Void the game"), say, Action.VOID_GAME, match.id)


def void_run_question(run: Run, say: Language) -> Post:
    question = plural(
        "Take {player}'s {count} rated game of this season out of the ratings?",
        "Take {player}'s {count} rated games of this season out of the ratings?",
    )
    content = lines(say(question, run.games, player=f"<@{run.user_id}>"), say(_WORKED_OUT))
    numbers = (run.user_id, run.season, run.last)
    return _asking(content, say("Void their games"), say, Action.VOID_PLAYER, *numbers)


def season_question(season: int, say: Language) -> Post:
    content = say(
        "Start season {season}? Everyone's rating starts afresh, and the old leaderboard stays "
        "readable. This can't be undone.",
        season=season,
    )
    return _asking(content, say("Start the season"), say, Action.SEASON, season)


def game_choices(games: Sequence[Listed], typed: str, say: Language) -> list[Choice[int]]:
    """A game whose number was typed comes first, so that Enter picks it."""
    wanted, labels = typed.strip().casefold(), {game.number: _label(game, say) for game in games}
    found = [number for number, label in labels.items() if wanted in label.casefold()]
    found.sort(key=lambda number: str(number) != wanted)
    return [Choice(name=labels[n][:_LONGEST_CHOICE], value=n) for n in found[:MOST_CHOICES]]


def _label(game: Listed, say: Language) -> str:
    if (match := game.match) is None:
        return say("Game {number}, which is damaged", number=game.number)
    if match.open_to_anyone:
        label = phrase("Game {number}: {one} challenges anyone")
    elif match.stage is Stage.OFFERED:
        label = phrase("Game {number}: {one} challenges {another}")
    else:
        label = phrase("Game {number}: {one} vs {another}")
    one, another = (plain_name(player, say) for player in match.players)
    return say(label, number=game.number, one=one, another=another)


def _asking(content: str, yes: str, say: Language, action: Action, *numbers: int) -> Post:
    confirm = button(yes, action, *numbers, style=ButtonStyle.danger)
    return Post(content, [[confirm, button(say("Cancel"), DISMISS)]])
