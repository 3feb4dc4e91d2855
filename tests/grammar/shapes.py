"""Lists the safe shapes again, from the labelled sets: `python -m tests.grammar.shapes`.

A shape is safe once a line that has it is read right. From then on, a line of that shape that is
misread fails the suite.
"""

from pathlib import Path
from unittest.mock import patch

import grammar
from tests.grammar import labelled as french
from tests.grammar.en import labelled as english
from tests.grammar.test_arithmetic import MEANINGS
from tests.grammar.test_grammar import COMPOUND
from tests.grammar.test_scope import SPELLED_OUT

LIST = Path(grammar.__file__).parent / "marking" / "shapes.txt"
HEADING = "# Written by `python -m tests.grammar.shapes`. See grammar/shapes.py."


def shapes_read_right(cases):
    found, met = set(), []
    with patch("grammar.acts.are_safe", lambda shapes: met.append(shapes) or True):
        for case in cases:
            met.clear()
            if french.verdict(case) == "right":
                found.update(*met[-1:])  # `after` was read first
    return found


def main():
    cases = [case for sets in (french, english) for name in sets.NAMES for case in sets.cases(name)]
    cases += [{"text": t, "expect": {"act": "question", "means": m}} for t, m in MEANINGS.items()]
    with patch("grammar.acts.are_safe", lambda shapes: True):
        cases += english.phrasings()
        for pair in SPELLED_OUT.items():
            cases += [{"text": t, "expect": french.reading_of({"text": pair[1]})} for t in pair]
        cases += [{"text": t, "expect": french.reading_of({"text": t})} for t in COMPOUND]
    LIST.write_text("\n".join([HEADING, *sorted(shapes_read_right(cases)), ""]), "utf-8")


if __name__ == "__main__":
    main()
