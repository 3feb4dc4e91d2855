import pytest

from grammar.ast import KINDS, MOMENTS, POSITIONS
from grammar.lexicon import FILES
from grammar.phrasebook import Entry, Phrasebook, entries


def test_each_card_word_is_filed_under_a_value_of_the_game():
    scales = {"KIND": KINDS, "MOMENT": MOMENTS, "POSITION": POSITIONS}
    for heading, _ in entries("cards"):
        role, *values = heading.split()
        assert set(values) <= set(scales.get(role, values)), heading


@pytest.mark.parametrize("name", [*FILES, "spellings", "slips"])
def test_every_entry_has_words_and_closes_its_brackets(name):
    for heading, entry in entries(name):
        assert entry.words, heading
        assert not set("{}$") & set("".join(entry.before + entry.words + entry.after)), entry


def test_the_longest_entry_wins_and_then_the_one_with_a_context():
    book = Phrasebook()
    book.add(Entry((), ("midi",), ()), "noon")
    book.add(Entry(("apres",), ("midi",), ()), "afternoon")
    book.add(Entry((), ("midi",), ("^",)), "last")
    assert book.find(["a", "midi", "pile"], 1) == (1, "noon")
    assert book.find(["apres", "midi", "pile"], 1) == (1, "afternoon")
    assert book.find(["a", "midi", "?"], 1) == (1, "last")
    assert book.find(["a", "midi"], 0) is None
