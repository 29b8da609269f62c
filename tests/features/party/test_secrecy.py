"""Two deals that give the same answers look the same to everyone but their owners."""

from contextlib import suppress
from random import Random

import pytest

from bot.chat.delivery.kinds import Audience
from bot.chat.failures import explain
from bot.computer import party as computer
from bot.core.owed import Owed
from bot.features.duel.messages import targets
from bot.features.lobby.messages.games import game_list
from bot.features.party import store
from bot.features.party.messages import board, panel
from bot.features.party.service import people, scenes, seats
from bot.features.settings import store as settings
from bot.features.spectators.messages import watch_list
from bot.game.party.engine import PartyGame
from bot.game.party.sea import Sea
from bot.game.refusals import Refusal
from bot.game.ships import placements
from bot.game.squares import mask_of, squares_of
from bot.language import CODES, language
from tests.support.limits import check_post
from tests.support.office import Office

# As long and as full of emoji and markup as a name can be.
NAME = "🚀🚀*_~" + "W" * 27


def twin_of(game, rounds, rng):
    """With the ships of every seat but the first moved about, where that changes no answer."""
    for _ in range(150):
        seat, slot = rng.randrange(1, len(game.fleets)), rng.randrange(2)
        fleets = [list(fleet) for fleet in game.fleets]
        fleets[seat][slot] = rng.choice(placements(fleets[seat][slot].kind, game.sea.size))
        squares = [at for fleet in fleets for ship in fleet for at in ship.squares]
        twin = PartyGame(tuple(map(tuple, fleets)), Sea(len(fleets)))
        with suppress(Refusal):
            for picks in rounds:
                twin = twin.land(picks)
            if twin.sea == game.sea and mask_of(squares).bit_count() == len(squares):
                game = twin
    return game


def everything_shown(game, rounds, hidden_pick, say, plain):
    """To the first seat, a spectator and the channel, while the second seat has picked."""
    office = Office()
    players = [office.actor(n + 1)._replace(name=NAME) for n in range(len(game.fleets))]
    for player in players:
        party, _ = office.do(seats.gather, player, None)
    office.do(seats.start, me := players[0], party.id)

    def show(tx):
        store.save_fleets(tx, party, game)
        for picks in rounds:
            store.add_round(tx, party, picks)
        store.save_pick(tx, party, 1, hidden_pick, 0)
        now, spectator = scenes.find(tx, party.id), office.actor(99)
        for reader in (me, spectator):
            settings.save(tx, reader.id, settings.Preferences(plain_text=plain))
        posts = [
            board.posted(tx, Owed("", party.as_owner, party.channel, (1,), (0,)), Audience(say)),
            *(panel.panel(tx, it, now, say, row) for it in (me, spectator) for row in (-1, 2)),
            game_list(tx, me, say),
            watch_list(tx, spectator, lambda *_: True, say),
        ]
        tx.now += 5
        for square in squares_of(game.sea.size)[::3]:
            try:
                posts.append(targets.fire(tx, office.actor(me.id), str(square), say))
            except Refusal as refusal:
                posts.append(explain(refusal, say, tx.hooks))
        suggested = [each.to_dict() for each in targets.suggest(tx, me, "c", say)]
        return list(map(check_post, posts)), suggested, people.export(tx, me.id)

    return office.do(show)


@pytest.mark.parametrize("count", [3, 4, 5, 8])
async def test_hidden_ships_and_picks_change_nothing_that_is_shown(count):
    rng, compared = Random(count), 0
    for _ in range(8):
        game, rounds = PartyGame.dealt(count, rng), []
        for _ in range(rng.randrange(8)):
            rounds.append({n: computer.pick(game.seen_by(n), n, rng) for n in range(count)})
            game = game.land(rounds[-1])
        twins = (game, twin_of(game, rounds, rng))
        if twins[0] != twins[1]:
            how = (language(rng.choice(CODES)), rng.random() < 0.5)
            picks = [computer.pick(each.seen_by(1), 1, rng) for each in twins]
            one, another = (
                everything_shown(twin, rounds, pick, *how)
                for twin, pick in zip(twins, picks, strict=True)
            )
            assert one == another
            choices = {computer.pick(each.seen_by(0), 0, Random(1)) for each in twins}
            assert len(choices) == 1
            compared += 1
    assert compared >= 6
