"""Times are Unix seconds."""

from collections.abc import Callable

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Clock = Callable[[], float]
