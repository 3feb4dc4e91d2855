"""The right to follow up, and holding the table."""

import pytest
from msgspec.structs import replace

from grammar.ast import Position
from tests.benchmarks import casual
from tests.rules.harness import (
    ARTHUR,
    GUENIEVRE,
    HAND,
    LANCELOT,
    PERCEVAL,
    Table,
    card,
    paris,
    seated,
)
from tgbot.rules.actions import Answer, Claim, Hold, Hurry, Leave, Pass, Release
from tgbot.rules.events import Change, PlayerChanged
from tgbot.rules.game import Claiming, Level, Phase
from tgbot.rules.marks import rewound
from tgbot.rules.modes import JOURNEE
from tgbot.rules.refusals import No


def right(by):
    return Claim(by, Position.RIGHT, card("dragon-evening-3"))


def asked(**options):
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR, **options)
    table.ask(PERCEVAL, "dragon")
    return table


@pytest.mark.parametrize(
    ("claiming", "allowed"),
    [
        (None, {PERCEVAL, GUENIEVRE}),
        (Claiming.VOLLEY, {PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR}),
        (Claiming.IN_TURN, {GUENIEVRE}),
    ],
)
def test_who_may_claim_after_an_answer(claiming, allowed):
    knights = PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR
    assert {by for by in knights if asked(claiming=claiming).attempt(right(by)) is None} == allowed


def test_nobody_claims_on_the_volley_before_an_answer():
    table = seated(PERCEVAL, GUENIEVRE, claiming=Claiming.VOLLEY)
    assert table.attempt(right(GUENIEVRE)) is No.OUT_OF_TURN


def test_the_right_ends_when_the_next_knight_moves():
    table = asked()
    table.passes(GUENIEVRE)
    assert table.attempt(right(PERCEVAL)) is table.attempt(right(GUENIEVRE)) is No.OUT_OF_TURN
    assert table.attempt(Hold(PERCEVAL)) is No.NO_HOLD


def test_the_draw_falls_to_the_knight_before_the_claimant():
    table = asked()
    table.do(right(PERCEVAL))
    assert (table.game.phase, table.game.awaited) == (Phase.DRAWING, ARTHUR)


def test_a_wrong_claim_costs_as_ever_and_leaves_the_turn_and_its_clock():
    table = asked()
    turn, timer = table.game.turn, table.timer
    table.now += 20
    table.claim(PERCEVAL, "right", "dragon-evening-1")
    assert (table[PERCEVAL].score, table.game.awaited) == (-3, GUENIEVRE)
    assert (table.game.turn, table.timer) == (turn, timer)
    assert table.attempt(right(PERCEVAL)) is No.OUT_OF_TURN


def test_a_table_with_a_bot_and_a_game_of_format_1_keep_strict_turns():
    with_bot, stored = asked(), asked()
    with_bot.join(-1, Level.DECENT)
    stored.game.options = replace(stored.game.options, claiming=None)
    assert with_bot.attempt(right(PERCEVAL)) is stored.attempt(right(PERCEVAL)) is No.OUT_OF_TURN


def test_a_hold_stops_the_table_and_the_clock_and_lapses_for_free():
    table = asked()
    start = table.now
    table.now += 80
    table.do(Hold(PERCEVAL))
    assert table.try_asking(GUENIEVRE, "felon") is table.attempt(Pass(GUENIEVRE)) is No.HELD
    assert table.attempt(right(GUENIEVRE)) is table.attempt(Hurry(LANCELOT)) is No.HELD
    table.ring()
    assert (table.now, table.events) == (start + 110, [PlayerChanged(PERCEVAL, Change.RELEASED)])
    assert (table.timer.at, table[PERCEVAL].score) == (start + 120, 0)
    assert table.attempt(Hold(PERCEVAL)) is No.HOLD_USED
    table.do(right(PERCEVAL))


def test_a_hold_is_over_at_its_time_even_if_no_alarm_has_rung():
    table = asked()
    table.do(Hold(PERCEVAL))
    table.now += 30
    assert table.try_asking(GUENIEVRE, "felon") is None


