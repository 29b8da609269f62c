"""What reviews add to /stats."""

from statistics import fmean

from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.drawing.text import small
from bot.features.duel.model import Player
from bot.features.review.messages.summary import AIM_SCORE_KEY
from bot.features.review.service.trend import trend_of
from bot.language import Language, plural

_GAMES_FOR_A_DIRECTION = 4
# One game's score swings by about this much, so a smaller change is no news.
_NOTABLE_CHANGE = 5


def aim_lines(tx: Transaction, actor: Actor, player: Player, say: Language) -> list[str]:
    scores, unjudged = trend_of(tx, actor, player)
    waiting = plural(
        "{count} game is still to be judged for its aim score.",
        "{count} games are still to be judged for their aim scores.",
    )
    pending = [small(say(waiting, len(unjudged)))] if unjudged else []
    if not scores:
        return pending
    average = plural(
        "Aim score: {score} over {count} recent game",
        "Aim score: {score} over {count} recent games",
    )
    return [
        say(average, len(scores), score=round(fmean(scores))),
        *([_direction(scores, say)] if len(scores) > 1 else []),
        small(say(AIM_SCORE_KEY)),
        *pending,
    ]


def _direction(scores: list[int], say: Language) -> str:
    """The newer half against the older."""
    listed, half = " ".join(map(str, scores)), len(scores) // 2
    if len(scores) < _GAMES_FOR_A_DIRECTION:
        return say("Oldest first: {scores}", scores=listed)
    change = fmean(scores[-half:]) - fmean(scores[:half])
    if change >= _NOTABLE_CHANGE:
        return say("📈 Rising, oldest first: {scores}", scores=listed)
    if change <= -_NOTABLE_CHANGE:
        return say("📉 Falling, oldest first: {scores}", scores=listed)
    return say("Steady, oldest first: {scores}", scores=listed)
