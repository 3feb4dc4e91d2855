"""The sets in `sets/`: lines of French, model-written and model-labelled."""

import json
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
    return parse_line(json.dumps({"text": text or case["text"], "after": case.get("after")}))


def verdict(case: dict[str, Any]) -> str:
    """Right, misread (a move that was not meant), or asked again."""
    reading = reading_of(case)
    if any(agrees(reading, label) for label in (case["expect"], *case.get("also", ()))):
        return "right"
    if reading["act"] in MOVES:
        return "misread"
    any_question_back = case["expect"]["act"] in ("open", "unclear")
    return "right" if any_question_back and reading["act"] != "chatter" else "asked again"
