"""Why a block, or a game with someone blocked, is turned down. Only the blocker reads these."""

from bot.language import phrase, plural

YOURSELF = phrase("You can't block yourself. To stop all pings, use `/settings`.")
A_BOT = phrase("Bots never challenge anyone, so there's nothing to block.")
TOO_MANY = plural(
    "You have blocked {count} person, which is the limit. Make room with `/unblock`.",
    "You have blocked {count} people, which is the limit. Make room with `/unblock`.",
)
NOT_BLOCKED = phrase("You haven't blocked them. `/unblock` alone lists whom you have.")
YOU_BLOCKED_THEM = phrase("You have blocked that player. To play them, `/unblock` them first.")
