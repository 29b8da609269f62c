import subprocess
import sys
from collections import Counter

from tests.simulation.commands import commands_in
from tests.simulation.world import simulate

STEPS = 1_200
# Any change to the bot changes what a seed does, so more are tried until all has been used.
SEEDS, SPARE_SEEDS = range(1, 7), range(7, 30)


def test_nothing_goes_wrong_and_every_command_and_control_is_used():
    used, unused = Counter(), None
    for seed in (*SEEDS, *SPARE_SEEDS):
        if seed not in SEEDS and not unused:
            break
        world = simulate(seed, STEPS)
        used += world.used
        unused = {*world.bot.router.controls, *commands_in(world.service.commands)} - set(used)
    assert not unused


def test_a_seed_repeats_its_run(monkeypatch):
    command, reports = [sys.executable, "-m", "tests.simulation", "--seeds=3", "--steps=300"], set()
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        reports.add(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len(reports) == 1
