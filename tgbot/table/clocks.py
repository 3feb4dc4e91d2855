"""A record's alarm: when it is due, and what it does."""

from tgbot.rules.actions import Tick
from tgbot.rules.flow import timer
from tgbot.rules.game import Way
from tgbot.rules.hours import waking
from tgbot.rules.modes import mode_of
from tgbot.rules.timers import Due
from tgbot.table.chronicle import attempt, call, update_board
from tgbot.table.opening import begin
from tgbot.table.preferences import set_daily
from tgbot.table.record import Record
from tgbot.table.scene import Scene
from tgbot.views.message import Message
from tgbot.views.story import DOZED

LATE = 10  # an alarm later than this means that the bot was away


def next_time(record: Record, now: float) -> float | None:
    times = (
        _game_time(record, now),
        _by_day(record, record.daily, now),
        _by_day(record, record.board_stale, now),
    )
    return min((time for time in times if time is not None), default=None)


def ring(scene: Scene) -> None:
    record = scene.record
    if _is_due(_game_time(record, scene.now), scene.now):
        _tick(scene)
    if _is_due(_by_day(record, record.board_stale, scene.now), scene.now):
        update_board(scene)
    if _is_due(_by_day(record, record.daily, scene.now), scene.now):
        set_daily(scene, None)
        if not record.running:
            begin(scene, Way.JOURNEE, record.options)


def ring_bell_before(scene: Scene, typed: float) -> None:
    """A move typed before the bell counts however late it arrives; one typed after never does."""
    while (game := scene.record.running) and mode_of(game).ends_at(game) <= min(typed, scene.now):
        attempt(scene, Tick())


def _tick(scene: Scene) -> None:
    game = scene.game
    due = timer(game)
    assert due is not None
    unheard = scene.now > due.at + LATE or scene.record.outbox.pace.hold > due.at
    if due.due is Due.TIME_OUT and unheard:
        game.prompted = None
        scene.announce(Message(DOZED))
        call(scene)
    else:
        attempt(scene, Tick())


def _is_due(time: float | None, now: float) -> bool:
    return time is not None and time <= now


def _game_time(record: Record, now: float) -> float | None:
    if record.game is None or (due := timer(record.game)) is None:
        return None
    return waking(max(due.at, now), record.game.options.zone) if due.sleeps else due.at


def _by_day(record: Record, time: float | None, now: float) -> float | None:
    zone = (record.running or record).options.zone
    return time and waking(max(time, now), zone)
