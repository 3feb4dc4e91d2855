"""The sets in `sets/`: lines of English, model-written and model-labelled."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from grammar.as_json import parse_line

SETS = Path(__file__).parent / "sets"
NAMES = sorted(path.stem for path in SETS.glob("*.jsonl"))


@cache
def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (SETS / f"{name}.jsonl").read_text("utf-8").splitlines()]


def lines(name: str) -> list[str]:
    """Those of a text file, less its comments."""
    text = (SETS / f"{name}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("# ")]


def phrasings() -> list[dict[str, Any]]:
    """Each is labelled with the reading of its plain form."""
    found = []
    for line in lines("phrasings"):
        said, plain = line.split("  =>  ")
        after, _, text = said.rpartition(" >> ")
        case = {"text": text, "after": after or None, "language": "en"}
        found.append(case | {"expect": reading_of(plain)})
    return found


def reading_of(text: str, after: str | None = None) -> dict[str, Any]:
    return parse_line(json.dumps({"text": text, "after": after}), "en")
