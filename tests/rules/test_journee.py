"""A game over a day."""

import pytest

from tests.rules.harness import ARTHUR, GUENIEVRE, HAND, LANCELOT, PERCEVAL, Table, paris
from tgbot.rules.actions import Ask, Hurry, Leave, Pass, Pause, Tick
from tgbot.rules.events import Milestone
from tgbot.rules.game import Ending, Phase, Void
from tgbot.rules.hours import HOUR, MINUTE
from tgbot.rules.legal import objection
from tgbot.rules.modes import JOURNEE
from tgbot.rules.modes.journee import bell
from tgbot.rules.refusals import No, TooEarly, Wait

TOMORROW = "2026-01-16"


def journee(*ids, at=None, **options):
    return Table(JOURNEE, *ids, at=at or paris("09:00"), **options).holding(HAND)


def test_anybody_sits_down_and_moves_in_any_order():
    table = journee()
    assert objection(table.game, LANCELOT, Ask, table.now) is None
    for knight, kind in ((LANCELOT, "dragon"), (PERCEVAL, "felon")):
        table.join(knight)
        assert table.ask(knight, kind) is True
    assert table.game.awaited is None


def test_the_bot_narrates_whatever_the_chat_prefers():
    table = journee(PERCEVAL, GUENIEVRE, human=True)
    table.join(LANCELOT)
    assert (table.game.round.host, table.game.purse, table.game.length) == (None, None, 12)


def breathless(table, knight):
    for text in ("dragon", "felon", "treasure", "tournament"):
        table.ask(knight, text)


def test_four_breaths_and_one_comes_back_every_thirty_minutes():
    table = journee(PERCEVAL)
    breathless(table, PERCEVAL)
    for time in ("09:30", "10:00"):
        table.now = paris(time) - 1
        assert table.try_asking(PERCEVAL, "left 1") == TooEarly(Wait.BREATH, paris(time))
        table.now = paris(time)
        table.ask(PERCEVAL, "dragon")
    table.now = paris("18:00")
    breathless(table, PERCEVAL)
    assert table.try_asking(PERCEVAL, "left 1") == TooEarly(Wait.BREATH, paris("18:30"))


def test_a_claim_spends_no_breath_and_needs_none():
    table = journee(PERCEVAL)
    table.claim(PERCEVAL, "left", "felon-noon-1")
    breathless(table, PERCEVAL)
    table.claim_rightly(PERCEVAL)
    assert table.game.phase is Phase.DRAWING


def test_a_breath_comes_as_soon_as_all_the_others_have_moved_and_delays_none():
    table = journee(PERCEVAL, GUENIEVRE, LANCELOT)
    breathless(table, PERCEVAL)
    table.ask(GUENIEVRE, "left 1")
    assert isinstance(table.try_asking(PERCEVAL, "right 3"), TooEarly)
    table.claim(LANCELOT, "left", "felon-noon-1")
    assert table.ask(PERCEVAL, "right 3") is True
    assert table.try_asking(PERCEVAL, "centre 2") == TooEarly(Wait.BREATH, paris("09:30"))


def test_two_knights_at_dawn_cannot_use_up_the_day():
    table = journee(PERCEVAL, GUENIEVRE)
    while table.now < paris("12:00"):
        table.win_round(PERCEVAL)
        table.ring()
    assert (len(table.game.rounds), table.game.phase) == (4, Phase.ASKING)


def test_a_question_turned_down_takes_no_breath():
    table = journee(PERCEVAL)
    assert table.try_asking(PERCEVAL, "dragon evening").parts
    assert table.ask(PERCEVAL, "dragon") is True


def test_there_is_no_passing_pausing_or_hurrying():
    table = journee(PERCEVAL, GUENIEVRE, clock=None)
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(Pass(GUENIEVRE)) is table.attempt(Pass(PERCEVAL)) is No.NO_PASSING
    assert table.attempt(Pause()) is No.NO_PAUSE
    assert table.attempt(Hurry(PERCEVAL)) is No.NO_HURRY


def test_stalling_does_not_void_a_round():
    table = journee(PERCEVAL, GUENIEVRE)
    for knight in (PERCEVAL, GUENIEVRE) * 4:
        table.ask(knight, "dragon")
    assert table.game.round.void is None


def test_the_draw_goes_to_the_last_other_knight_who_moved_and_he_has_thirty_minutes():
    table = journee(PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR)
    table.ask(ARTHUR, "dragon")
    table.ask(GUENIEVRE, "felon")
    table.ask(PERCEVAL, "treasure")
    table.now = paris("09:10")
    table.claim_rightly(PERCEVAL)
    assert (table.game.awaited, table.timer.at) == (GUENIEVRE, paris("09:40"))
    table.ring()
    assert (table.last.by, table.last.at_random, table[GUENIEVRE].radotage) == (GUENIEVRE, True, 0)


