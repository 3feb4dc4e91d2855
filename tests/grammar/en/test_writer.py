import random

import pytest

from grammar import ast
from grammar.as_json import to_json
from grammar.ast import Attribute, Count, Kind, Moment, Position, Question
from grammar.reader import read
from grammar.writer import name_card, name_position, name_value, state, write
from tests.grammar.meaning import meaning
from tests.grammar.queries import every_move_but_counts, random_count, random_query

LEFT, CENTRE, RIGHT = Position
DRAGON, EVENING = (Kind.DRAGON,), (Moment.EVENING,)


def test_a_move_and_both_of_its_answers_read_back_as_the_same_meaning():
    rng = random.Random(1)
    queries = [make(rng) for make in (random_count, random_query) for _ in range(400)]
    for move in [*every_move_but_counts(), *map(Question, queries)]:
        said = [write(move, "en")]
        if isinstance(move, Question):
            said += [f"{state(move.query, answer, 'en')}?" for answer in (True, False)]
            assert said[1] != said[2]
        for text in said:
            assert meaning(to_json(read(text, None, "en"))) == meaning(to_json(move)), text


@pytest.mark.parametrize(
    ("query", "sentences"),
    [
        (
            Count(kinds=DRAGON),
            "Is there a dragon? | there is at least one dragon | there is no dragon",
        ),
        (
            Count(kinds=DRAGON, counts=(0,)),
            "Is there no dragon? | there is no dragon | there is at least one dragon",
        ),
        (
            Count((RIGHT,), moments=EVENING),
            "Is the right card an evening card? | the right card is an evening card"
            " | the right card is not an evening card",
        ),
        (
            Count((LEFT,), (Kind.FELON, Kind.DRAGON)),
            "Is the left card a villain or a dragon? | the left card is a villain or a dragon"
            " | the left card is neither a villain nor a dragon",
        ),
        (
            Count((LEFT,), numbers=(1,)),
            "Does the left card have one character? | the left card has one character"
            " | the left card has two or three characters",
        ),
        (
            Count(moments=EVENING, counts=(2, 3)),
            "Are there at least two evening cards? | there are at least two evening cards"
            " | there is at most one evening card",
        ),
        (
            Count(kinds=DRAGON, counts=(0, 1, 2)),
            "Are there at most two dragon cards? | the three cards are not all dragons"
            " | the three cards are all dragons",
        ),
        (
            ast.Same(Attribute.NUMBER),
            "Do all three cards have the same number of characters?"
            " | all three cards have the same number of characters"
            " | the three cards do not all have the same number of characters",
        ),
        (
            ast.Total((7, 8, 9)),
            "Are there at least 7 characters in total? | there are at least 7 characters in total"
            " | there are at most 6 characters in total",
        ),
        (
            ast.And((Count((LEFT,), DRAGON), ast.Not(Count(kinds=(Kind.DONZELLE,))))),
            "Is it true that the left card is a dragon and there is no damsel?"
            " | the left card is a dragon and there is no damsel"
            " | the left card is not a dragon or there is at least one damsel",
        ),
    ],
)
def test_a_question_and_the_facts_that_its_answers_establish(query, sentences):
    said = write(Question(query), "en"), state(query, True, "en"), state(query, False, "en")
    assert " | ".join(said) == sentences


def test_names():
    assert name_card(Kind.DRAGON, Moment.EVENING, 2, "en") == "two dragons in the evening"
    assert name_card(Kind.FELON, Moment.NOON, 1, "en") == "one villain at noon"
    assert name_position(CENTRE, "en") == "the centre card"
    assert [name_value(value, "en") for value in (Kind.DONZELLE, LEFT, 2)] == [
        "damsel",
        "left",
        "2",
    ]
