"""A match that needs no database, for tests of what is drawn."""

from random import Random

from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.match import Match, Player, Stage, Terms


def playing(rules, *, plain_text=False, names=("🚀" * 32, "*_" * 16)):
    """The default names are the hardest on a message's limits."""
    players = tuple(
        Player(10**18 + n, name, True, True, plain_text) for n, name in enumerate(names)
    )
    return Match(
        id=10**12,
        number=1,
        terms=Terms(rules),
        players=players,
        guild_id=10**18,
        channel_id=10**18,
        card_channel_id=10**18,
        card_id=None,
        stage=Stage.PLAYING,
        first=0,
        coin_tossed=True,
        winner=None,
        ending=None,
        moves=0,
        told=True,
        started_at=1.0,
        ended_at=None,
        deadline=2.0,
        alarm=None,
        alarm_at=None,
    )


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