def test_the_claimant_draws_if_nobody_else_moved_in_that_round():
    table = journee(PERCEVAL, GUENIEVRE)
    table.claim_rightly(PERCEVAL)
    assert table.game.awaited == PERCEVAL


def test_the_time_to_draw_stops_for_the_night():
    table = journee(PERCEVAL, at=paris("21:50"))
    table.claim_rightly(PERCEVAL)
    assert table.timer.at == paris("08:20", TOMORROW)


@pytest.mark.parametrize(
    ("start", "second", "third"),
    [
        (paris("09:00"), paris("10:00"), paris("11:00")),
        (paris("20:30"), paris("21:30"), paris("08:30", TOMORROW)),
        (paris("02:00"), paris("09:00"), paris("10:00")),
        (paris("21:30", "2026-03-28"), paris("08:30", "2026-03-29"), paris("09:30", "2026-03-29")),
    ],
)
def test_no_round_opens_before_its_waking_hour(start, second, third):
    table = journee(PERCEVAL, at=start)
    for opening in (second, third):
        table.win_round(PERCEVAL)
        assert table.try_asking(PERCEVAL, "dragon") == TooEarly(Wait.ROUND, opening)
        table.ring()
        assert (table.now, table.game.phase) == (opening, Phase.ASKING)


def test_a_round_won_late_is_followed_at_once_and_the_twelfth_ends_the_game():
    table = journee(PERCEVAL, GUENIEVRE)
    table.now = paris("20:00")
    for knight in (PERCEVAL, GUENIEVRE) * 6:
        table.win_round(knight)
    assert (table.game.phase, table.timer.at) == (Phase.VOTING, table.now + HOUR)


@pytest.mark.parametrize(
    ("start", "rings"),
    [
        (paris("00:30"), paris("21:00")),
        (paris("18:00"), paris("21:00")),
        (paris("18:00:01"), paris("21:00", TOMORROW)),
        (paris("21:00"), paris("21:00", TOMORROW)),
        (paris("23:30"), paris("21:00", TOMORROW)),
        (paris("19:00", "2026-03-28"), paris("21:00", "2026-03-29")),
        (paris("19:00", "2026-10-24"), paris("21:00", "2026-10-25")),
    ],
)
def test_the_bell_is_at_nine_and_at_least_three_hours_away(start, rings):
    assert bell(journee(at=start).game) == rings


def test_the_bell_follows_the_chats_time_zone():
    assert bell(journee(at=paris("19:00"), zone="America/Montreal").game) == paris(
        "03:00", TOMORROW
    )


def test_a_silent_day_brings_a_last_call_then_the_bell_and_costs_nothing():
    table = journee(PERCEVAL, GUENIEVRE)
    table.ring()
    assert (table.now, table.events) == (paris("20:00"), [Milestone.LAST_CALL])
    table.ring()
    assert (table.now, table.events[0]) == (paris("21:00"), Milestone.BELL)
    assert [round_.void for round_ in table.game.rounds] == [Void.CUT_SHORT]
    assert (table.game.ending, table[PERCEVAL].score) == (Ending.PLAYED, 0)


def test_the_bell_makes_a_pending_draw_at_random():
    table = journee(PERCEVAL)
    table.ring()
    table.now += 50 * MINUTE
    table.claim_rightly(PERCEVAL)
    table.ring()
    assert (table.now, len(table[PERCEVAL].cards)) == (paris("21:00"), 2)


@pytest.mark.parametrize("first", [Tick(), Leave(GUENIEVRE)])
@pytest.mark.parametrize("morning", [Table.claim_rightly, Table.win_round])
def test_a_bell_rung_late_is_preceded_by_no_last_call_and_no_new_round(morning, first):
    table = journee(PERCEVAL, GUENIEVRE)
    morning(table, PERCEVAL)
    table.now = paris("21:30")
    table.do(first)
    while table.game.running:
        table.ring()
    assert (len(table.game.rounds), table.game.last_call) == (1, False)


def test_no_round_is_promised_for_after_the_bell():
    table = journee(PERCEVAL, at=paris("17:50"))
    table.now = paris("20:55")
    for _ in range(4):
        table.win_round(PERCEVAL)
    assert table.try_asking(PERCEVAL, "dragon") == TooEarly(Wait.BELL, paris("21:00"))


def test_the_day_goes_on_when_everybody_has_left():
    table = journee(PERCEVAL)
    table.do(Leave(PERCEVAL))
    table.join(GUENIEVRE)
    assert table.ask(GUENIEVRE, "dragon") is True
