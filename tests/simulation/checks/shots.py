"""No shot is fired that its player did not ask for."""

import re
from collections import defaultdict

from bot.game.squares import SQUARES, squares_in
from bot.language import CODES, language
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

_FIRES_NOW = ("/fire", "/plan", "shoot", "fire-volley", "plan-begin", "plan-resume")
_CHANGES_A_PLAN = ("/plan", "plan-square", "plan-first", "plan-begin", "plan-clear", "plan-resume")
_PROMISES = {
    language(code)(english)
    for code in CODES
    for english in (
        "It's your turn. Nothing is fired until you tap Start.",
        "Nothing is fired until you tap Start.",
    )
}


class Shots(Check):
    def __init__(self, world):
        super().__init__(world)
        # By user.
        self._planned, self._last_change = defaultdict(set), {}
        # The matches and users that were last told that their plan waits for them.
        self._waiting = set()
        self._checked = {}

    def asked(self, it):
        if it.action in _CHANGES_A_PLAN:
            self._planned[it.user.id] |= _squares(it)
            self._last_change[it.user.id] = it
            self._waiting = {each for each in self._waiting if each[1] != it.user.id}

    def drawn(self, message, files, cause, *, is_new):
        promised = any(promise in message.content for promise in _PROMISES)
        if promised and cause is self._last_change.get(cause.user.id):
            [match_id] = [
                numbers(id_)[0] for id_ in message.ids if id_.startswith("plan-clear")
            ] or [0]
            self.after_step()
            self._waiting.add((match_id, cause.user.id))

    def after_step(self):
        for match_id, moves in self.world.sql("SELECT id, moves FROM matches WHERE moves"):
            if moves > (checked := self._checked.get(match_id, 0)):
                self._checked[match_id] = moves
                self._check(self.records.match(match_id), checked)

    def _check(self, match, checked):
        answers = self.records.game(match).public.answers
        query = "SELECT number, interaction_id FROM moves WHERE match_id = ? AND number > ?"
        for number, asked_by in self.world.sql(query, match.id, checked):
            answer, it = answers[number - 1], self.service.interactions.get(asked_by)
            if (user_id := match.players[answer.shooter].id) is None:
                continue
            fired = set(map(str, answer.squares))
            if it and (it.user.id != user_id or it.action not in _FIRES_NOW):
                self.fail(f"{it.action} by {it.user.id} fired {fired} for {user_id}")
            elif not it and (match.id, user_id) in self._waiting:
                self.fail(f"the plan of {user_id} fired {fired} before Start")
            elif not fired <= (self._planned[user_id] if _is_plan(it) else _squares(it)):
                self.fail(f"{user_id} never asked for {fired}")


def _is_plan(it):
    return it is None or it.action in _CHANGES_A_PLAN


def _squares(it):
    if "options" in it.data:
        return set(re.findall(r"[A-J]\d+", str(it.data["options"])))
    values = numbers(it.data["custom_id"])
    if it.action == "fire-volley":
        return set(map(str, squares_in(values[-1])))
    picked = {"shoot": values[2:], "plan-square": values[1:], "plan-first": values[1:]}
    return {str(SQUARES[each]) for each in picked.get(it.action, ())}
