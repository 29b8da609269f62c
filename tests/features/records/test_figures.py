"""The figures, worked out again from nothing but the stored fleets and moves."""

import json
from collections import Counter, defaultdict
from itertools import groupby
from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.features.duel.model import Player, Terms
from bot.features.duel.service import endings, shots
from bot.features.duel.service.scenes import public_scene
from bot.features.privacy import service as privacy
from bot.features.records.service import history as records
from bot.features.records.store import totals
from bot.game.rules import RULE_SETS
from tests.support.fleets import random_shots
from tests.support.office import Office

USERS, GUILDS = (1, 2, 3), (10, 20)


def play(office, rng):
    guild, rules = rng.choice(GUILDS), RULE_SETS[rng.choice(("classic", "keep-firing"))]
    users = rng.sample(USERS, 2)

    def player(side):
        return office.actor(users[side], guild, guild)

    match = office.started(player(0), player(1), Terms(rules))
    scene = office.do(public_scene, match.id)
    for _ in range(rng.choice((3, 30, 300))):
        [square] = random_shots(scene.view, rng)
        office.do(shots.fire_typed, player(scene.view.turn), str(square))
        scene = office.do(public_scene, match.id)
        if scene.match.ending:
            break
    else:
        if rng.random() < 0.2:
            office.do(endings.close_channel, guild)
        else:
            office.do(endings.resign, player(rng.randrange(2)), match.id, True)
    office.now += 1


def squares_of(fleet):
    for first, last in (ship.split("-") for ship in fleet.split()):
        for row in range(ord(first[0]), ord(last[0]) + 1):
            yield from (f"{chr(row)}{n}" for n in range(int(first[1:]), int(last[1:]) + 1))


def recount(office):
    """Each (server, player)'s games as (won, shots, hits, rules, rival), and their rating."""
    games, model = defaultdict(list), PlackettLuce()
    ratings, net = defaultdict(model.rating), defaultdict(float)
    query = "SELECT id, guild_id, rules, first, winner FROM matches ORDER BY ended_at"
    for match_id, guild, rules, turn, winner in office.sql(query):
        seats = office.sql("SELECT user_id, fleet FROM seats WHERE match_id = ?", match_id)
        again, fired, hits = json.loads(rules)["fire_again"], [0, 0], [0, 0]
        for (square,) in office.sql("SELECT squares FROM moves WHERE match_id = ?", match_id):
            hit = square in squares_of(seats[1 - turn][1])
            fired[turn] += 1
            hits[turn] += hit
            turn = turn if hit and again else 1 - turn  # noqa: PLW2901
        for side in (0, 1):
            won = None if winner is None else winner == side
            games[guild, seats[side][0]].append(
                (won, fired[side], hits[side], again, seats[1 - side][0])
            )
        if winner is not None and sum(fired) >= 10:
            best, worst = (guild, seats[winner][0]), (guild, seats[1 - winner][0])
            old = {who: (ratings[who].mu, ratings[who].sigma) for who in (best, worst)}
            [won], [lost] = model.rate([[model.rating(*each)] for each in old.values()])
            left = 3.75 - net[best, worst]
            share = min(1, left / 3.75, left / (won.mu - old[best][0]))
            for who, rival, new in ((best, worst, won), (worst, best, lost)):
                mu, sigma = old[who]
                gain = share * (new.mu - mu)
                ratings[who] = model.rating(mu + gain, sigma + share * (new.sigma - sigma))
                net[who, rival] += gain
    return games, ratings


@pytest.mark.parametrize("added_up_every", [7, 1_000])
def test_every_figure_follows_from_the_stored_games(monkeypatch, added_up_every):
    monkeypatch.setattr(totals, "_EVERY", added_up_every)
    office, rng = Office(), Random(17)
    for _ in range(60):
        play(office, rng)
    games, ratings = recount(office)

    for (guild, user), played in games.items():
        asker = office.actor(user, guild, guild)
        stats, (_, rating, _, _) = office.do(records.career, asker, Player(user, ""))
        decided = [game[0] for game in played if game[0] is not None]
        runs = [(won, len(list(run))) for won, run in groupby(decided)]
        assert stats[:3] == (len(played), decided.count(True), decided.count(False))
        assert stats.streak == (runs[-1][1] if runs[-1][0] else -runs[-1][1])
        assert stats.best_streak == max(length for won, length in runs if won)
        assert (stats.shots, stats.hits) == tuple(sum(game[n] for game in played) for n in (1, 2))
        assert stats.fewest_shots_to_win == min((g[1] for g in played if g[2] == 17), default=None)
        assert stats.favourite_rules[1] == max(Counter(game[3] for game in played).values())
        assert rating == pytest.approx((ratings[guild, user].mu, ratings[guild, user].sigma))
        rival = user % 3 + 1
        mine, theirs = office.do(records.rivalry, asker, Player(user, ""), Player(rival, ""))
        assert mine.wins == theirs.losses == sum(g[0] is True and g[4] == rival for g in played)

    for guild in GUILDS:
        board = office.do(records.leaderboard, office.actor(1, guild, guild))
        order = sorted(USERS, key=lambda u: -ratings[guild, u].mu)
        assert [standing.player.id for standing in board.standings] == order


def test_totals_keep_nothing_of_someone_who_is_forgotten(monkeypatch):
    monkeypatch.setattr(totals, "_EVERY", 2)
    office, rng = Office(), Random(3)
    for _ in range(12):
        play(office, rng)
    theirs = "SELECT 1 FROM totals WHERE 1 IN (user_id, rival_id)"
    before = office.do(records.career, office.actor(2, 10, 10), Player(2, ""))
    assert office.sql(theirs)
    office.do(privacy.forget, office.actor(1))
    assert not office.sql(theirs)
    assert office.do(records.career, office.actor(2, 10, 10), Player(2, "")) == before
