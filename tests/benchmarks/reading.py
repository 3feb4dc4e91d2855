"""How long a line takes to read: `python -m tests.benchmarks.reading [PYTHON…]`.

`PYTHON` is the interpreter of another install, such as an earlier release, to compare with. Each
has a fresh process, and they take turns every few lines, so that all meet the same noise. No line
is read twice, so caches help only as they would in play. Times are processor time.
"""

import json
import sys
from random import Random
from statistics import mean, median, quantiles
from subprocess import PIPE, Popen
from tempfile import gettempdir

from tests.grammar.labelled import SETS

ROUNDS = 3
TURN = 25
COLD = 750

# It uses only what stays compatible, so that any release can run it.
_TIMER = """
import gc, json, sys
from time import process_time
gc.set_threshold(50_000)
from grammar.reader import read
read("ya un dargon ?")
print([process_time()], flush=True)
def timed(text):
    start = process_time()
    read(text)
    return process_time() - start
for texts in sys.stdin:
    print(list(map(timed, json.loads(texts))), flush=True)
"""
_FIGURES = {
    "start to a first reading": lambda times: times[0],
    f"the first {COLD} lines, mean": lambda times: mean(times[1 : COLD + 1]),
    "later lines, mean": lambda times: mean(times[COLD + 1 :]),
    "later lines, median": lambda times: median(times[COLD + 1 :]),
    "later lines, p99": lambda times: quantiles(times[COLD + 1 :], n=100)[-1],
}


def timed(pythons, texts):
    """For each interpreter: its start, then each line."""
    options = {"stdin": PIPE, "stdout": PIPE, "text": True, "cwd": gettempdir()}
    readers = [Popen([python, "-c", _TIMER], **options) for python in pythons]
    times = [json.loads(reader.stdout.readline()) for reader in readers]
    for at in range(0, len(texts), TURN):
        for reader, taken in zip(readers, times, strict=True):
            print(json.dumps(texts[at : at + TURN]), file=reader.stdin, flush=True)
            taken += json.loads(reader.stdout.readline())
    for reader in readers:
        reader.communicate()
    return times


def main(*others):
    lines = (SETS.parent / "figures" / "ordinary.jsonl").read_text("utf-8").splitlines()
    texts = sorted({json.loads(line)["text"] for line in lines})
    Random(0).shuffle(texts)
    rounds = [timed((sys.executable, *others), texts) for _ in range(ROUNDS)]
    for name, figure in _FIGURES.items():
        figures = [list(map(figure, runs)) for runs in rounds]
        against = [median(f[0] / f[n] for f in figures) for n in range(1, len(others) + 1)]
        ratios = "".join(f", {ratio:.2f} times the other's" for ratio in against)
        print(f"{name:26} {median(f[0] for f in figures) * 1e3:8.3f} ms{ratios}")


if __name__ == "__main__":
    main(*sys.argv[1:])
