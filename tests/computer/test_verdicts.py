"""Reads reviews as a player does, and checks each verdict against the numbers beside it."""

import re
from functools import cache
from random import Random

import pytest

from bot.computer.levels import Level
from bot.computer.positions import positions
from bot.computer.review import review
from bot.features.duel.model import Player
from bot.features.review.messages.lessons import odds, question
from bot.features.review.messages.summary import summary
from bot.features.review.model import Study, Subject
from bot.game.dealing import deal
from bot.game.rules import RULE_SETS
from bot.game.squares import BY_NAME
from bot.game.view import Hunt
from bot.language import ENGLISH
from tests.computer.test_review import careless, computer, distance, hunt

GAMES = [
    *((name, "careless", 0) for name in RULE_SETS),
    *((name, "normal", seed) for name in ("classic", "quick", "salvo") for seed in range(3)),
]
every_game = pytest.mark.parametrize("game", GAMES, ids=str)


@cache
def reviewed(name, player, seed):
    rules, rng = RULE_SETS[name], Random(f"{name} {player} {seed}")
    aim = careless(rng) if player == "careless" else computer(Level(player), rng)
    shots = Hunt(rules, hunt(rules, deal(rules, rng), aim))
    return Study(Subject(0, 1, 0), shots, Player(1, "Ann"), None, True, False), review(
        rules, shots.answers
    )


def read(pattern, text):
    found = re.search(pattern, text)
    assert found, text
    return [BY_NAME[each] if each in BY_NAME else int(each) for each in found.groups()]


def listed(opening, text):
    line = next((line for line in text.splitlines() if line.startswith(opening)), "")
    return {BY_NAME[at]: int(n) for at, n in re.findall(r"(\w+) \((\d+)%\)", line)}


def replies(game, picture=None):
    """For each lesson, the reply to every square that its buttons offer."""
    study, findings = reviewed(*game)
    for index in range(len(findings.lessons)):
        offered = [
            BY_NAME[button.label]
            for row in range(study.hunt.rules.size)
            for buttons in question(study, findings, index, row, ENGLISH).rows
            for button in buttons
            if button.label in BY_NAME and not button.disabled
        ]
        yield {at: odds(study, findings, index, at, picture, ENGLISH).content for at in offered}


def the_fault(text):
    return read(r"shot at (\w+) missed\. Its chance of a hit was (\d+)%, and (\w+) had (\d+)", text)


def far_behind(percent, best):
    return best - percent > 7 and best > 1.35 * percent


@every_game
def test_the_fault_and_every_pick_follow_from_the_percentages(game):
    for lesson in replies(game):
        shown = {at: read(r"Your pick, .* at (\d+)%", text)[0] for at, text in lesson.items()}
        for pick, text in lesson.items():
            _, shot, better, best = the_fault(text)
            percent, top = shown[pick], list(listed("Likeliest squares", text).values())
            ticked = "✅" in text
            assert not (ticked and percent <= shot), text
            assert ticked == (percent > shot and not far_behind(percent, best)), text
            assert ("no likelier" in text) == (percent <= shot), text
            near_the_top = percent >= max(top[-1], 0.9 * top[0]) or percent == top[0]
            assert ("among the best" in text) == (ticked and near_the_top), text

            assert shown[better] == best == max(shown.values()) > shot, text
            assert top[0] == max([best, *listed("That volley", text).values()]), text
            impossible = re.search("fired at already|rules forbid|could fit across", text)
            assert shot == 0 if impossible else far_behind(shot, best), text
            assert "💡" in text or best - shot >= 20, text


@pytest.mark.parametrize("picture", [None, b"drawn"])
def test_the_checkerboard_tip_agrees_with_every_square_commended_beside_it(picture):
    texts = (text for game in GAMES for each in replies(game, picture) for text in each.values())
    tips = [text for text in texts if "checkerboard" in text]
    assert tips or not picture
    for text in tips:
        square, _, better, _ = the_fault(text)
        ticked = read(r"Your pick, (\w+)", text) if "✅" in text else []
        commended = [better, *ticked, *listed("Likeliest squares", text)]
        assert all(distance(square, at) % 2 for at in commended), text


@every_game
def test_the_opening_follows_from_its_numbers(game):
    text = summary(*reviewed(*game), ENGLISH).content
    [score], [hits] = read(r"Aim score: (\d+)", text), read(r"(\d+) of \d+ shots hit", text)
    [usual] = read(r"give about (\d+) hit", text)
    assert ("sharp" if score >= 88 else "decent" if score >= 65 else "room to improve") in text
    assert ("on your side" in text) == (hits - usual >= 3), text
    assert ("against you" in text) == (usual - hits >= 3), text
    if "Best shot" in text:
        percent, best = read(r"chance was (\d+)%, and no square had more than (\d+)%", text)
        assert best >= percent >= 0.9 * best


@pytest.mark.parametrize("game", [game for game in GAMES if game[1:] == ("normal", 0)], ids=str)
def test_the_opening_is_reckoned_from_the_odds_that_lessons_show(game):
    study, findings = reviewed(*game)
    moves, text = (
        list(positions(study.hunt.rules, study.hunt.answers)),
        summary(study, findings, ENGLISH).content,
    )
    assert all(each.percents == moves[each.shot.move].percents for each in findings.lessons)
    taken = on_offer = 0
    for move in moves:
        for square, best in zip(move.answer.squares, sorted(move.percents)[::-1], strict=False):
            taken, on_offer = taken + move.percents[square], on_offer + best
    assert f"Aim score: {100 * taken // on_offer} out" in text
    assert f"give about {round(taken / 100)} hits" in text
    if findings.best:
        square, percent, best = read(r"Best shot: (\w+) .* was (\d+)%.* than (\d+)%", text)
        board = moves[findings.best.shot.move].percents
        assert (percent, best) == (board[square], max(board))
        assert sum(each > percent for each in board) < 3
