"""How long a bot knight thinks: `python -m tests.benchmarks.bots`."""

from collections import defaultdict
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tgbot.bots.arena import KNIGHTS
from tgbot.bots.par import par
from tgbot.bots.simulate import apply, seat
from tgbot.rules.cards import deal
from tgbot.rules.modes import PARTIE, SOLO

GAMES = 100
TABLES = {PARTIE: ("dotard", "decent", "master"), SOLO: ("master",)}
YARDSTICK = "the rules, playing a move"


def main():
    times = defaultdict(list)

    def timed(label, function, *arguments):
        start = perf_counter()
        result = function(*arguments)
        times[label].append(1000 * (perf_counter() - start))
        return result

    rng = Random(0)
    for number in range(GAMES):
        for mode, names in TABLES.items():
            step = seat(mode, len(names), str(number))
            while step.game.in_round:
                name = names[step.game.awaited - 1]
                move = timed(f"{name}, {mode.name}", KNIGHTS[name].move, step.game, rng)
                step = timed(YARDSTICK, apply, step, move)
        timed("par", par, [deal((), rng) for _ in range(3)])

    print(f"{'':26} {'runs':>6} {'median ms':>10} {'p99 ms':>8} {'median / rules':>15}")
    for label, runs in sorted(times.items()):
        middle, p99 = median(runs), quantiles(runs, n=100)[-1]
        ratio = middle / median(times[YARDSTICK])
        print(f"{label:26} {len(runs):6} {middle:10.2f} {p99:8.2f} {ratio:15.1f}")


if __name__ == "__main__":
    main()
