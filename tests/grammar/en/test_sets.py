import pytest

from grammar.ast import Ambiguous, Move
from grammar.reader import read
from tests.grammar import labelled as french
from tests.grammar.en.labelled import NAMES, cases, lines, phrasings, reading_of
from tests.grammar.meaning import MOVES, meaning


@pytest.mark.parametrize("name", NAMES)
def test_every_labelled_line_is_read_right_or_is_known_to_be_asked_again(name):
    scored = [(case["text"], french.verdict(case)) for case in cases(name)]
    assert [text for text, result in scored if result == "misread"] == []
    assert {text for text, result in scored if result != "right"} <= set(lines("asked_again"))


def test_each_phrasing_means_what_its_plain_form_does():
    labelled = phrasings()
    assert [case for case in labelled if case["expect"]["act"] not in MOVES] == []
    assert [case["text"] for case in labelled if french.verdict(case) != "right"] == []


def test_talk_that_borrows_the_words_of_the_game_is_never_played():
    played = []
    for line in lines("no_moves"):
        after, _, text = line.rpartition(" >> ")
        if reading_of(text, after or None)["act"] in MOVES:
            played.append(line)
    assert played == []


def test_a_french_line_is_no_english_move_unless_it_means_the_same_in_both():
    for name in ("practice", "texting", "standard"):
        for case in french.cases(name):
            if isinstance(read(case["text"], None, "en"), Move | Ambiguous):
                in_french = french.reading_of({"text": case["text"]})
                assert meaning(reading_of(case["text"])) == meaning(in_french), case["text"]
