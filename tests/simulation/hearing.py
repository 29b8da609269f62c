"""When the bot could not hear Discord."""


class Hearing:
    def __init__(self, now):
        self._now, self._gaps = now, []

    def note(self, hears):
        in_a_gap = self._gaps and not self._gaps[-1][1]
        if hears and in_a_gap:
            self._gaps[-1][1] = self._now()
        elif not (hears or in_a_gap):
            self._gaps.append([self._now(), None])

    @property
    def since(self):
        return self._gaps[-1][1] or self._now()

    def gaps_between(self, start, end):
        """The length of each."""
        overlaps = (min(end, until or end) - max(start, since) for since, until in self._gaps)
        return [seconds for seconds in overlaps if seconds > 0]
