import json

import pytest

from tests.grammar.labelled import NAMES, SETS, cases, verdict

ASKED_AGAIN = set((SETS / "asked_again.txt").read_text("utf-8").splitlines())
DISPUTED = {"Fors celle du mitan, toutes vos cartes sont-elles des trésors ?"}
"""Its label denies the exception. Others of its build say nothing of it, as the reader does."""


@pytest.mark.parametrize("name", NAMES)
def test_every_labelled_line_is_read_right_or_is_known_to_be_asked_again(name):
    verdicts = [(case["text"], verdict(case)) for case in cases(name)]
    assert [text for text, result in verdicts if result == "misread"] == []
    assert {text for text, result in verdicts if result == "asked again"} <= ASKED_AGAIN


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("ordinary", 0.98),
        ("compound", 0.92),
        ("ordinary-varied", 0.92),
        ("compound-varied", 0.81),
        ("english", 0.95),
    ],
)
def test_the_lines_behind_the_figures_are_no_longer_misread(name, right):
    lines = (SETS.parent / "figures" / f"{name}.jsonl").read_text("utf-8").splitlines()
    verdicts = [(case["text"], verdict(case)) for case in map(json.loads, lines)]
    assert {text for text, result in verdicts if result == "misread"} <= DISPUTED
    assert sum(result == "right" for _, result in verdicts) > right * len(lines)
