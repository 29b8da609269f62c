"""python -m tests.simulation --seeds 1000-1099 --steps 2000"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulation.world import outcome


def main():
    parser = argparse.ArgumentParser(description="Run the simulation.")
    parser.add_argument("--seeds", default="1", help="one, or a range such as 1000-1099")
    parser.add_argument("--steps", type=int, default=2_000, help="before the weather clears")
    parser.add_argument("--jobs", type=int, help="processes; one a core unless you choose")
    options = parser.parse_args()
    first, _, last = options.seeds.partition("-")
    seeds, counts = range(int(first), int(last or first) + 1), []
    with ProcessPoolExecutor(options.jobs) as pool:
        for steps, report in pool.map(partial(outcome, options.steps), seeds):
            print(report, flush=True)
            counts.append(steps)
    print(f"{len(seeds)} seeds, {counts.count(0)} failed, {sum(counts):,} steps passed")
    return int(0 in counts)


if __name__ == "__main__":
    sys.exit(main())
