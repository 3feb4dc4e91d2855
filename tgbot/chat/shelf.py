"""A journée set aside for a live game, and brought back when that game is over."""

from tgbot.chat import narrate
from tgbot.chat.context import Context
from tgbot.chat.outbox import Post, Role
from tgbot.chat.play import attempt, close_menus
from tgbot.chat.record import Record, Shelved
from tgbot.locales.catalogue import tr
from tgbot.rules import marks
from tgbot.rules.actions import Leave
from tgbot.views.message import Message, paragraphs
from tgbot.views.status import scores


def set_aside(ctx: Context) -> None:
    record = ctx.record
    assert record.secret is not None
    record.shelved = Shelved(ctx.game, record.secret, record.outbox.thread)
    close_menus(ctx, *record.menus)
    ctx.announce(Message(tr("events-set-aside")))
    if record.outbox.board:
        text = paragraphs(scores(ctx.game, ctx.audience), tr("events-set-aside"))
        record.outbox.add(Post(Role.BOARD, Message(text)))
    record.game = record.secret = None


def bring_back(ctx: Context) -> None:
    record, shelved = ctx.record, ctx.record.shelved
    assert shelved is not None
    if ctx.game.rounds:
        record.previous = ctx.game
    record.game, record.secret = marks.unprompted(shelved.game), shelved.secret
    record.outbox.thread, record.round_opened, record.shelved = shelved.thread, ctx.now, None
    ctx.announce(Message(tr("events-back")))
    for user in shelved.leavers:
        attempt(ctx, Leave(user))
    narrate.send_prompt(ctx)


def leave(record: Record, user: int) -> None:
    """He leaves the shelved game when it comes back, since that may draw a card for him."""
    if record.shelved and record.shelved.game.find(user) and user not in record.shelved.leavers:
        record.shelved.leavers.append(user)
