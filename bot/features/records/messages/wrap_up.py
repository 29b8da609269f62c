"""What the records add to the last message of a game."""

from collections.abc import Iterator

from bot.chat.delivery.kinds import Audience
from bot.chat.post import Extra
from bot.core.transaction import Transaction
from bot.drawing.text import small
from bot.features.duel.messages.words import name
from bot.features.duel.model import Match, Scene
from bot.features.records.formula import MOST_POINTS_FROM_A_RIVAL
from bot.features.records.messages.history import LEVELS, look_back_buttons
from bot.features.records.messages.stats import UNCERTAIN, points
from bot.features.records.service.history import score_after
from bot.features.records.store import ledger
from bot.language import Language, plural

_CAPPED = plural(
    "This win counted for less, since one rival is worth at most {count} point a season.",
    "This win counted for less, since one rival is worth at most {count} points a season.",
)


def score_and_ratings(tx: Transaction, scene: Scene, audience: Audience) -> Extra:
    match, say = scene.match, audience.say
    buttons = look_back_buttons(tx, match, say) if match.moves else []
    return Extra([_score(tx, match, say), *_ratings(tx, match, say)], buttons)


def _score(tx: Transaction, match: Match, say: Language) -> str | None:
    if (so_far := score_after(tx, match)) is None:
        return None
    one, another = (name(player, say) for player in match.players)
    score = f"{one} {so_far[0]}, {another} {so_far[1]}"
    if level := match.terms.level:
        return say("Score so far on {level}: {score}", level=say(LEVELS[level]), score=score)
    return say("Score so far: {score}", score=score)


def _ratings(tx: Transaction, match: Match, say: Language) -> Iterator[str]:
    if changes := ledger.changes(tx, match):
        for player, (_, old, new) in zip(match.players, changes, strict=True):
            yield say(
                "{name}'s rating: {points} ({change:+})",
                name=name(player, say),
                points=points(new),
                change=new.points - old.points,
            )
        if any(each.after.uncertain for each in changes):
            yield small(say(UNCERTAIN))
        if (rated := ledger.game(tx, match.id)) and rated.lead and sum(rated.lead) > 0:
            yield small(say(_CAPPED, MOST_POINTS_FROM_A_RIVAL))
    elif ledger.is_voided(tx, match.id):
        yield small(say("A moderator took this game out of the ratings."))
    elif match.solo:
        yield small(say("This game was against the computer, so it is unrated."))
    elif match.venue.among_friends:
        yield small(say("Only games in a server that I'm in are rated."))
    elif match.winner is None:
        yield small(say("This game had no winner, so it is unrated."))
    else:
        yield small(say("This game ended early, so it is unrated."))
