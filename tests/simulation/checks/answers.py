"""Every interaction is answered in time, and nobody is left with a placeholder."""

from collections import deque

from tests.simulation.checks.check import Check

_ANSWER_WITHIN = 3
# A review may queue behind the daily par. A longer wait must be put in words.
_THINKING_FOR = 100


class Answers(Check):
    def __init__(self, world):
        super().__init__(world)
        self._unanswered, self._unfilled = deque(), deque()

    def asked(self, interaction):
        self._unanswered.append(interaction)
        self._unfilled.append(interaction)

    def after_step(self):
        for it in self._older(self._unanswered, _ANSWER_WITHIN):
            gone = it.channel.id not in self.service.channels or (it.message and it.message.deleted)
            if not (it.answered_at or gone):
                self.fail(f"{it.action} by {it.user.id} was never answered")
        for it in self._older(self._unfilled, _THINKING_FOR):
            if it.original and it.original.thinking and not it.original.deleted:
                self.fail(f"{it.action} by {it.user.id} is still thinking")

    def _older(self, waiting, seconds):
        """Those that old, unless the weather or a restart is to blame."""
        weather = self.world.weather
        while waiting and self.service.now() - waiting[0].at > seconds:
            it = waiting.popleft()
            if weather.calm_since < it.at:
                yield it
