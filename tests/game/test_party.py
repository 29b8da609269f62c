"""The party's engine, against a plain reading of its rules."""

from random import Random

import pytest

from bot.computer import party as computer
from bot.game.party.engine import PartyGame
from bot.game.refusals import Refusal
from bot.game.squares import SQUARES

SEATS = range(3, 9)


def on_paper(fleets, rounds):
    """Points and whether it is over, with none of the engine's code."""
    ships = [{str(at) for ship in fleet for at in ship.squares} for fleet in fleets]
    points, fired = [0] * len(fleets), set()
    for picks in rounds:
        called = [str(square) for square in picks.values()]
        for seat, square in picks.items():
            if any(str(square) in each for each in ships):
                points[seat] += 2 if called.count(str(square)) == 1 else 1
        fired.update(called)
    afloat = [seat for seat, each in enumerate(ships) if each - fired]
    if len(afloat) == 1:
        points[afloat[0]] += 3
    return tuple(points), len(afloat) <= 1


def played(seats, rng):
    """Each position, with the picks so far. Some rounds are missed."""
    game, rounds = PartyGame.dealt(seats, rng), []
    while not game.sea.is_over:
        there = [seat for seat in range(seats) if rng.random() < 0.9]
        rounds.append({seat: computer.pick(game.seen_by(seat), seat, rng) for seat in there})
        yield (game := game.land(rounds[-1])), rounds


@pytest.mark.parametrize("seats", SEATS)
def test_points_endings_and_wrecks_are_true_after_every_round(seats):
    rng = Random(seats)
    for _ in range(40):
        for game, rounds in played(seats, rng):
            assert (game.sea.points, game.sea.is_over) == on_paper(game.fleets, rounds)
            ships = [(seat, ship) for seat, fleet in enumerate(game.fleets) for ship in fleet]
            sunk = [(seat, it) for seat, it in ships if set(it.squares) <= set(game.sea.fired)]
            told = [sinking for each in game.sea.rounds for sinking in each.sinkings]
            assert sorted(told) == sorted((seat, ship.kind) for seat, ship in sunk)
            assert game.sea.wrecks <= {at for _, ship in sunk for at in ship.squares}


@pytest.mark.parametrize("seats", SEATS)
def test_everyone_gets_a_cruiser_and_a_destroyer_that_overlap_nothing(seats):
    fleets, sea = PartyGame.dealt(seats, Random(seats))
    squares = [at for fleet in fleets for ship in fleet for at in ship.squares]
    assert [[len(ship.squares) for ship in fleet] for fleet in fleets] == [[3, 2]] * seats
    assert len(set(squares)) == 5 * seats
    assert sea.size == (7 if seats <= 4 else 10)
    assert set(squares) <= set(sea.unfired)


def test_only_a_fired_square_or_ones_own_ship_is_refused():
    game, _ = list(played(4, Random(1)))[4]
    own, refused = game.seen_by(0).ships_of(0), set()
    for square in SQUARES:
        try:
            game.land({0: square})
        except Refusal:
            refused.add(square)
    assert set(SQUARES) - refused == set(game.sea.unfired) - own