@pytest.mark.parametrize(
    "end",
    [Release(PERCEVAL), Leave(PERCEVAL), Claim(PERCEVAL, Position.LEFT, card("felon-noon-1"))],
)
def test_a_hold_can_end_early(end):
    table = asked()
    start = table.now
    table.do(Hold(PERCEVAL))
    assert table.attempt(Release(GUENIEVRE)) is No.NOT_HOLDING
    table.now += 10
    table.do(end)
    assert (table.game.hold, table.timer.at) == (None, start + 100)


def test_on_the_volley_the_first_hold_excludes_the_others():
    table = asked(claiming=Claiming.VOLLEY)
    table.do(Hold(ARTHUR))
    assert table.attempt(Hold(LANCELOT)) is table.attempt(right(PERCEVAL)) is No.HELD
    table.do(right(ARTHUR))


def test_with_a_human_narrator_the_right_lasts_from_his_answer_to_the_next_question():
    table = seated(ARTHUR, PERCEVAL, GUENIEVRE, human=True)
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(right(PERCEVAL)) is No.OUT_OF_TURN
    table.do(Answer(ARTHUR, True))
    assert table.attempt(Hold(ARTHUR)) is No.NO_HOLD
    table.do(Hold(PERCEVAL))
    table.ring()
    table.ask(GUENIEVRE, "felon")
    assert table.attempt(right(PERCEVAL)) is No.OUT_OF_TURN


def test_a_volley_overtakes_a_question_that_awaits_the_narrator():
    table = seated(ARTHUR, PERCEVAL, GUENIEVRE, human=True, claiming=Claiming.VOLLEY)
    table.ask(PERCEVAL, "dragon")
    table.do(Answer(ARTHUR, True))
    table.ask(GUENIEVRE, "felon")
    assert table.attempt(right(ARTHUR)) is No.NARRATING
    table.do(right(PERCEVAL))
    assert (table.game.round.pending, table.game.awaited) == (None, GUENIEVRE)


def test_in_a_journee_a_hold_lasts_a_minute_and_never_delays_the_bell():
    table = Table(JOURNEE, PERCEVAL, GUENIEVRE, at=paris("09:00")).holding(HAND)
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(Hold(GUENIEVRE)) is No.NO_HOLD
    table.do(Hold(PERCEVAL))
    assert (table.attempt(right(GUENIEVRE)), table.timer.at) == (No.HELD, paris("09:01"))
    table.ring(2)
    table.now = paris("20:59:30")
    table.ask(PERCEVAL, "felon")
    table.do(Hold(PERCEVAL))
    table.ring()
    assert (table.now, table.game.running) == (paris("21:00"), False)


def test_following_up_gives_the_card_to_whoever_found_it():
    def handed_over(claiming):
        games = (casual.partie(claiming, seed) for seed in range(15))
        cards = [one for game in games for one in casual.handed_over(game)]
        return sum(cards) / len(cards)

    assert handed_over(Claiming.FOLLOW_UP) <= 0.35 and handed_over(Claiming.IN_TURN) > 0.8


def test_on_the_volley_each_knight_has_one_hold_a_turn():
    table = asked(claiming=Claiming.VOLLEY)
    for knight in ARTHUR, LANCELOT:
        table.do(Hold(knight))
        table.do(Release(knight))
    assert table.attempt(Hold(ARTHUR)) is No.HOLD_USED


def test_a_clock_set_back_lengthens_neither_a_hold_nor_a_breath():
    table = Table(JOURNEE, PERCEVAL, GUENIEVRE, at=paris("12:00")).holding(HAND)
    table.ask(PERCEVAL, "dragon")
    table.do(Hold(PERCEVAL))
    table.game = rewound(table.game, 3600)
    assert table.timer.at == paris("11:01")
    assert JOURNEE.next_breath(table[PERCEVAL], paris("11:00")) == paris("11:30")
