"""Pings, posts and refused calls stay bounded."""

import re
from collections import Counter

from bot.core.time import HOUR
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

# The turn, the board posted anew, its reminder, and that time is up.
_SAME_POSTS, _SAME_PINGS = 6, 4
# For one channel: one a minute, and then some.
_REFUSALS_AN_HOUR = 200


class Bounds(Check):
    def __init__(self, world):
        super().__init__(world)
        self._posts, self._pings, self._refusals = Counter(), Counter(), Counter()
        self._shares = Counter()

    def drawn(self, message, files, cause, *, is_new):
        if not is_new or message.viewer:
            return
        if message.content.startswith("⏪"):
            # A restore starts each turn again.
            self._posts.clear()
            self._pings.clear()
        if cause and cause.action == "daily-share":
            key = (cause.user.id, cause.channel.id, cause.data["custom_id"])
            self._count(self._shares, key, 1 + self._excuses(), "one hunt was shared")
        if cause or not message.controls or message.channel.owner:
            return
        # A message that Discord took but never confirmed is sent again.
        same = (message.channel.id, *message.ids, re.sub(r"<t:.*?>", "", message.content))
        # The same words may be said again in each turn.
        if (about := numbers(message.ids[0])) and (match := self.records.match(about[0])):
            same += (match.moves,)
        self._count(self._posts, same, _SAME_POSTS + self._excuses(), "one message was posted")
        for user_id in message.pings:
            self._count(
                self._pings, (user_id, same), _SAME_PINGS + self._excuses(), "one ping went"
            )

    def _excuses(self):
        return 3 * (self.service.now() - self.world.weather.calm_since < HOUR)

    def refused(self, route, refusal):
        if refusal.status in (401, 403) and route[1] == "channels":
            key = (route[2], self.service.now() // HOUR)
            self._count(self._refusals, key, _REFUSALS_AN_HOUR, "a channel refused in an hour")

    def _count(self, tally, key, most, what):
        tally[key] += 1
        if tally[key] > most:
            self.fail(f"{what} {tally[key]} times: {str(key)[:200]}")
