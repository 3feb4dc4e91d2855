"""`/oublier`: one command erases a player from every record."""

from datetime import timedelta

from tgbot.chat import privacy, shelf
from tgbot.chat.context import Context
from tgbot.chat.jobs import Forget, Rank
from tgbot.chat.narrate import update_friends_board
from tgbot.chat.play import attempt
from tgbot.chat.record import VERSION, Profile, Record
from tgbot.locales.catalogue import tr
from tgbot.rules.actions import Leave
from tgbot.rules.days import KEPT_DAYS, day_of
from tgbot.views.commands import Command
from tgbot.views.message import Message


def ask_to_forget(ctx: Context, command: Command) -> None:
    ctx.answer(Message(tr("rankings-erased")))
    forget(ctx, ctx.who.id)
    if ctx.group:
        ctx.record.outbox.jobs.append(Forget(ctx.who.id, ctx.who.id))


def forget(ctx: Context, user: int) -> None:
    record = ctx.record
    if not ctx.group:
        _forget_everywhere(record, user, ctx.now)
        return
    if record.outbox.blocked:
        record.outbox.posts = []  # they may name him, and may never go out
    # His name goes first: leaving is announced, and may end the game and count it.
    shown = user in record.friends.people
    privacy.forget_in_group(record, user)
    shelf.leave(record, user)
    if shown:
        update_friends_board(ctx)
    if record.running:
        attempt(ctx, Leave(user))


def _forget_everywhere(record: Record, user: int, now: float) -> None:
    """Empty his own record, and queue a job for every other record that holds data on him."""
    outbox, today = record.outbox, day_of(now)
    outbox.jobs += [Forget(group, user) for group in record.profile.groups]
    outbox.jobs += [Rank(str(today - timedelta(ago)), user, None) for ago in range(KEPT_DAYS)]
    # Only today's try at the défi is kept, or erasure would buy another on known hands.
    profile = Profile(tried=record.profile.tried if record.profile.tried == str(today) else "")
    record.become(Record(VERSION, outbox=outbox, seen=record.seen, profile=profile))
