"""Taking a move back."""

import pytest

from tests.rules.harness import ARTHUR, GUENIEVRE, HAND, LANCELOT, PERCEVAL, Table, seated
from tgbot.rules.actions import Believe, Hold, Retract
from tgbot.rules.modes import JOURNEE, SOLO
from tgbot.rules.refusals import No


def rambled():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.ask(PERCEVAL, "dragon")
    table.ask(GUENIEVRE, "dragon")
    return table


def test_another_player_gives_back_the_point_and_the_turn():
    table = rambled()
    assert table.attempt(Believe(PERCEVAL)) is No.NOBODY_RETRACTING
    table.do(Retract(GUENIEVRE))
    assert (table[GUENIEVRE].score, table.game.awaited) == (-1, LANCELOT)
    assert (
        table.attempt(Believe(GUENIEVRE)) is table.attempt(Retract(GUENIEVRE)) is No.NEEDS_ANOTHER
    )
    assert table.attempt(Believe(ARTHUR)) is No.NOT_SEATED
    table.do(Believe(PERCEVAL))
    assert (table[GUENIEVRE].score, table.game.awaited, table.game.aided) == (0, GUENIEVRE, False)
    assert (table.last.retracted, table.last.radotage) == (True, 0)
    assert table.attempt(Retract(GUENIEVRE)) is No.NOTHING_TO_RETRACT
    assert table.attempt(Believe(LANCELOT)) is No.NOBODY_RETRACTING


def test_only_ones_own_move_and_only_until_the_next():
    table = rambled()
    assert table.attempt(Retract(PERCEVAL)) is No.NOTHING_TO_RETRACT
    table.do(Retract(GUENIEVRE))
    table.ask(LANCELOT, "felon")
    assert table.attempt(Believe(PERCEVAL)) is No.NOBODY_RETRACTING
    assert table.attempt(Retract(GUENIEVRE)) is No.NOTHING_TO_RETRACT


def test_an_answer_and_a_claim_stand_and_a_time_out_was_never_heard():
    table = seated(PERCEVAL, GUENIEVRE)
    assert table.attempt(Retract(PERCEVAL)) is No.NOTHING_TO_RETRACT
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(Retract(PERCEVAL)) is No.FACT_STANDS
    table.claim(GUENIEVRE, "left", "felon-noon-1")
    assert table.attempt(Retract(GUENIEVRE)) is No.FACT_STANDS
    table.ring()
    assert table.attempt(Retract(PERCEVAL)) is No.NOTHING_TO_RETRACT


def test_passes_taken_back_do_not_stall_the_round():
    table = seated(PERCEVAL, GUENIEVRE)
    for _ in range(2):
        table.passes(PERCEVAL)
        table.do(Retract(PERCEVAL))
        table.do(Believe(GUENIEVRE))
    table.ask(PERCEVAL, "left right centre")
    table.passes(GUENIEVRE)
    assert (len(table.game.rounds), table[PERCEVAL].score) == (1, -1)


@pytest.mark.parametrize("plea", [True, False])
def test_nothing_is_taken_back_during_a_hold(plea):
    table = rambled()
    if plea:
        table.do(Retract(GUENIEVRE))
    table.do(Hold(GUENIEVRE))
    assert table.attempt(Believe(PERCEVAL) if plea else Retract(GUENIEVRE)) is No.HELD


def test_alone_it_works_once_refills_the_purse_and_counts_as_an_aid():
    table = Table(SOLO, PERCEVAL).holding(HAND)
    table.ask(PERCEVAL, "dragon")
    table.ask(PERCEVAL, "dragon")
    table.do(Retract(PERCEVAL))
    assert (table[PERCEVAL].score, table.game.purse, table.game.aided) == (0, 19, True)
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(Retract(PERCEVAL)) is No.RETRACTED_ONCE


def test_a_pass_that_showed_the_hand_stands():
    table = Table(SOLO, PERCEVAL)
    table.passes(PERCEVAL)
    assert table.attempt(Retract(PERCEVAL)) is No.HAND_SHOWN


def test_in_a_journee_the_breath_comes_back():
    table = Table(JOURNEE, PERCEVAL, GUENIEVRE).holding(HAND)
    table.ask(PERCEVAL, "dragon")
    table.ask(PERCEVAL, "dragon")
    table.do(Retract(PERCEVAL))
    table.do(Believe(GUENIEVRE))
    assert (JOURNEE.breaths(table.game, table[PERCEVAL], table.now), table.game.awaited) == (
        3,
        None,
    )
