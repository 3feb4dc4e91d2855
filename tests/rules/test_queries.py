"""Any query: its answer against a plain evaluation, radotage, and one thing at a time."""

from itertools import product
from random import Random

import msgspec
import pytest

from grammar.ast import KINDS, MOMENTS, NUMBERS, Query, Question
from grammar.reader import read
from grammar.simplify import negate, simplify
from grammar.writer import write
from tests.grammar.queries import random_query, raw_query
from tests.rules import plain
from tgbot.rules.cards import Card
from tgbot.rules.hands import ANY, only, where
from tgbot.rules.knowledge import FRESH, trail
from tgbot.rules.moves import Asked
from tgbot.rules.one_thing import is_one_thing, parts
from tgbot.rules.radotage import explain, foregone
from tgbot.rules.truth import truth


def asked(*texts):
    """Questions that were answered yes."""
    return [Asked(1, read(text).query, True) for text in texts]


def test_any_query_is_answered_as_a_plain_evaluation_does():
    rng = Random(1)
    hands = [(hand, only(hand)) for hand in rng.sample(plain.sorted_hands(), 400)]
    for query in (raw_query(rng) for _ in range(1000)):
        for hand, bit in rng.sample(hands, 25):
            assert bool(where(query) & bit) == plain.is_true(query, hand), query


def test_the_normal_form_keeps_the_meaning_and_is_stored_whole():
    rng = Random(2)
    for query in (raw_query(rng) for _ in range(1000)):
        simple = simplify(query)
        assert where(simple) == where(query) == ANY ^ where(negate(simple)), query
        assert msgspec.json.decode(msgspec.json.encode(simple), type=Query) == simple


def test_the_truth_lists_the_sorted_hands_by_kind_then_moment_then_number():
    query = read("le dragon est avant le félon ou la carte de droite vaut 2 ?").query
    faces = [Card(*face) for face in product(KINDS, MOMENTS, NUMBERS)]
    rank = {face: at for at, face in enumerate(faces)}
    hands = sorted(plain.sorted_hands(), key=lambda hand: [rank[card] for card in hand])
    bits = "".join(str(int(plain.is_true(query, hand))) for hand in hands)
    assert int(truth(query), 16) == int(bits, 2)


def test_a_compound_question_is_radotage_for_the_one_reason_that_it_needs():
    moves = asked("un trésor à droite ?", "le dragon est juste avant le félon ?")
    query = read("y a un dragon ou une carte du soir ?").query
    assert foregone(trail((), moves)[-1], query) is True
    assert explain(query, True, (), moves).moves == (moves[1],)


@pytest.mark.parametrize(
    ("known", "text", "offers"),
    [
        ((), "la plus grosse carte est à droite ?", None),
        ((), "la plus grosse carte vaut 2 ?", None),
        ((), "gauche + droite = 4 ?", None),
        ((), "les valeurs sont croissantes ?", None),
        ((), "plus de cartes du matin que du soir ?", None),
        ((), "celle de gauche rapporte des points ?", None),
        ((), "les deux plus grosses font 5 ensemble ?", None),
        ((), "gauche fois droite ça fait 6 ?", None),
        (
            ["un dragon ?"],
            "le dragon a un voisin qui vaut plus que lui ?",
            ["Y a-t-il un dragon ?", "Y a-t-il un dragon à côté d'une autre carte ?"],
        ),
        ((), "le dragon est à gauche du félon ?", ["Y a-t-il un dragon ?", "Y a-t-il un félon ?"]),
        (
            ["un dragon ?"],
            "le dragon est à gauche du félon ?",
            ["Y a-t-il un dragon ?", "Y a-t-il un félon ?"],
        ),
        (["un dragon ?", "un félon ?"], "le dragon est à gauche du félon ?", None),
        ((), "un dragon mais pas de félon ?", ["Y a-t-il un dragon ?", "Y a-t-il un félon ?"]),
        (["un dragon ?"], "un dragon mais pas de félon ?", None),
        (
            ["un dragon ?"],
            "y a un dragon et y a un félon à 2 points ?",
            [
                "Y a-t-il un dragon ?",
                "Y a-t-il un félon ?",
                "Y a-t-il une carte à deux protagonistes ?",
            ],
        ),
    ],
)
def test_one_thing_at_a_time(known, text, offers):
    hands, query = trail((), asked(*known))[-1], read(text).query
    assert is_one_thing(hands, query) == (offers is None)
    if offers:
        assert [write(Question(part)) for part in parts(hands, query)] == offers


def test_the_parts_of_any_question_can_be_asked():
    rng = Random(3)
    for query in (random_query(rng) for _ in range(300)):
        if foregone(FRESH, query) is None and not is_one_thing(FRESH, query):
            offered = parts(FRESH, query)
            assert offered, query
            assert all(is_one_thing(FRESH, q) for q in offered)
