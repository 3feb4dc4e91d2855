"""The first seconds in a supergroup, which may be a group of ours under its new id.

Telegram's notice of an upgrade can come after the new chat's first lines, and after an update that
looks like an invitation. So a welcome or a « no game » waits for a moment, and such lines are kept.
"""

from tgbot.chat.context import Context
from tgbot.chat.inputs import Input, Invited, Line

WAIT = 5
KEPT = 20
SUPERGROUPS = -(10**12)  # their ids lie below


def may_be_upgraded(ctx: Context) -> bool:
    """Whether the chat is new to us, or was so a moment ago."""
    record = ctx.record
    known = record.lasting or record.moved_from or record.outbox.pace.drained
    return ctx.chat < SUPERGROUPS and not known


def wait_for_news(ctx: Context, happened: Input) -> None:
    record, outbox = ctx.record, ctx.record.outbox
    if record.game or (isinstance(happened, Invited) and happened.sure):
        outbox.wary_until, record.early = 0, []
        return
    if outbox.posts and (ctx.gameless or isinstance(happened, Invited)):
        outbox.wary_until = outbox.wary_until or ctx.now + WAIT
    if (
        outbox.wary_until
        and ctx.gameless
        and isinstance(happened, Line)
        and not happened.by.anonymous
    ):
        record.early = [*record.early, happened][:KEPT]


def overdue(ctx: Context) -> list[Line]:
    """The lines kept for a game that has now arrived."""
    record = ctx.record
    if record.moved_from is None:
        return []
    lines, record.early = record.early, []
    return lines
