import random

import pytest

from grammar.ast import Ambiguous, Answer, Chatter, Claim, Kind, Moment, Position, Unclear
from grammar.language import load
from grammar.reader import read, read_values
from grammar.words.tokens import VALUES
from grammar.writer import write
from tests.grammar.en.labelled import cases, reading_of
from tests.grammar.meaning import MOVES, meaning

ON_THE_RIGHT, ANYWHERE = "Is the right card a dragon?", "Is there a dragon?"


def restated(text):
    reading = read(text, None, "en")
    moves = reading.readings if isinstance(reading, Ambiguous) else [reading]
    return [write(move, "en") for move in moves]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("dragon right?", [ON_THE_RIGHT]),
        ("right is a dragon?", [ON_THE_RIGHT]),
        ("a dragon on the right, right?", [ON_THE_RIGHT]),
        ("dragon on the left, no right", [ON_THE_RIGHT]),
        ("there's a dragon, right?", [ANYWHERE]),
        ("no dragons, right?", [ANYWHERE]),
        ("right, is there a dragon?", [ANYWHERE]),
        ("is the dragon right in the middle?", ["Is the centre card a dragon?"]),
        ("is the dragon right after a villain?", ["Is there a dragon just after a villain?"]),
        ("right, I'll take the left", ["I take the left card."]),
        ("right, 2 dragons, evening", ["I claim two dragons in the evening, on the right."]),
        ("dragon, right?", [ON_THE_RIGHT, ANYWHERE]),
        ("right, dragon?", [ON_THE_RIGHT, ANYWHERE]),
        ("any dragons left?", ["Is the left card a dragon?", ANYWHERE]),
        ("morning, any dragons?", ["Is there a dragon in the morning?", ANYWHERE]),
    ],
)
def test_a_word_with_two_senses_is_settled_or_read_both_ways(text, readings):
    assert restated(text) == readings


def test_right_alone_is_neither_a_yes_nor_a_move():
    assert read("right", None, "en") == Chatter()
    assert read("that's right", None, "en") == Answer(True)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("left", Claim(Position.LEFT)),
        ("right", Claim(Position.RIGHT)),
        ("the middle one", Claim(Position.CENTRE)),
        ("center please", Claim(Position.CENTRE)),
        ("evening", Claim(moment=Moment.EVENING)),
        ("three", Claim(number=3)),
        ("one", Claim(number=1)),
        ("two dragons", Claim(kind=Kind.DRAGON, number=2)),
        ("this evening", None),
        ("good morning", None),
        ("that's right", None),
        ("I left", None),
    ],
)
def test_bare_values(text, values):
    assert read_values(text, "en") == values


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("I claim one villain at noon on the left", True),
        ("I claim a villain at noon on the left", False),
        ("I claim 2 dargons at noon on the left", False),
        ("2 dragons at noon on the left", False),
    ],
)
def test_a_claim_needs_no_confirmation_only_if_nothing_was_guessed(text, sure):
    claim = read(text, None, "en")
    assert (claim.whole, claim.sure) == (True, sure)


@pytest.mark.parametrize(
    "word", ["wagon", "melon", "damson", "pleasure", "moon", "warning", "loft"]
)
def test_a_real_word_is_named_and_never_repaired(word):
    reading = read(f"is the middle card a {word}?", None, "en")
    assert isinstance(reading, Unclear)
    assert reading.word == word


@pytest.mark.parametrize("word", ["dargon", "tresure", "villan", "tornament", "evning", "rihgt"])
def test_a_typo_is_repaired(word):
    english = load("en")
    assert [token.role in VALUES for token in english.tokenize(english.words(word)).tokens] == [
        True
    ]


def test_two_letters_swapped_give_the_same_move_or_none():
    rng, known = random.Random(1), load("en").lexicon.vocabulary
    for case in cases("mixed"):
        text = case["text"]
        at = rng.randrange(len(text) - 1)
        typo = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        new = set(typo.lower().split()) - set(text.lower().split())
        if text[at : at + 2].isalpha() and not new & known:
            got = reading_of(typo)
            confirmed = got["act"] == "claim" and not got.get("sure")
            if got["act"] in MOVES and not confirmed:
                assert meaning(got) == meaning(reading_of(text)), typo
