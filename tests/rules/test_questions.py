"""The deal, the answers, radotage, and one thing at a time."""

from collections import Counter
from random import Random

import pytest

from grammar.ast import MOMENTS, Attribute, More, Pair, Position, Same, Total
from tests.rules import plain
from tests.rules.harness import GUENIEVRE, PERCEVAL, Table, cards, query, seated
from tests.rules.random_games import any_query
from tgbot.rules.actions import Ask, Start
from tgbot.rules.cards import DECK, deal
from tgbot.rules.hands import only, where
from tgbot.rules.modes import PARTIE
from tgbot.rules.moves import Asked
from tgbot.rules.radotage import Given, Reason
from tgbot.rules.refusals import TooMuch

LEFT, CENTRE, RIGHT = Position


def test_a_hand_is_sorted_by_moment_and_ties_stay_in_the_order_drawn():
    for seed in range(200):
        drawn = Random(seed).sample(list(DECK.elements()), 3)
        in_order = tuple(card for moment in MOMENTS for card in drawn if card.moment is moment)
        assert deal((), Random(seed)) == in_order


def test_cards_that_were_won_are_not_dealt():
    left = cards("felon-evening-1 dragon-evening-2 donzelle-evening-3")
    assert set(deal((DECK - Counter(left)).elements(), Random(0))) == set(left)


def test_the_seed_alone_decides_the_deal():
    def hand(seed):
        table = Table(PARTIE, PERCEVAL, GUENIEVRE, seed=seed)
        table.do(Start(PERCEVAL))
        return table.secret.hand

    assert hand("one") == hand("one") != hand("two")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (query("dragon"), True),
        (query("felon"), False),
        (query("felon donzelle"), True),
        (query("left dragon"), False),
        (query("left centre dragon"), True),
        (query("centre morning"), True),
        (query("noon"), False),
        (query("right 2 3"), True),
        (query("dragon", counts=(2,)), True),
        (query("dragon", counts=(1, 3)), False),
        (query("1", counts=(0,)), True),
        (Same(Attribute.KIND), False),
        (Same(Attribute.KIND, (CENTRE, RIGHT)), True),
        (Pair(Attribute.NUMBER), True),
        (More(RIGHT, LEFT), True),
        (More(LEFT, CENTRE), False),
        (Total((7,)), True),
        (Total((3, 4, 5, 6)), False),
    ],
)
def test_each_form_of_question_is_answered_truly_and_uses_the_turn(question, answer):
    hand = "donzelle-morning-2 dragon-morning-2 dragon-evening-3"
    table = seated(PERCEVAL, GUENIEVRE, hand=hand)
    assert table.ask(PERCEVAL, question) is answer
    assert (table[PERCEVAL].score, table.game.awaited) == (0, GUENIEVRE)


def test_every_form_of_question_agrees_with_a_plain_evaluation():
    rng = Random(0)
    for question in {any_query(rng) for _ in range(1500)}:
        for hand in rng.sample(plain.sorted_hands(), 30):
            assert bool(where(question) & only(hand)) == plain.is_true(question, hand)


def test_asking_again_costs_a_point_and_the_turn():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "dragon")
    assert table.ask(GUENIEVRE, "dragon") is None
    assert table.events[0].reason == Reason(True, (Asked(PERCEVAL, query("dragon"), True),), ())
    assert (table[GUENIEVRE].score, table.game.awaited) == (-1, PERCEVAL)


def test_a_position_is_not_a_moment():
    table = seated(PERCEVAL, GUENIEVRE, hand="felon-evening-1 dragon-evening-1 felon-evening-2")
    assert table.ask(PERCEVAL, "left evening") is True


def test_the_sorting_can_make_a_question_obvious():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "evening")
    table.ask(GUENIEVRE, "donzelle")
    assert table.ask(PERCEVAL, "right evening") is None
    assert table.events[0].reason == Reason(True, table.game.round.moves[:1], (Given.SORTING,))


def test_the_deck_can_make_a_question_obvious_before_anybody_has_spoken():
    table = seated(PERCEVAL, GUENIEVRE)
    assert table.ask(PERCEVAL, query("dragon evening 1", counts=(2,))) is None
    assert table.events[0].reason == Reason(False, (), (Given.DECK,))


