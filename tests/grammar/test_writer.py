import random

import pytest

from grammar.as_json import to_json
from grammar.ast import Attribute, Count, Kind, Moment, More, Pair, Position, Question, Same, Total
from grammar.reader import read
from grammar.writer import name_card, name_position, name_value, state, write
from tests.grammar.meaning import meaning
from tests.grammar.queries import every_move_but_counts, random_count, random_query

LEFT, CENTRE, RIGHT = Position
DRAGON, FELON = (Kind.DRAGON,), (Kind.FELON,)
EVENING = (Moment.EVENING,)


def moves():
    """Every simple move but the counts (`fuzzing.py` has them all), and queries of any form."""
    rng = random.Random(1)
    queries = [make(rng) for make in (random_count, random_query) for _ in range(1000)]
    return [*every_move_but_counts(), *map(Question, queries)]


def test_a_move_written_as_french_reads_back_as_the_same_meaning():
    for move in moves():
        assert meaning(to_json(read(write(move)))) == meaning(to_json(move)), write(move)


def test_both_answers_are_stated_as_facts_about_the_question_asked():
    for move in moves()[::3]:
        if isinstance(move, Question):
            yes, no = state(move.query, True), state(move.query, False)
            assert yes != no
            for fact in (yes, no):
                assert meaning(to_json(read(f"{fact} ?"))) == meaning(to_json(move)), fact


@pytest.mark.parametrize(
    ("query", "yes", "no"),
    [
        (Count(kinds=DRAGON), "il y a au moins un dragon", "il n'y a aucun dragon"),
        (Count(kinds=DRAGON, counts=(0,)), "il n'y a aucun dragon", "il y a au moins un dragon"),
        (Count((), DRAGON, EVENING), "il y a un dragon du soir", "il n'y a aucun dragon du soir"),
        (
            Count((RIGHT,), moments=EVENING),
            "la carte de droite est du soir",
            "la carte de droite n'est pas du soir",
        ),
        (
            Count((LEFT,), FELON + DRAGON),
            "la carte de gauche est un félon ou un dragon",
            "la carte de gauche n'est ni un félon ni un dragon",
        ),
        (
            Count(moments=EVENING, counts=(2, 3)),
            "il y a au moins deux cartes du soir",
            "il y a au plus une carte du soir",
        ),
        (
            Count((LEFT, CENTRE), DRAGON, counts=(2,)),
            "les cartes de gauche et du centre sont toutes deux des dragons",
            "les cartes de gauche et du centre ne sont pas toutes deux des dragons",
        ),
        (
            Same(Attribute.KIND),
            "les trois cartes sont de la même sorte",
            "les trois cartes ne sont pas toutes de la même sorte",
        ),
        (
            Pair(Attribute.MOMENT),
            "il y a au moins deux cartes du même moment",
            "il n'y a pas deux cartes du même moment",
        ),
        (
            More(LEFT, RIGHT),
            "la carte de gauche a plus de protagonistes que celle de droite",
            "la carte de gauche n'a pas plus de protagonistes que celle de droite",
        ),
        (
            Total((7, 8, 9)),
            "il y a au moins 7 protagonistes en tout",
            "il y a au plus 6 protagonistes en tout",
        ),
    ],
)
def test_an_answer_is_stated_in_full(query, yes, no):
    assert (state(query, True), state(query, False)) == (yes, no)


def test_names():
    assert name_card(Kind.DRAGON, Moment.EVENING, 2) == "deux dragons le soir"
    assert name_card(Kind.DONZELLE, Moment.NOON, 1) == "une donzelle à midi"
    assert name_position(CENTRE) == "la carte du centre"
    assert [name_value(value) for value in (Kind.FELON, LEFT, 2)] == ["félon", "gauche", "2"]


def test_more_than_one_protagonist_is_not_said_as_if_there_were_none():
    alone = Count((Position.RIGHT,), numbers=(1,))
    assert state(alone, False) == "la carte de droite a deux ou trois protagonistes"
