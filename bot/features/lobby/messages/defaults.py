"""The lobby's part of /server settings."""

from functools import partial

from bot.chat.options import Option, choices
from bot.core.transaction import Transaction
from bot.drawing.rules import SUMMARIES
from bot.features.duel.model import Pace
from bot.features.lobby.messages.options import PACE_CHOICES
from bot.features.lobby.store import defaults, set_default
from bot.features.server.messages.settings import ServerSetting
from bot.language import Language, phrase

_PACES = {
    Pace.BLITZ: phrase("The default pace is **1 minute** a turn."),
    Pace.LIVE: phrase("The default pace is **5 minutes** a turn."),
    Pace.RELAXED: phrase("The default pace is **24 hours** a turn."),
    Pace.SLOW: phrase("The default pace is **3 days** a turn."),
}


def _rules(tx: Transaction, guild_id: int, say: Language) -> str:
    return say("The default rules are `{rules}`.", rules=defaults(tx, guild_id).rules)


def _pace(tx: Transaction, guild_id: int, say: Language) -> str:
    return say(_PACES[defaults(tx, guild_id).pace])


def _threads(tx: Transaction, guild_id: int, say: Language) -> str:
    if defaults(tx, guild_id).threads:
        return say("Each game gets **its own thread**, where I can make one.")
    return say("Games are played **in the channel**, unless they ask for a thread or need one.")


RULES = ServerSetting(
    Option("rules", phrase("The rules of a challenge that names none"), str, choices(SUMMARIES)),
    partial(set_default, "rules"),
    _rules,
)
PACE = ServerSetting(
    Option("pace", phrase("The pace of a challenge that names none"), str, PACE_CHOICES),
    partial(set_default, "pace"),
    _pace,
)
THREADS = ServerSetting(
    Option(
        "threads", phrase("Give each game its own thread, unless its challenge says not?"), bool
    ),
    partial(set_default, "threads"),
    _threads,
)
