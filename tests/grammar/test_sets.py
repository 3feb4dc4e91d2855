import pytest

from tests.grammar.labelled import NAMES, SETS, cases, verdict

ASKED_AGAIN = set((SETS / "asked_again.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize("name", NAMES)
def test_every_labelled_line_is_read_right_or_is_known_to_be_asked_again(name):
    verdicts = [(case["text"], verdict(case)) for case in cases(name)]
    assert [text for text, result in verdicts if result == "misread"] == []
    assert {text for text, result in verdicts if result == "asked again"} <= ASKED_AGAIN
