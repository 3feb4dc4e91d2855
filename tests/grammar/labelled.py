"""The sets in `sets/`: lines of French, model-written and model-labelled.

`python -m tests.grammar.labelled [FILE…]` scores the reader on them, or on other such files.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from grammar.as_json import parse_line
from tests.grammar.meaning import MOVES, agrees

SETS = Path(__file__).parent / "sets"
NAMES = sorted(path.stem for path in SETS.glob("*.jsonl"))


@cache
def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (SETS / f"{name}.jsonl").read_text("utf-8").splitlines()]


def reading_of(case: dict[str, Any], text: str | None = None) -> dict[str, Any]:
    line = {"text": text or case["text"], "after": case.get("after")}
    return parse_line(json.dumps(line), case.get("language", "fr"))


def verdict(case: dict[str, Any]) -> str:
    """Right, misread (a move that was not meant), or asked again."""
    reading = reading_of(case)
    if any(agrees(reading, label) for label in (case["expect"], *case.get("also", ()))):
        return "right"
    if reading["act"] in MOVES:
        return "misread"
    any_question_back = case["expect"]["act"] in ("open", "unclear")
    return "right" if any_question_back and reading["act"] != "chatter" else "asked again"


def main(*paths: str) -> None:
    for path in map(Path, paths) if paths else sorted(SETS.glob("*.jsonl")):
        tally = Counter(verdict(json.loads(line)) for line in path.read_text("utf-8").splitlines())
        right, misread = (tally[result] / tally.total() for result in ("right", "misread"))
        print(f"{path.stem:16} {tally.total():5} lines, {right:.1%} right, {misread:.2%} misread")


if __name__ == "__main__":
    main(*sys.argv[1:])
