"""`/rappel` in private: a daily call to the défi, at an hour of the player's choosing."""

from tgbot.chat.context import Context
from tgbot.chat.record import Reminder
from tgbot.handlers.dates import read_time
from tgbot.handlers.options import fold
from tgbot.locales.catalogue import tr
from tgbot.rules.days import day_of
from tgbot.rules.hours import HOUR, next_hour
from tgbot.views import defi
from tgbot.views.commands import Command
from tgbot.views.names import as_text
from tgbot.views.settings import option_words
from tgbot.views.wording import time_of_day

IGNORED = 7  # reminders in a row, after which they stop
LATE = HOUR  # one that is later than this, after an outage, is not sent


def set_reminder(ctx: Context, command: Command) -> None:
    profile, words = ctx.record.profile, command.argument
    if not ctx.audience.bot:
        ctx.tell(tr("defi-no-reminders"))
    elif not words:
        ctx.answer(defi.which_hour())
    elif fold(words) in option_words("cancel"):
        profile.reminder = None
        ctx.tell(tr("notices-will-not"))
    elif time := read_time(words):
        profile.reminder = Reminder(*time)
        schedule(ctx)
        ctx.tell(tr("defi-will-remind", time=time_of_day(*time), zone=ctx.record.options.zone))
    else:
        ctx.tell(tr("defi-unread-hour", words=as_text(words)))


def schedule(ctx: Context) -> None:
    """Set the next one, in the chat's present time zone."""
    if reminder := ctx.record.profile.reminder:
        reminder.due = next_hour(ctx.now, reminder.hour, ctx.record.options.zone, reminder.minute)


def remind(ctx: Context, reminder: Reminder) -> None:
    profile = ctx.record.profile
    if profile.tried != str(day_of(ctx.now)) and ctx.now < reminder.due + LATE:
        reminder.ignored += 1
        ctx.answer(defi.reminder(last=reminder.ignored >= IGNORED))
    schedule(ctx)
    if reminder.ignored >= IGNORED:
        profile.reminder = None
