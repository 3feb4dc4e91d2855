"""How long a line takes to read: `python -m tests.benchmarks.reading`.

Whole lines are never cached. The first pass also meets each mistyped word for the first time.
Lines are timed in processor time, so that other programs do not count; start-up by the clock.
"""

import subprocess
import sys
from contextlib import suppress
from statistics import median, quantiles
from time import perf_counter, process_time

import lark

from grammar.ast import Question
from grammar.folding import split
from grammar.parser import build_parser
from grammar.reader import read, tokenize
from tests.grammar.labelled import cases

PASSES = 10
MEDIAN_BAR, P99_BAR, START_BAR = 0.3e-3, 3e-3, 1.0


def timed(function, *arguments, clock=process_time):
    start = clock()
    function(*arguments)
    return clock() - start


def previous(case):
    reading = read(case.get("after", ""))
    return reading.query if isinstance(reading, Question) else None


def report(name, seconds):
    middle, p99 = median(seconds), quantiles(seconds, n=100)[-1]
    print(f"{name:28} median {middle * 1e3:.3f} ms, p99 {p99 * 1e3:.3f} ms")
    return middle, p99


def main():
    lines = [(case["text"], previous(case)) for case in cases("practice")]
    report("first pass", [timed(read, *line) for line in lines])
    middle, p99 = report("reading", [timed(read, *line) for line in lines * PASSES])

    parser = build_parser()
    parsed, whole = [], []
    for text, after in lines * PASSES:
        with suppress(lark.UnexpectedInput):
            parsed.append(timed(parser.parse, tokenize(split(text))))
            whole.append(timed(read, text, after))
    alone, _ = report("Lark's LALR parse alone", parsed)
    print(f"on the lines that it parses, reading takes {median(whole) / alone:.1f} times as long")

    # Leaving by `_exit` keeps the interpreter's clean-up out of the figure.
    script = "import os; from grammar.reader import read; read('ya un dargon ?'); os._exit(0)"
    command = [sys.executable, "-c", script]
    start_up = median(timed(subprocess.check_call, command, clock=perf_counter) for _ in range(5))
    print(f"from process start to a first reading: {start_up:.2f} s")
    return int(middle > MEDIAN_BAR or p99 > P99_BAR or start_up > START_BAR)


if __name__ == "__main__":
    sys.exit(main())
