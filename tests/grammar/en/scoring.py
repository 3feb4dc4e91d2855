"""Scores the reader on one labelled set: `python -m tests.grammar.en.scoring conversation`."""

import sys
from collections import Counter

from tests.grammar.en.labelled import NAMES, cases, reading_of
from tests.grammar.meaning import MOVES, agrees


def verdict(case):
    """A line that is about the hand but is no move is right if it gets any question back."""
    reading = reading_of(case["text"], case.get("after"))
    if any(agrees(reading, label) for label in (case["expect"], *case.get("also", ()))):
        return "right"
    if reading["act"] in MOVES:
        return "misread"
    if case["expect"]["act"] in ("open", "unclear") and reading["act"] != "chatter":
        return "right"
    return "asked again"


def main(arguments):
    if len(arguments) != 1 or arguments[0] not in NAMES:
        sys.exit(f"Name one set: {', '.join(NAMES)}")
    scored = [(case.get("style", "all"), verdict(case)) for case in cases(arguments[0])]
    for style in sorted({style for style, _ in scored}):
        print(style, dict(Counter(result for one, result in scored if one == style)))
    total = Counter(result for _, result in scored)
    right, misread = total["right"] / len(scored), total["misread"] / len(scored)
    print(f"{len(scored)} lines: {right:.1%} right, {misread:.2%} misread")


if __name__ == "__main__":
    main(sys.argv[1:])
