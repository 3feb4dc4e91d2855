"""`/defi`: today's or a past day's in private, and the friends' board in a group."""

from datetime import date

from tgbot.chat.context import Context
from tgbot.chat.friends import MOST, Friend
from tgbot.chat.jobs import Report, Share
from tgbot.chat.narrate import friends_board, update_friends_board
from tgbot.chat.privacy import GROUPS, RETENTION, note_group
from tgbot.handlers import new_game
from tgbot.handlers.dates import read_date
from tgbot.locales.catalogue import tr
from tgbot.rules.days import ZONE, day_of, sunday_of
from tgbot.rules.hours import at_hour
from tgbot.views.commands import YES, Command
from tgbot.views.names import as_text

CROWNING_HOUR = 21


def open_defi(ctx: Context, command: Command) -> None:
    today = day_of(ctx.now)
    day = read_date(command.argument, today) if command.argument else today
    if day is None:
        ctx.tell(tr("defi-unread-date", words=as_text(command.argument)))
    elif day > today:
        ctx.tell(tr("defi-future"))
    elif not ctx.audience.telegram_group:
        new_game.open_day(ctx, command, day)
    elif day == today:
        show_board(ctx, day)
    else:
        ctx.answer(friends_board(ctx, day))


def show_board(ctx: Context, day: date) -> None:
    """A new board, which is kept current in place of the last."""
    friends = ctx.record.friends
    friends.people = {
        user: f for user, f in friends.people.items() if f.active > ctx.now - RETENTION
    }
    if ctx.answer(friends_board(ctx, day), friends_board=True):
        friends.day, friends.message = str(day), None


def appear(ctx: Context, command: Command) -> None:
    friends, who = ctx.record.friends, ctx.who
    if not (ctx.pressed and ctx.audience.telegram_group):
        return
    if command.argument != YES:
        friends.people.pop(who.id, None)
        ctx.tell(tr("defi-left"))
    elif who.id not in friends.people and len(friends.people) >= MOST:
        ctx.tell(tr("defi-full"))
    else:
        friends.people.setdefault(who.id, Friend(who.name, ctx.now)).name = who.name
        ctx.record.outbox.jobs.append(Share(who.id, ctx.chat))
        ctx.tell(tr("defi-joined"))
    update_friends_board(ctx)


def share(ctx: Context, job: Share) -> None:
    """In the player's own chat: his runs go to this group from now on, and so does his last."""
    profile = ctx.record.profile
    note_group(profile, job.group)
    profile.boards = [*(group for group in profile.boards if group != job.group), job.group][
        -GROUPS:
    ]
    if profile.run:
        ctx.record.outbox.jobs.append(Report(job.group, job.to, profile.run))


def report(ctx: Context, job: Report) -> None:
    """In the group, which alone knows whether he still wants to appear there."""
    friends = ctx.record.friends
    if job.user not in friends.people:
        return
    friends.add_run(job.user, job.run, ctx.now)
    crowning = at_hour(sunday_of(date.fromisoformat(job.run.day)), CROWNING_HOUR, ZONE)
    if job.run.ranked and crowning > ctx.now:
        friends.crowning = friends.crowning or crowning
    update_friends_board(ctx)


def crown(ctx: Context, due: float) -> None:
    friends, sunday = ctx.record.friends, day_of(due)
    friends.crowning = None
    if friends.of_week(sunday):
        show_board(ctx, sunday)
