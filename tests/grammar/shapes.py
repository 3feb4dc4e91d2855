"""Lists the safe shapes again, from the labelled sets: `python -m tests.grammar.shapes`.

A shape is safe if a line that has it is read right, and none is misread.
"""

from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import grammar
from tests.grammar import labelled as french
from tests.grammar.en import labelled as english
from tests.grammar.test_grammar import COMPOUND
from tests.grammar.test_scope import SPELLED_OUT

LIST = Path(grammar.__file__).parent / "marking" / "shapes.txt"
HEADING = "# Written by `python -m tests.grammar.shapes`. See grammar/shapes.py."


def shapes_by_verdict(cases):
    found, met = defaultdict(set), []
    with patch("grammar.acts.are_safe", lambda shapes: met.append(shapes) or True):
        for case in cases:
            met.clear()
            found[french.verdict(case)].update(*met[-1:])  # `after` was read first
    return found


def main():
    cases = [case for sets in (french, english) for name in sets.NAMES for case in sets.cases(name)]
    with patch("grammar.acts.are_safe", lambda shapes: True):
        cases += english.phrasings()
        for pair in SPELLED_OUT.items():
            cases += [{"text": t, "expect": french.reading_of({"text": pair[1]})} for t in pair]
        cases += [{"text": t, "expect": french.reading_of({"text": t})} for t in COMPOUND]
    found = shapes_by_verdict(cases)
    safe = sorted(found["right"] - found["misread"])
    LIST.write_text("\n".join([HEADING, *safe, ""]), "utf-8")


if __name__ == "__main__":
    main()
