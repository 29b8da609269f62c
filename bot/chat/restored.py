"""What a channel is told after a restore."""

from bot.chat.delivery.kinds import DELIVERIES, Audience, Delivery
from bot.chat.post import Post, when
from bot.core.owed import Owed
from bot.core.restores import NOTICE
from bot.core.transaction import Transaction
from bot.language import phrase

# Among friends a notice can go only in place of an answer, so a game's own messages say this.
AS_IT_STANDS = phrase(
    "⏪ Whoever hosts me has restored a backup, and this is where the game stands."
)


def _notice(_: Transaction, owed: Owed, audience: Audience) -> Post:
    content = audience.say(
        "⏪ Whoever hosts me has restored a backup, so every game is back where it stood {when}. "
        "Any game, shot or result since then is undone.",
        when=when(owed.subject),
    )
    return Post(content)


RESTORE_NOTICE = DELIVERIES.add(NOTICE, Delivery(_notice))
