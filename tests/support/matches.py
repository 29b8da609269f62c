"""A match that needs no database, for tests of what is drawn."""

from random import Random

from bot.chat.delivery.kinds import Audience
from bot.core.hooks import Hooks
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.core.venues import in_server
from bot.features.duel.messages.turns import turn
from bot.features.duel.model import Match, Message, Player, Stage, Terms
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.language import ENGLISH

NO_DATABASE = Transaction(None, 0, Hooks(()), Random())


def playing(rules, *, plain_text=False, names=("🚀" * 32, "*_" * 16)):
    """The default names are the hardest on a message's limits."""
    players = tuple(
        Player(10**18 + n, name, True, True, plain_text) for n, name in enumerate(names)
    )
    where = (in_server(10**18, 10**18), 10**18)
    match = Match(10**12, 1, Terms(rules), players, *where, Stage.PLAYING)
    return match._replace(first=0, coin_tossed=True, started_at=1.0, deadline=2.0)


def turn_post(scene, move):
    """What the channel is told of one move, with nothing added by other features."""
    owed = Owed(Message.TURN, scene.match.as_owner, scene.match.channel, (), (move,))
    return turn(NO_DATABASE, scene, owed, Audience(ENGLISH))


def longest_game(rules, seed=0):
    """Both players fire at every square they may, leaving one square of ship for last."""
    rng = Random(seed)
    game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), 0)
    while game.public.victor is None:
        owner = 1 - game.public.turn
        last = game.fleets[owner][-1].squares[0]
        unfired = sorted(game.public.chart(owner).unfired, key=lambda s: (s == last, rng.random()))
        game = game.fire(unfired[: game.public.shots_due])
    return game