def test_a_card_already_won_makes_a_question_obvious_unless_it_has_a_twin():
    table = seated(PERCEVAL, GUENIEVRE, free=True)
    table.claim(PERCEVAL, "right", "dragon-evening-3")
    table.take(GUENIEVRE, "centre")
    table.holding("felon-morning-1 treasure-noon-2 felon-evening-1")
    assert table.ask(GUENIEVRE, "dragon evening 3") is None
    assert table.events[0].reason == Reason(False, (), (Given.WON,))
    assert table.ask(PERCEVAL, "treasure noon 2") is True


def test_the_cost_of_a_wrong_claim_is_a_public_fact():
    table = seated(PERCEVAL, GUENIEVRE)
    table.claim(PERCEVAL, "centre", "felon-noon-1")
    assert table.ask(GUENIEVRE, "centre 2") is None
    assert table.events[0].reason == Reason(True, table.game.round.moves[:1], ())


def test_what_was_said_in_an_earlier_round_is_forgotten():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "dragon")
    table.win_round()
    assert table.ask(GUENIEVRE, "dragon") is not None


@pytest.mark.parametrize(("lenient", "answer", "score"), [(False, None, -1), (True, True, 0)])
def test_clement_forgives_what_takes_two_moves_to_see(lenient, answer, score):
    table = seated(PERCEVAL, GUENIEVRE, lenient=lenient)
    table.ask(PERCEVAL, "right 1")
    table.ask(GUENIEVRE, "right 2")
    assert table.ask(PERCEVAL, "right 3") is answer
    assert len(table.events[0].reason.moves) == 2
    assert (table[PERCEVAL].score, table.game.awaited) == (score, GUENIEVRE)


def test_clement_still_charges_what_follows_from_one_move_even_a_forgiven_one():
    table = seated(PERCEVAL, GUENIEVRE, lenient=True)
    table.ask(PERCEVAL, "right 1")
    table.ask(GUENIEVRE, "right 2")
    table.ask(PERCEVAL, "right 3")
    assert table.ask(GUENIEVRE, "right 3") is None
    assert table[GUENIEVRE].score == -1


def test_two_new_attributes_are_turned_down_for_free_with_their_parts():
    table = seated(PERCEVAL, GUENIEVRE)
    parts = (query("left dragon"), query("left 3"))
    assert table.try_asking(PERCEVAL, "left dragon 3") == TooMuch(parts)
    assert table.ask(PERCEVAL, parts[0]) is False


def test_the_morning_card_is_also_offered_as_the_left_one():
    table = seated(PERCEVAL, GUENIEVRE)
    parts = (query("felon"), query("morning"), query("left felon"))
    assert table.try_asking(PERCEVAL, "felon morning") == TooMuch(parts)


def test_a_known_card_can_be_described_one_attribute_after_another():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "dragon")
    parts = table.try_asking(GUENIEVRE, "dragon evening 3").parts
    assert set(parts) == set(map(query, ["dragon evening", "dragon 3", "dragon", "evening", "3"]))
    assert table.ask(GUENIEVRE, "dragon evening") is True
    assert table.ask(PERCEVAL, "dragon evening 3") is True


def test_what_is_established_must_be_so_at_the_position_named():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "dragon")
    assert isinstance(table.try_asking(GUENIEVRE, "right dragon 3"), TooMuch)


def test_naming_every_value_of_an_attribute_names_nothing():
    assert seated(PERCEVAL, GUENIEVRE).ask(PERCEVAL, "dragon 1 2 3") is True


def test_something_new_is_offered_even_when_every_counted_part_was_said():
    table = seated(PERCEVAL, GUENIEVRE, hand="felon-morning-1 treasure-noon-2 felon-evening-1")
    table.ask(PERCEVAL, query("dragon", counts=(1,)))
    table.ask(GUENIEVRE, query("3", counts=(1,)))
    refusal = table.attempt(Ask(PERCEVAL, query("dragon 3", counts=(1,))))
    assert refusal.parts[-2:] == (query("dragon"), query("3"))


def test_radotage_is_checked_before_one_thing_at_a_time():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "donzelle")
    assert table.ask(GUENIEVRE, "donzelle evening 2") is None
    assert table[GUENIEVRE].score == -1


def test_libre_allows_a_whole_card_in_one_question():
    assert seated(PERCEVAL, GUENIEVRE, free=True).ask(PERCEVAL, "right dragon evening 3") is True
