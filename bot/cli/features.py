"""The features. Where several add to one hook, such as buttons to a message, this is the order."""

from bot.chat.restored import RESTORE_NOTICE
from bot.core.hooks import Hooks
from cogs.blocks import Blocks
from cogs.cards import Cards
from cogs.daily import Daily
from cogs.duel import Duel
from cogs.friends import Friends
from cogs.guides import Guides
from cogs.lobby import Lobby
from cogs.moderation import Moderation
from cogs.party import Party
from cogs.placing import Placing
from cogs.plans import Plans
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.review import Review
from cogs.server import Server
from cogs.settings import Settings
from cogs.solo import Solo
from cogs.spectators import Spectators
from cogs.tournaments import Tournaments

FEATURES = (
    Placing,
    Duel,
    Solo,
    Plans,
    Review,
    Records,
    Lobby,
    Blocks,
    Cards,
    Spectators,
    Party,
    Daily,
    Tournaments,
    Server,
    Moderation,
    Friends,
    Guides,
    Settings,
    Privacy,
)


def hooks() -> Hooks:
    return Hooks([RESTORE_NOTICE, *(wire for feature in FEATURES for wire in feature.wiring)])
