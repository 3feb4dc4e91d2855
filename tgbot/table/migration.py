"""Moving a record when its group becomes a supergroup. Each step can be repeated after a crash."""

from functools import partial

from msgspec.structs import replace

from tgbot.table.ledger import Ledger, Page
from tgbot.table.outbox import Outbox, Post, Role
from tgbot.table.record import VERSION, Record
from tgbot.views.prompt import prompt
from tgbot.views.room import Room


async def migrate(ledger: Ledger, old: int, new: int) -> Page:
    """Freeze the old record, copy it, then leave only a forwarding address."""
    frozen = await ledger.change(old, lambda record: setattr(record, "moved_to", new))
    page = await ledger.change(new, partial(_inherit, old, frozen.record, ledger.clock.now()))
    await ledger.change(old, lambda record: record.become(Record(VERSION, moved_to=new)))
    return page


def _inherit(old: int, source: Record, now: float, record: Record) -> None:
    if record.moved_from == old or source.emptied:
        return
    # Message ids stay with the old chat.
    posts = [
        replace(p, reply_to=None, edit=None) for p in source.outbox.posts + record.outbox.posts
    ]
    outbox = Outbox(
        errands=source.outbox.errands + record.outbox.errands, serial=source.outbox.serial
    )
    for post in posts:
        outbox.add(post)
    heir = replace(source, outbox=outbox, seen=source.seen + record.seen, unread=[])
    heir.moved_to, heir.moved_from = None, old
    if record.running and not source.running:  # opened before the notice came
        heir.game, heir.secret, heir.menus = record.game, record.secret, {}
    if game := heir.running:  # the old prompt can no longer be replied to
        outbox.add(Post(Role.PROMPT, prompt(game, Room(now, telegram_group=True, bot=None))))
    record.become(heir)
