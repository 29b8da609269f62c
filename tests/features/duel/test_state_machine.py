"""Any use case, by anyone, in any order. Seeded, so a failure repeats."""

from collections import Counter
from random import Random

import pytest

from bot.chat.failures import explain
from bot.core.time import DAY
from bot.features.duel.model import ANYONE, Ending, Pace, Player, Stage, Terms
from bot.features.duel.service import endings, scenes, shots
from bot.features.lobby import service as challenges
from bot.features.lobby.refusals import NeedsThread
from bot.features.placing import service as placing
from bot.game.refusals import Refusal
from bot.game.rules import RULE_SETS
from bot.language import ENGLISH
from tests.support.fleets import TYPED, random_shots, ship_squares
from tests.support.office import Office

USERS = (1, 2, 3)


class Machine(Office):
    def __init__(self, seed):
        super().__init__()
        self.choose = Random(seed)
        self.before = {}

    def step(self):
        pick = self.choose
        recent = self.sql("SELECT id FROM matches ORDER BY ending IS NULL DESC, id DESC LIMIT 3")
        match = self.do(scenes.find, pick.choice(recent)[0]) if recent else None
        who = self.actor(pick.choice(USERS), match.channel_id if match else 1)
        steps = {self.challenge: 3, self.accept: 6, self.place: 8, self.fire: 40}
        steps |= {self.turn_down: 1, self.give_up: 0.5, self.claim: 2, self.idle: 2}
        [step] = pick.choices(list(steps), list(steps.values())) if match else [self.challenge]
        try:
            step(who, match)
        except Refusal as refusal:
            assert explain(refusal, ENGLISH, self.hooks).content  # noqa: PT017

    def challenge(self, who, match):
        pick = self.choose
        if match and match.started_at and match.ending and pick.random() < 0.5:
            self.with_room(challenges.rematch, who._replace(threads_allowed=True), match.id)
            return
        opponent = pick.choice([ANYONE, *(Player(user, f"Player{user}") for user in USERS)])
        terms = Terms(pick.choice(list(RULE_SETS.values())), pick.choice(list(Pace)))
        who = who._replace(threads_allowed=pick.random() < 0.5)
        self.do(challenges.challenge, who, challenges.Offer(opponent, terms), None)

    def accept(self, who, match):
        self.with_room(challenges.accept, who, challenges.Shown.of(match))

    def with_room(self, case, who, subject):
        try:
            self.do(case, who, subject, None)
        except NeedsThread as need:
            self.do(case, who, subject, 100 + need.match.id)

    def turn_down(self, who, match):
        self.do(self.choose.choice((challenges.decline, challenges.withdraw)), who, match.id)

    def place(self, who, match):
        panel = self.do(placing.type_fleet, who, TYPED[match.rules.fleet], match.id).panel
        self.do(placing.ready, who, match.id, panel.draft.revision - (self.choose.random() < 0.1))

    def fire(self, who, match):
        view = self.do(shots.aim, who, match.id, None).view
        unfired = view.chart(1 - view.turn).unfired
        sure = [square for square in ship_squares(match.rules) if square in unfired]
        squares = list(dict.fromkeys(sure + random_shots(view, self.choose)))[: view.shots_due]
        self.do(shots.fire_typed, who, " ".join(map(str, squares)))

    def give_up(self, who, match):
        if self.choose.random() < 0.2:
            self.do(endings.close_channel, match.channel_id)
        else:
            self.do(endings.resign, who, match.id, True)

    def claim(self, who, match):
        self.do(self.choose.choice((endings.claim, endings.keep_waiting)), who, match.id)

    def idle(self, *_):
        self.wait(self.choose.choice((10, 10, 250, 400, DAY, 20 * DAY)))

    def check(self):
        seats = Counter()
        self.deliver()
        assert not self.sql("SELECT fault FROM outbox WHERE fault NOTNULL")
        for (match_id,) in self.sql(
            "SELECT id FROM matches ORDER BY ending IS NULL DESC, id DESC LIMIT 8"
        ):
            match, view = scene = self.do(scenes.public_scene, match_id)
            was = self.before.get(match_id, scene)
            assert view.answers[: len(was.view.answers)] == was.view.answers, "history changed"
            assert list(Stage).index(match.stage) >= list(Stage).index(was.match.stage)
            assert not was.match.ending or scene == was, "an ended game changed"
            timers = self.sql("SELECT fault FROM timers WHERE owner = ?", match_id)
            assert timers == ([] if match.ending else [(None,)]), "a game could hang"
            assert (match.ending is Ending.SUNK) == (view.victor is not None)
            won = match.ending in (Ending.SUNK, Ending.RESIGNED, Ending.TIMED_OUT)
            assert (match.winner is not None) == won
            assert match.ending or view.fleets == (None, None), "a live fleet is public"
            if match.stage in (Stage.PLACING, Stage.PLAYING):
                seats.update((player.id, match.channel_id) for player in match.players)
            self.before[match_id] = scene
        assert max(seats.values(), default=0) <= 1, "two games in one channel"


@pytest.mark.parametrize("seed", range(3))
async def test_no_sequence_of_requests_breaks_a_game(seed):
    machine = Machine(seed)
    for _ in range(2500):
        machine.step()
        machine.check()
    endings_seen = {ending for (ending,) in machine.sql("SELECT ending FROM matches")}
    assert Ending.SUNK in endings_seen
    assert len(endings_seen) >= 6
