"""Games against the computer. /challenge starts them."""

from bot.chat.cog import FeatureCog
from bot.core.jobs import JOBS
from bot.features.duel.hooks import ON_TURN
from bot.features.lobby.hooks import ON_ACCEPT
from bot.features.solo import service


class Solo(FeatureCog):
    wiring = (
        ON_ACCEPT.add(service.hide_fleet),
        ON_TURN.add(service.owe_move),
        JOBS.add(service.COMPUTER_MOVE, service.make_move),
    )
