"""Seeded tournaments whose players drop out, while the bot is killed at random."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest

from bot.chat.delivery.kinds import Archive, Edit, NewThread
from bot.core import uptime
from bot.core.owed import Via
from bot.features.duel.model import Pace
from bot.features.duel.service import endings, scenes, shots
from bot.features.placing import service as placing
from bot.features.privacy import service as privacy
from bot.features.tournaments.model import Format, Setup
from bot.features.tournaments.service import entries
from bot.game.refusals import Refusal
from bot.game.rules import RULE_SETS
from tests.support.fleets import TYPED, ship_squares
from tests.support.limits import check_post
from tests.support.office import Office

QUICK = RULE_SETS["quick"]
CHANNEL, TICK = 1, 20


class Killed(Exception):
    pass


class Night(Office):
    def __init__(self, format_, players, seed):
        super().__init__()
        self.luck, self.kills = Random(seed), 0
        self.users = list(range(101, 101 + players))
        self.absent, self.posted = set(), set()
        self.do(uptime.beat, TICK, interrupted=False)
        host = self.actor(100)._replace(threads_allowed=True)
        self.do(entries.create, host, Setup(format_, QUICK, Pace.BLITZ, 5), None)
        [(self.id,)] = self.sql("SELECT id FROM tournaments")
        for user in self.users:
            self.do(entries.join, self.actor(user), self.id)
        self.do(entries.start, host, self.id, False)

    def risk(self, case, *arguments, **options):
        """A kill may come before the commit, and the bot may then be away for a while."""

        def work(tx):
            result = case(tx, *arguments, **options)
            if self.luck.random() < 0.04:
                raise Killed
            return result

        with suppress(Refusal):
            try:
                return self.do(work)
            except Killed:
                self.kills += 1
                self.now += self.luck.choice((0, 0, 5, 3_600))
                self.do(uptime.beat, TICK, interrupted=True)
        return None

    def send(self):
        for owed, drawn in self.deliver(self.risk):
            message = drawn.post if isinstance(drawn, Edit) else drawn
            if message and not isinstance(message, NewThread | Archive):
                check_post(message)
            if owed.to.via is not Via.EDIT:
                self.posted.add((owed.to.address, owed.kind, owed.ids[0]))

    def play(self, match_id):
        match = self.do(scenes.find, match_id)
        for user in set(match.user_ids) - self.absent:
            who = self.actor(user, match.channel_id)
            if not match.started_at:
                self.risk(placing.type_fleet, who, TYPED["quick"], match.id)
                [(revision,)] = self.sql(
                    "SELECT max(revision) FROM drafts WHERE match_id = ? AND side = ?",
                    match.id,
                    match.seat_of(user),
                )
                if revision:
                    self.risk(placing.ready, who, match.id, revision)
                continue
            for _ in range(self.luck.choice((4, 9))):
                view = self.do(scenes.public_scene, match.id).view
                left = [at for at in ship_squares(QUICK) if at in view.chart(1 - view.turn).unfired]
                if left:
                    self.risk(shots.fire_typed, who, str(left[0]))
            self.risk(shots.fire_typed, who, "G7")

    def drop_out(self):
        user = self.luck.choice(self.users)
        who, how = self.actor(user), self.luck.randrange(4)
        if how == 0:
            self.absent.add(user)
        elif how == 1:
            self.risk(entries.leave, who, self.id, True)
        elif how == 2:
            self.risk(privacy.forget, who)
        elif seats := self.sql("SELECT match_id FROM seats WHERE user_id = ? AND open", user):
            self.risk(endings.resign, who, seats[0][0], True)

    def run(self):
        for _ in range(400):
            self.send()
            open_seats = self.sql("SELECT user_id FROM seats WHERE open")
            assert len(open_seats) == len(set(open_seats)), "someone is in two games at once"
            for (match_id,) in self.sql("SELECT id FROM matches WHERE ending IS NULL"):
                self.play(match_id)
            for _ in range(1 + len(self.users) // 12):
                if self.luck.random() < 0.3:
                    self.drop_out()
            self.wait(TICK)
            self.do(uptime.beat, TICK, interrupted=False)
            if self.sql("SELECT 1 FROM tournaments WHERE stage = 'finished'"):
                for _ in range(3):
                    self.send()
                return self.sql("SELECT champion FROM tournaments")[0][0]
        raise AssertionError("it stalled")

    def who_played(self):
        """A game whose players were both forgotten is gone, so only its pairing can tell."""
        pairs = self.sql(
            """SELECT one, another FROM pairings LEFT JOIN matches m ON m.id = match_id
               WHERE m.ending = 'sunk' OR (m.ending IS NULL AND played)
               OR (SELECT min(shots) FROM results WHERE results.match_id = m.id)"""
        )
        return {number for pair in pairs for number in pair}

    def check_games(self):
        """Each pairing had one game at most, and took its result from it."""
        assert not self.sql("SELECT 1 FROM timers WHERE fault NOTNULL")
        assert not self.sql("SELECT 1 FROM outbox")
        assert not self.sql("SELECT id FROM matches EXCEPT SELECT match_id FROM pairings")
        for one, another, winner, side in self.sql(
            """SELECT one, another, p.winner, m.winner FROM pairings p
               JOIN matches m ON m.id = match_id WHERE decided AND m.winner NOTNULL"""
        ):
            assert winner == (one, another)[side]
        in_channel = [kind for address, kind, _ in self.posted if address == CHANNEL]
        assert set(in_channel) <= {
            f"tournament-{k}" for k in ("card", "update", "thread", "result")
        }
        assert in_channel.count("tournament-card") == in_channel.count("tournament-result") == 1


SIZES = [3, 4, 5, 6, 7, 8, 9, 12, 17, 33, 64]


@pytest.mark.parametrize("players", SIZES)
async def test_a_knockout_ends_with_the_one_who_never_lost(players):
    night = Night(Format.KNOCKOUT, players, seed=players)
    champion = night.run()
    night.check_games()
    pairings = night.sql("SELECT round, one, another, winner FROM pairings ORDER BY round")
    assert len(pairings) == 2 ** (players - 1).bit_length() - 1
    standing = set(range(1, players + 1))
    for round_ in sorted({each[0] for each in pairings}):
        games = [each[1:] for each in pairings if each[0] == round_]
        assert sorted(n for game in games for n in game[:2] if n) == sorted(standing)
        assert all(winner in (one, another, None) for one, another, winner in games)
        standing = {winner for _, _, winner in games if winner}
    assert champion == next(iter(standing & night.who_played()), None)
    assert night.kills


@pytest.mark.parametrize("players", SIZES)
async def test_an_arena_ends_with_the_best_record(players):
    night = Night(Format.ARENA, players, seed=players)
    champion = night.run()
    night.check_games()
    scores = defaultdict(lambda: [0, 0, 0])
    for one, another, winner, *hits in night.sql(
        "SELECT one, another, winner, ones_hits, anothers_hits FROM pairings WHERE winner NOTNULL"
    ):
        for number, own_hits in zip((one, another), hits, strict=True):
            scores[number][0] += number == winner
            scores[number][1] -= number != winner
            scores[number][2] += own_hits
    contenders = [number for number in night.who_played() if scores[number][0]]
    assert champion == max(contenders, key=lambda number: (scores[number], -number), default=None)
    assert len(night.sql("SELECT 1 FROM pairings")) >= players // 2
