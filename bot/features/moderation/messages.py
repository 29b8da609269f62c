"""What a moderator is asked, and what the channel is then told."""

from collections.abc import Callable
from enum import StrEnum

from bot.chat.controls import confirm_button, question
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.owed import Owed
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.drawing.text import lines
from bot.features.duel.messages.endings import CLOSING_NOTES
from bot.features.duel.messages.words import game_heading, mention, outcome, plain_name
from bot.features.duel.model import Match, Player, Stage
from bot.features.moderation.refusals import WHICH_GAME
from bot.features.moderation.service import Listed, Message, Run, closable
from bot.language import Language, phrase, plural


class Action(StrEnum):
    END = "server-end"
    VOID_GAME = "server-void-game"
    VOID_PLAYER = "server-void-player"
    SEASON = "server-season"


# The question of whether to end another feature's game in the moderator's channel, if it has one.
ENDABLE_HERE: Hook[Callable[[Transaction, Actor, Language], Post | None]] = Hook()

_WORKED_OUT = phrase("The ratings will be worked out again. This can't be undone.")
_NEWS: dict[str, str] = {
    Message.CLOSED: phrase("🛡️ {moderator} closed game {number} with no result."),
    Message.VOIDED_GAME: phrase("🛡️ {moderator} took game {number} out of the ratings."),
    Message.VOIDED_PLAYER: phrase(
        "🛡️ {moderator} took {player}'s games out of this season's ratings."
    ),
    Message.NEW_SEASON: phrase(
        "🛡️ {moderator} started season {number}, with a new leaderboard. "
        "Earlier ones are under `/leaderboard season`."
    ),
}


def news(_: Transaction, owed: Owed, audience: Audience) -> Post:
    say = audience.say
    moderator, player = (mention(Player(id_, ""), say) for id_ in (owed.subject, owed.owner.id))
    return Post(say(_NEWS[owed.kind], moderator=moderator, player=player, number=owed.owner.id))


def end_question(tx: Transaction, actor: Actor, number: int | None, say: Language) -> Post:
    if number is None:
        for asked_here in filter(None, (it(tx, actor, say) for it in tx.hooks.each(ENDABLE_HERE))):
            return asked_here
        raise Refused(WHICH_GAME)
    game = closable(tx, actor, number)
    if game.match is None:
        content = say(
            "Game {number} is damaged. Close it with no result? Its fleets and shots will be "
            "discarded. This can't be undone.",
            number=game.number,
        )
    else:
        asked = say("Close it with no result? This can't be undone.")
        notes = (note(tx, game.match, say) for note in tx.hooks.each(CLOSING_NOTES))
        content = lines(game_heading(game.match, say), asked, *notes)
    return question(
        content, confirm_button(say("Close the game"), Action.END, game.id), no=say("Cancel")
    )


def void_game_question(match: Match, say: Language) -> Post:
    asked = say("Take this game out of the ratings?")
    content = lines(game_heading(match, say), outcome(match, say), asked, say(_WORKED_OUT))
    return question(
        content, confirm_button(say("Void the game"), Action.VOID_GAME, match.id), no=say("Cancel")
    )


def void_run_question(run: Run, say: Language) -> Post:
    asked = plural(
        "Take {player}'s {count} rated game of this season out of the ratings?",
        "Take {player}'s {count} rated games of this season out of the ratings?",
    )
    content = lines(say(asked, run.games, player=f"<@{run.user_id}>"), say(_WORKED_OUT))
    numbers = (run.user_id, run.season, run.last)
    return question(
        content,
        confirm_button(say("Void their games"), Action.VOID_PLAYER, *numbers),
        no=say("Cancel"),
    )


def season_question(season: int, say: Language) -> Post:
    content = say(
        "Start season {season}? Everyone's rating starts afresh, and the old leaderboard stays "
        "readable. This can't be undone.",
        season=season,
    )
    return question(
        content, confirm_button(say("Start the season"), Action.SEASON, season), no=say("Cancel")
    )


def label_of(game: Listed, say: Language) -> str:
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
