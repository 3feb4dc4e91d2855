"""Throws strange lines at the reader: `python -m tests.grammar.fuzzing [SECONDS]`.

It then writes and reads back every count question, which the test suite only samples.
"""

import json
import sys
import traceback
from collections.abc import Iterator
from random import Random
from time import monotonic, process_time

from grammar.as_json import to_json
from grammar.ast import Query, Question
from grammar.language import load
from grammar.reader import LONGEST_LINE, read, read_values
from grammar.refusals import moves_of
from grammar.words.lexicon import FILES
from grammar.writer import write
from tests.grammar.labelled import NAMES, cases
from tests.grammar.meaning import meaning
from tests.grammar.queries import every_count, every_move_but_counts, random_count, random_query


def strange_lines(rng: Random) -> Iterator[tuple[str, Query | None]]:
    """Spliced real lines, word salad, one phrase over and over, and any script at all."""
    lines = [case["text"] for name in NAMES for case in cases(name)]
    by_heading: dict[str, list[str]] = {}
    for name in FILES:
        for heading, entry in load("fr").lexicon.files.entries(name):
            by_heading.setdefault(heading, []).append(" ".join(entry.words))
    phrases = [*by_heading.values(), *[list(",.?!")] * 6]
    relations = [move.query for move in every_move_but_counts() if isinstance(move, Question)]

    def salad(length: int) -> str:
        return " ".join(rng.choice(rng.choice(phrases)) for _ in range(length))

    def splice() -> str:
        words = rng.choice(lines).split()
        at = rng.randrange(len(words) + 1)
        extra = rng.choice([salad(1), salad(2), rng.choice(lines), ""])
        return " ".join([*words[:at], extra, *words[at + rng.randrange(2) :]])

    def noise() -> str:
        top = rng.choice([0x7F, 0x2FF, 0x3000, 0xFFFF, 0x10FFFF])
        return "".join(chr(rng.randint(0, top)) for _ in range(rng.randint(1, LONGEST_LINE)))

    makers = [
        *[splice] * 6,
        *[lambda: salad(rng.randint(1, 7))] * 6,
        lambda: salad(100),
        lambda: f"{salad(rng.randint(1, 4))} " * 250,
        lambda: (rng.choice(lines) + " ") * 100,
        lambda: "".join(rng.choice([c, c, c, "", c * 3, " "]) for c in rng.choice(lines) * 9),
        lambda: salad(60).replace(" ", "", rng.randrange(60)),
        noise,
    ]
    while True:
        after = rng.choice(
            [
                None,
                random_count(rng),
                random_query(rng),
                rng.choice(relations[: rng.choice([24, 150])]),
            ]
        )
        yield rng.choice(makers)()[:LONGEST_LINE], after


def check(text: str, after: Query | None) -> None:
    """Nothing raises, and whatever would be played or put on a button can be said and read back."""
    reading = read(text, after)
    read_values(text)
    json.dumps(to_json(reading), ensure_ascii=False).encode()
    moves = [*moves_of(reading), *getattr(reading, "offers", ())]
    assert len(moves) <= 6
    for move in moves:
        assert meaning(to_json(read(write(move)))) == meaning(to_json(move)), move


def main(seconds: float) -> int:
    failures = tried = 0
    slowest = (0.0, "")
    end = monotonic() + seconds
    for text, after in strange_lines(Random()):
        try:
            start = process_time()
            read(text, after)
            slowest = max(slowest, (process_time() - start, text))
            check(text, after)
        except Exception:
            failures += 1
            print(f"{text!a} after {after}\n{traceback.format_exc(limit=-1)}", flush=True)
        tried += 1
        if monotonic() > end:
            break
    print(f"{tried} lines, {failures} failures; slowest {slowest[0] * 1000:.1f} ms: {slowest[1]!a}")
    questions = [Question(count) for count in every_count()]
    lost = sum(meaning(to_json(read(write(q)))) != meaning(to_json(q)) for q in questions)
    print(f"{len(questions)} count questions written, {lost} read back as something else")
    return int(bool(failures or lost))


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 600))
