"""A record's alarm: when it is due, and what it does."""

from tgbot.chat import shelf
from tgbot.chat.context import Context
from tgbot.chat.narrate import send_prompt, update_board
from tgbot.chat.play import attempt
from tgbot.chat.record import Record
from tgbot.handlers import defi, reminders
from tgbot.handlers.new_game import begin
from tgbot.handlers.settings import set_daily
from tgbot.locales.catalogue import tr
from tgbot.rules import marks
from tgbot.rules.actions import Stop, Tick
from tgbot.rules.flow import timer
from tgbot.rules.game import Phase
from tgbot.rules.hours import waking
from tgbot.rules.modes import JOURNEE, mode_of
from tgbot.rules.timers import Due
from tgbot.views.message import Message

LATE = 10  # an alarm later than this means that the bot was away


def next_time(record: Record, now: float) -> float | None:
    times = (
        _game_time(record, now),
        _by_day(record, record.daily, now),
        _by_day(record, record.board_stale, now),
        _by_day(record, record.friends.crowning, now),
        record.profile.reminder.due if record.profile.reminder else None,
    )
    return min((time for time in times if time is not None), default=None)


def ring(ctx: Context) -> None:
    record = ctx.record
    if _is_due(_game_time(record, ctx.now), ctx.now):
        _tick(ctx)
    if _is_due(_by_day(record, record.board_stale, ctx.now), ctx.now):
        update_board(ctx)
    if _is_due(_by_day(record, record.daily, ctx.now), ctx.now):
        set_daily(ctx, None)
        if not record.running:
            begin(ctx, JOURNEE, record.options)
    if (due := record.friends.crowning) and _is_due(_by_day(record, due, ctx.now), ctx.now):
        defi.crown(ctx, due)
    if (reminder := record.profile.reminder) and reminder.due <= ctx.now:
        reminders.remind(ctx, reminder)


def return_to_shelved(ctx: Context) -> None:
    """It closes at once if its bell has rung meanwhile."""
    if ctx.game.phase is Phase.VOTING:
        attempt(ctx, Stop())
    shelf.bring_back(ctx)
    ring_bell_before(ctx, ctx.now)


def ring_bell_before(ctx: Context, typed: float) -> None:
    """A move typed before the bell counts however late it arrives; one typed after never does."""
    while (game := ctx.record.running) and mode_of(game).ends_at(game) <= min(typed, ctx.now):
        attempt(ctx, Tick())


def _tick(ctx: Context) -> None:
    game = ctx.game
    due = timer(game)
    assert due is not None
    unheard = ctx.now > due.at + LATE or ctx.record.outbox.pace.hold > due.at
    if due.due is Due.TIME_OUT and unheard:
        ctx.record.game = marks.unprompted(game)
        ctx.announce(Message(tr("events-late")))
        send_prompt(ctx)
    else:
        attempt(ctx, Tick())


def _is_due(time: float | None, now: float) -> bool:
    return time is not None and time <= now


def _game_time(record: Record, now: float) -> float | None:
    if record.game is None or (due := timer(record.game)) is None:
        return None
    return waking(max(due.at, now), record.game.options.zone) if due.sleeps else due.at


def _by_day(record: Record, time: float | None, now: float) -> float | None:
    zone = (record.running or record).options.zone
    return time and waking(max(time, now), zone)
