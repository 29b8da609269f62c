from bisect import bisect_left

from bot.core.logins import ask_to_log_in
from bot.core.time import DAY
from tests.support.office import Office


def test_300_restarts_a_day_never_wait_however_close_together():
    office = Office()
    for _ in range(3):
        assert [office.do(ask_to_log_in) for _ in range(300)] == [0] * 300
        office.now += DAY


def test_a_crash_loop_stays_under_1000_logins_in_any_day():
    office, logins = Office(), []
    while office.now < 1_000_000 + 3 * DAY:
        wait = office.do(ask_to_log_in)
        logins += [] if wait else [office.now]
        office.now += wait or 1
    assert max(n + 1 - bisect_left(logins, at - DAY) for n, at in enumerate(logins)) < 900
