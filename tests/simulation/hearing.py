"""When the bot could not hear Discord."""


class Hearing:
    def __init__(self, now):
        self._now, self._gaps = now, []

    def lost(self):
        if not self._gaps or self._gaps[-1][1]:
            self._gaps.append([self._now(), None])

    def regained(self):
        if self._gaps and not self._gaps[-1][1]:
            self._gaps[-1][1] = self._now()

    def gaps_between(self, start, end):
        """The length of each."""
        overlaps = (min(end, until or end) - max(start, since) for since, until in self._gaps)
        return [seconds for seconds in overlaps if seconds > 0]
