"""Time-outs, sleepers, pauses, hurrying, and the quiet hours."""

import pytest

from tests.rules.harness import ARTHUR, GUENIEVRE, LANCELOT, PERCEVAL, Table, paris, seated
from tgbot.rules.actions import Hurry, Leave, Pause, Resume, Start, Tick, Wake
from tgbot.rules.events import Change, Milestone, PlayerChanged
from tgbot.rules.game import Ending, Level, Phase
from tgbot.rules.hours import DAY, HOUR, MINUTE
from tgbot.rules.modes import PARTIE
from tgbot.rules.moves import Passed
from tgbot.rules.refusals import No, TooEarly, Wait
from tgbot.rules.timers import Due, Timer


def with_perceval_asleep():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.ring()
    table.ask(GUENIEVRE, "dragon")
    table.ask(LANCELOT, "felon")
    table.ring()
    return table


def test_a_turn_times_out_after_ninety_seconds_and_costs_a_point():
    table = seated(PERCEVAL, GUENIEVRE)
    table.now += 89
    table.do(Tick())
    assert table.events == []
    table.now += 1
    table.do(Tick())
    assert table.last == Passed(PERCEVAL, 1, timed_out=True)
    assert (table[PERCEVAL].score, table.game.awaited) == (-1, GUENIEVRE)


def test_the_clock_starts_when_the_prompt_has_gone_out():
    table = seated(PERCEVAL, GUENIEVRE)
    table.game.prompted = None
    assert table.timer is None
    table.game.prompted = table.now + 200
    assert table.timer.at == table.now + 290


def test_somebody_sitting_down_does_not_restart_the_clock():
    table = seated(PERCEVAL, GUENIEVRE)
    running = table.timer
    table.now += 60
    table.join(LANCELOT)
    assert table.timer == running


def test_two_time_outs_in_a_row_put_a_knight_to_sleep_and_he_is_skipped_for_free():
    table = with_perceval_asleep()
    assert PlayerChanged(PERCEVAL, Change.FELL_ASLEEP) in table.events
    table.ask(GUENIEVRE, "donzelle")
    table.ask(LANCELOT, "treasure")
    assert (table.game.awaited, table[PERCEVAL].score) == (GUENIEVRE, -2)


def test_a_move_between_two_time_outs_keeps_a_knight_awake():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ring()
    table.ask(GUENIEVRE, "dragon")
    table.passes(PERCEVAL)
    table.ask(GUENIEVRE, "felon")
    table.ring()
    assert not table[PERCEVAL].asleep


def test_a_sleeper_who_taps_plays_at_his_next_turn():
    table = with_perceval_asleep()
    table.do(Wake(PERCEVAL))
    assert (table.events, table.game.awaited) == ([PlayerChanged(PERCEVAL, Change.WOKE)], GUENIEVRE)
    table.passes(GUENIEVRE, LANCELOT)
    assert table.game.awaited == PERCEVAL


def test_when_everybody_sleeps_the_game_pauses_says_so_once_and_expires():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ring(4)
    assert (table.game.paused, table.events.count(Milestone.DOZED_OFF)) == (True, 1)
    table.now += DAY
    table.do(Tick())
    assert table.events == []
    assert table.timer.at == table.game.began + 3 * DAY
    table.ring()
    assert (table.game.phase, table.game.ending) == (Phase.OVER, Ending.EXPIRED)


def test_bot_knights_do_not_play_on_before_sleeping_people():
    table = Table(PARTIE, PERCEVAL)
    table.join(ARTHUR, Level.DECENT)
    table.do(Start(PERCEVAL))
    table.ring()
    table.ask(ARTHUR, "dragon")
    table.ring()
    assert table.game.paused


def test_a_bot_knight_never_falls_asleep_since_nothing_would_wake_him():
    table = Table(PARTIE, PERCEVAL)
    table.join(ARTHUR, Level.DECENT)
    table.do(Start(PERCEVAL))
    for kind in ("dragon", "felon", "treasure"):
        table.ask(PERCEVAL, kind)
        assert table.game.awaited == ARTHUR
        table.ring()
    assert not table[ARTHUR].asleep


