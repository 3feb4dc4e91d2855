import pytest

from tests.grammar.labelled import NAMES, SETS, cases, verdict

ASKED_AGAIN = set((SETS / "asked_again.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize("name", NAMES)
def test_every_labelled_line_is_read_right_or_is_known_to_be_asked_again(name):
    wanted = {c["text"]: "asked again" for c in cases(name) if c["text"] in ASKED_AGAIN}
    verdicts = ((case["text"], verdict(case)) for case in cases(name))
    assert {text: result for text, result in verdicts if result != "right"} == wanted
