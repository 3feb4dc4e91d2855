"""The figures worked out independently of this code, for a full deck."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

from grammar.ast import MOMENTS, Count, Kind, Moment, Position
from tgbot.rules.cards import DECK, Card
from tgbot.rules.hands import only, where
from tgbot.rules.knowledge import certain_card, deals, dealt, trail
from tgbot.rules.moves import Asked, Claimed
from tgbot.rules.radotage import Given, explain, foregone
from tgbot.rules.round import ALL_DONZELLES

DRAGON, EVENING, RIGHT = (Kind.DRAGON,), (Moment.EVENING,), (Position.RIGHT,)
STORY = [
    Asked(1, Count(kinds=DRAGON), True),
    Asked(2, Count(kinds=DRAGON, moments=EVENING), True),
    Asked(1, Count((Position.CENTRE,), moments=EVENING), False),
    Claimed(2, Position.RIGHT, Card(Kind.DRAGON, Moment.EVENING, 1), False, 3),
]
KNOWN = trail((), STORY)


def test_the_deck_has_fifty_cards():
    assert DECK.total() == 50


def test_hands_and_deals_after_each_move():
    assert [(hands.bit_count(), deals(hands, ())) for hands in KNOWN] == [
        (30_825, 117_600),
        (15_405, 58_320),
        (5_700, 20_310),
        (1_950, 10_710),
        (650, 3_570),
    ]


def test_the_odds_of_a_fresh_deal():
    def chance(query):
        return Fraction(deals(KNOWN[0] & where(query), ()), 117_600)

    assert chance(Count((Position.LEFT,), moments=(Moment.MORNING,))) == Fraction(373, 560)
    assert chance(ALL_DONZELLES) == Fraction(3, 490)


def test_an_evening_dragon_and_the_sorting_put_the_evening_on_the_right():
    question = Count(RIGHT, moments=EVENING)
    assert foregone(KNOWN[1], question) is None
    assert foregone(KNOWN[2], question) is True
    reason = explain(question, True, (), STORY[:2])
    assert (reason.moves, reason.givens) == ((STORY[1],), (Given.SORTING,))


def test_a_centre_that_is_not_the_evening_puts_the_dragon_on_the_right():
    question = Count(RIGHT, DRAGON)
    assert foregone(KNOWN[2], question) is None
    assert foregone(KNOWN[3], question) is True
    assert explain(question, True, (), STORY[:3]).moves == (STORY[1], STORY[2])


def test_the_cost_of_a_wrong_claim_makes_the_card_certain():
    assert certain_card(KNOWN[3], Position.RIGHT) is None
    assert certain_card(KNOWN[4], Position.RIGHT) == Card(Kind.DRAGON, Moment.EVENING, 3)


def test_each_hand_weighs_as_many_deals_as_lead_to_it_once_cards_are_out():
    out = tuple(DECK.elements())[:31:2] + tuple(DECK.elements())[33:]
    counted = Counter(
        tuple(sorted(drawn, key=lambda card: MOMENTS.index(card.moment)))
        for drawn in permutations((DECK - Counter(out)).elements(), 3)
    )
    assert dealt(out).bit_count() == len(counted)
    assert {hand: deals(only(hand), out) for hand in counted} == counted
