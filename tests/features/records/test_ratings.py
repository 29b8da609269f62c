"""What one rival can be worth, and what a void changes."""

from random import Random
from statistics import mean

import pytest

from bot.features.duel.model import Terms
from bot.features.duel.service import endings, shots
from bot.features.moderation import service as moderation
from bot.features.privacy import service as privacy
from bot.features.records import formula
from bot.features.records.service import voiding
from bot.features.records.service.history import leaderboard
from bot.features.records.store import ledger
from bot.game.rules import Rules
from tests.support.fleets import at
from tests.support.office import Office

FIVE_SQUARES = at("A1 B2 C3 D4 E5")


class Server(Office):
    def beat(self, winner, loser):
        """The loser resigns after ten shots in all. Returns the match's id."""
        pair = (winner, loser)
        match = self.started(*map(self.actor, pair), Terms(Rules()))
        for square in FIVE_SQUARES:
            for side in (match.first, 1 - match.first):
                self.now += 5
                self.do(shots.fire_typed, self.actor(pair[side]), str(square))
        self.do(endings.resign, self.actor(loser), match.id, True)
        return match.id

    def forget(self, user_id):
        self.do(privacy.forget, self.actor(user_id))

    def void(self, match_id):
        self.do(moderation.void_game, self.actor(99)._replace(manages_server=True), match_id)
        replay = formula.Replay({match_id})
        place = self.do(voiding.replay_some, 1, 1, replay, 0)
        while place:
            place = self.do(voiding.replay_some, 1, 1, replay, place)

    def table(self):
        board = self.do(leaderboard, self.actor(99))
        return {each.player.id: (*each.rating, each.wins, each.losses) for each in board.standings}

    def rating(self, user_id):
        board = self.do(leaderboard, self.actor(99))
        return next(each.rating for each in board.standings if each.player.id == user_id)


@pytest.mark.parametrize("games", [10, 40])
@pytest.mark.parametrize("forgotten_every", [None, 1, 2, 3])
def test_a_run_against_one_account_stays_below_beating_two(games, forgotten_every):
    server = Server()
    for number in range(1, games + 1):
        server.beat(1, 2)
        if forgotten_every and number % forgotten_every == 0:
            server.forget(2)
    assert server.rating(1).points == 1150
    assert server.rating(1).uncertain
    server.beat(3, 4)
    server.beat(3, 5)
    assert list(server.table())[:2] == [3, 1]
    assert server.rating(3).points == 1195


def test_wins_over_a_forgotten_rival_do_not_count_against_an_established_one():
    server = Server()
    for _ in range(10):
        server.beat(1, 2)
    server.forget(2)
    server.beat(3, 4)
    server.beat(1, 3)
    assert server.rating(1).points > 1240


@pytest.mark.parametrize(
    ("share", "low", "high"), [(0.5, 980, 1020), (0.7, 1050, 1100), (0.9, 1110, 1150)]
)
def test_two_friends_who_play_only_each_other_are_told_apart(share, low, high):
    server, rng, seen = Server(), Random(3), []
    for _ in range(3):
        wins = round(share * 100)
        for won in rng.sample([True] * wins + [False] * (100 - wins), 100):
            server.beat(*((1, 2) if won else (2, 1)))
            seen.append(server.rating(1))
    assert low < mean(each.points for each in seen) < high
    assert not seen[-1].uncertain


@pytest.mark.parametrize("seed", range(4))
def test_a_void_leaves_the_ratings_as_if_those_games_had_not_been_played(seed):
    rng, server, clean = Random(seed), Server(), Server()
    pairs = [rng.sample(range(1, 6), 2) for _ in range(25)]
    ids, voided = [server.beat(*pair) for pair in pairs], rng.sample(range(25), 3)
    for number in voided:
        server.void(ids[number])
    for number, pair in enumerate(pairs):
        if number not in voided:
            clean.beat(*pair)
    assert server.table() == {who: pytest.approx(row) for who, row in clean.table().items()}


def test_a_void_leaves_alone_whoever_it_does_not_reach():
    server = Server()
    for pair in ((5, 6), (3, 5), (3, 6), (3, 4), (3, 1)):
        server.beat(*pair)
    thrown = server.beat(1, 2)
    for user_id in (5, 6):
        server.forget(user_id)
    server.beat(4, 3)
    before = server.table()
    server.void(thrown)
    after = server.table()
    assert (after[3], after[4]) == (before[3], before[4])
    assert after[1][2:] == (0, 1)
    assert 2 not in after


def test_a_void_reaches_through_games_with_forgotten_players_and_keeps_the_cap():
    server = Server()
    ids = []
    for _ in range(12):
        ids.append(server.beat(1, 2))
        server.forget(2)
    server.void(ids[0])
    assert (server.rating(1).points, server.table()[1][2]) == (1150, 11)


def test_games_from_before_the_cap_are_replayed_without_it(monkeypatch):
    server, rate = Server(), formula.rate
    with monkeypatch.context() as patch:
        patch.setattr(formula, "rate", lambda winner, loser, _: rate(winner, loser, None))
        ids = [server.beat(1, 2) for _ in range(11)]
    server.sql("UPDATE rated_games SET from_rival = NULL, from_forgotten = NULL")
    server.void(ids[0])
    assert server.rating(1).points == 1472
    server.beat(1, 2)
    assert server.rating(1).points == 1472


def test_a_void_comes_out_the_same_through_a_restart_and_games_that_end_meanwhile(monkeypatch):
    monkeypatch.setattr(voiding, "_GAMES_AT_ONCE", 4)
    rng, server, clean = Random(5), Server(), Server()
    pairs = [rng.sample(range(1, 6), 2) for _ in range(16)]
    thrown = [server.beat(*pair) for pair in pairs[:10]][2]
    server.do(voiding.void, 1, [thrown])
    for later in (pairs[10:13], pairs[13:]):
        replay = formula.Replay(server.do(ledger.leaving, 1)[1])
        place = server.do(voiding.replay_some, 1, 1, replay, 0)
        place = server.do(voiding.replay_some, 1, 1, replay, place)
        for pair in later:
            server.beat(*pair)
    while place:
        place = server.do(voiding.replay_some, 1, 1, replay, place)
    for pair in (*pairs[:2], *pairs[3:]):
        clean.beat(*pair)
    assert server.table() == {who: pytest.approx(row) for who, row in clean.table().items()}
