"""Matches and games for tests of what is drawn."""

from contextlib import contextmanager
from functools import cache
from random import Random

from bot.chat.delivery.kinds import Audience
from bot.core.hooks import Hooks
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.core.venues import in_server
from bot.features.duel.messages.turns import turn
from bot.features.duel.model import Match, Message, Player, Stage, Terms
from bot.features.duel.service.scenes import find
from bot.features.duel.store import plays
from bot.features.duel.store.codec import encode_move
from bot.features.settings.store import Preferences, save
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.language import ENGLISH
from tests.support.office import Office

_NO_DATABASE = Transaction(None, 0, Hooks(()), Random())
# The hardest on a message's limits.
_HARD_NAMES = ("🚀" * 32, "*_" * 16)
_office = cache(Office)


def playing(rules):
    """It needs no database."""
    players = tuple(Player(10**18 + n, name, True) for n, name in enumerate(_HARD_NAMES))
    where = (in_server(10**18, 10**18), 10**18)
    match = Match(10**12, 1, Terms(rules), players, *where, Stage.PLAYING)
    return match._replace(first=0, coin_tossed=True, started_at=1.0, deadline=2.0)


@contextmanager
def on_record(game, *, plain_text):
    """A transaction in which that game is under way, its match, and its players."""
    office, answers = _office(), game.public.answers
    office.sql("SAVEPOINT drawing")
    people = [
        office.actor(10**18 + n, 10**18, 10**18)._replace(name=name)
        for n, name in enumerate(_HARD_NAMES)
    ]
    match = office.started(*people, Terms(game.public.rules))
    for side, person in enumerate(people):
        office.do(plays.save_fleet, match, side, game.fleets[side])
        office.do(save, person.id, Preferences(plain_text=plain_text))
    moves = [(match.id, n, encode_move(it.squares)) for n, it in enumerate(answers, start=1)]
    office.db.executemany("INSERT INTO moves VALUES (?, ?, ?, NULL)", moves)
    office.sql("UPDATE matches SET first = ?, moves = ?", game.public.first, len(answers))
    tx = Transaction(office.db, office.now, office.hooks, office.rng)
    try:
        yield tx, find(tx, match.id), people
    finally:
        office.sql("ROLLBACK TO drawing")


def turn_post(scene, move, tx=_NO_DATABASE):
    """What the channel is told of one move."""
    owed = Owed(Message.TURN, scene.match.as_owner, scene.match.channel, (), (move,))
    return turn(tx, scene, owed, Audience(ENGLISH, scene.match.channel_id))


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
