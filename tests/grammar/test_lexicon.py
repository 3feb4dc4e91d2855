import pytest

from grammar.ast import KINDS, MOMENTS, POSITIONS
from grammar.folders import languages
from grammar.language import load
from grammar.words.lexicon import FILES
from grammar.words.phrasebook import LONGEST_CONTEXT, Entry, Phrasebook


@pytest.mark.parametrize("language", languages())
def test_each_card_word_is_filed_under_a_value_of_the_game(language):
    scales = {"KIND": KINDS, "MOMENT": MOMENTS, "POSITION": POSITIONS}
    for heading, _ in load(language).lexicon.files.entries("cards"):
        role, *values = heading.partition(" +")[0].split()
        assert set(values) <= set(scales.get(role, values)), heading


@pytest.mark.parametrize("name", [*FILES, "spellings", "slips"])
@pytest.mark.parametrize("language", languages())
def test_every_entry_has_words_and_closes_its_brackets(language, name):
    for heading, entry in load(language).lexicon.files.entries(name):
        assert entry.words, heading
        for words in (entry.words, *entry.before, *entry.after):
            assert not set("{}$") & set("".join(words)), entry
        for before in entry.before:
            assert 0 < len(before) <= LONGEST_CONTEXT and "^" not in before[1:], entry


def test_the_longest_entry_wins_and_then_the_one_with_a_context():
    book = Phrasebook.of(
        [
            (Entry(("midi",)), "noon"),
            (Entry(("midi",), before=frozenset({("apres",)})), "afternoon"),
            (Entry(("midi",), after=frozenset({("^",)})), "last"),
        ]
    )
    assert book.find(["a", "midi", "pile"], 1) == (1, "noon")
    assert book.find(["apres", "midi", "pile"], 1) == (1, "afternoon")
    assert book.find(["a", "midi", "?"], 1) == (1, "last")
    assert book.find(["a", "midi"], 0) is None