def test_a_knight_who_resumes_wakes_alone_and_has_the_word():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.ring(6)
    table.do(Resume(PERCEVAL))
    assert [player.asleep for player in table.game.players] == [False, True, True]
    assert (table.game.paused, table.game.awaited) == (False, PERCEVAL)


def test_only_a_sleeper_can_resume_a_table_that_dozed_off_and_he_wakes_nobody_else():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.ring(6)
    assert table.attempt(Resume()) is No.ALL_ASLEEP
    table.do(Resume(LANCELOT))
    assert [player.asleep for player in table.game.players] == [True, True, False]
    assert (len(table.game.rounds), table.game.awaited) == (2, LANCELOT)


def test_a_pause_holds_the_moves_and_resuming_gives_a_fresh_clock():
    table = seated(PERCEVAL, GUENIEVRE)
    assert table.attempt(Resume(PERCEVAL)) is No.NOT_PAUSED
    table.do(Pause())
    assert table.attempt(Pause()) is table.try_asking(PERCEVAL, "dragon") is No.PAUSED
    table.now += HOUR
    table.do(Resume(GUENIEVRE))
    assert (table.game.awaited, table.timer.at) == (PERCEVAL, table.now + 90)


def test_whoever_leaves_during_a_pause_is_passed_over_on_resuming():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.do(Pause())
    table.do(Leave(PERCEVAL))
    table.do(Resume())
    assert table.game.awaited == GUENIEVRE


def test_with_the_clock_off_another_player_can_time_out_a_knight_after_five_minutes():
    table = seated(PERCEVAL, GUENIEVRE, clock=None)
    until = table.now + 5 * MINUTE
    table.now = until - 1
    assert table.attempt(Hurry(GUENIEVRE)) == TooEarly(Wait.HURRY, until)
    table.now = until
    assert table.attempt(Hurry(ARTHUR)) is No.NOT_SEATED
    assert table.attempt(Hurry(PERCEVAL)) is No.NO_HURRY
    table.do(Hurry(GUENIEVRE))
    assert table.last == Passed(PERCEVAL, 1, timed_out=True)


def test_nobody_is_hurried_while_a_clock_runs():
    table = seated(PERCEVAL, GUENIEVRE, clock=HOUR)
    table.now += 10 * MINUTE
    assert table.attempt(Hurry(GUENIEVRE)) is No.NO_HURRY


def test_with_the_clock_off_a_silent_day_pauses_the_game_at_no_cost():
    table = seated(PERCEVAL, GUENIEVRE, clock=None)
    table.ring()
    assert table.now == paris("12:00", "2026-01-16")
    assert (table.game.paused, table[PERCEVAL].score) == (True, 0)


@pytest.mark.parametrize(
    ("clock", "start", "end"),
    [
        (10 * MINUTE, paris("21:55"), paris("22:05")),
        (11 * MINUTE, paris("21:55"), paris("08:06", "2026-01-16")),
        (HOUR, paris("21:00"), paris("08:00", "2026-01-16")),
        (HOUR, paris("03:00"), paris("09:00")),
        (DAY, paris("12:00"), paris("08:00", "2026-01-17")),
        (2 * HOUR, paris("21:00", "2026-03-28"), paris("09:00", "2026-03-29")),
        (2 * HOUR, paris("21:00", "2026-10-24"), paris("09:00", "2026-10-25")),
    ],
)
def test_clocks_longer_than_ten_minutes_stop_for_the_night(clock, start, end):
    table = seated(PERCEVAL, GUENIEVRE, clock=clock, at=start)
    assert table.timer == Timer(end, Due.TIME_OUT, sleeps=clock > 10 * MINUTE)


def test_the_night_is_that_of_the_chats_time_zone():
    table = seated(PERCEVAL, GUENIEVRE, clock=HOUR, at=paris("23:00"), zone="America/Montreal")
    assert table.timer.at == table.now + HOUR
