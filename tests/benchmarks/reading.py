"""How long a line takes to read: `python -m tests.benchmarks.reading [PYTHON]`.

`PYTHON` is the interpreter of another install, such as an earlier release, to compare with. The
two take turns, each in a fresh process. Whole lines are never cached, and the first pass also
meets each word for the first time. Times are processor time, so that other programs do not count.
"""

import json
import subprocess
import sys
from statistics import mean, median, quantiles
from tempfile import gettempdir

from tests.grammar.labelled import SETS

ROUNDS = 5

# It uses only what stays compatible, so that any release can run it.
_TIMER = """
import gc, json, sys
from time import process_time
gc.set_threshold(50_000)
from grammar.reader import read
read("ya un dargon ?")
times = {"start": [process_time()]}
cases = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
lines = [(c["text"], getattr(read(c.get("after", "")), "query", None)) for c in cases]
for name, passes in (("first pass", 1), ("reading", 5)):
    times[name] = []
    for line in lines * passes:
        start = process_time()
        read(*line)
        times[name].append(process_time() - start)
print(json.dumps(times))
"""
_FIGURES = {
    "a line, median": lambda times: median(times["reading"]),
    "a line, mean": lambda times: mean(times["reading"]),
    "a line, p99": lambda times: quantiles(times["reading"], n=100)[-1],
    "first pass, median": lambda times: median(times["first pass"]),
    "start to a first reading": lambda times: times["start"][0],
}


def timed(python):
    command = [python, "-c", _TIMER, SETS / "practice.jsonl"]
    return json.loads(subprocess.check_output(command, cwd=gettempdir()))


def main(*others):
    rounds = [[timed(python) for python in (sys.executable, *others)] for _ in range(ROUNDS)]
    for name, figure in _FIGURES.items():
        ours, *theirs = (median(map(figure, runs)) for runs in zip(*rounds, strict=True))
        against = "".join(f", {ours / t:.2f} times the other's {t * 1e3:.3f} ms" for t in theirs)
        print(f"{name:26} {ours * 1e3:8.3f} ms{against}")


if __name__ == "__main__":
    main(*sys.argv[1:])
