"""Many seeds of the fault simulation: `python -m tests.simulation --seeds 2000`."""

import argparse
import asyncio
import logging
import sys
import time
from collections import Counter
from contextlib import nullcontext

from tests.simulation.plants import PLANTS
from tests.simulation.run import simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=2000)
    parser.add_argument("--plant", choices=PLANTS, help="a bug that should then be caught")
    parser.add_argument("--verbose", action="store_true", help="show the log and the chat")
    arguments = parser.parse_args()
    if arguments.verbose:
        logging.basicConfig(level=logging.INFO, format="%(moment)7.2f %(message)s")
        logging.getLogger().handlers[0].addFilter(_stamp)
    counts, failed, slowest = Counter(), 0, 0
    with PLANTS[arguments.plant][0]() if arguments.plant else nullcontext():
        for seed in range(arguments.first, arguments.first + arguments.seeds):
            outcome = simulate(seed)
            counts, slowest = counts + outcome.counts, max(slowest, outcome.recovery)
            if arguments.verbose:
                print(outcome.transcript)
            if outcome.violations:
                failed += 1
                print(outcome, flush=True)
    print(f"{failed} of {arguments.seeds} seeds failed, in {time.process_time():.0f} s of CPU.")
    print(", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())))
    print(f"The slowest recovery took {slowest} s.")
    return int(failed > 0)


def _stamp(record):
    record.moment = asyncio.get_running_loop().time()
    return True


if __name__ == "__main__":
    sys.exit(main())
