"""Moving a record when its group becomes a supergroup. Each step can be repeated after a crash."""

from functools import partial

from msgspec.structs import replace

from tgbot.chat.outbox import Outbox, Post, Role
from tgbot.chat.record import VERSION, Record
from tgbot.locales.catalogue import switch_to
from tgbot.service.records import Records, Snapshot
from tgbot.views.audience import Audience
from tgbot.views.prompt import prompt


async def migrate(records: Records, old: int, new: int) -> Snapshot:
    """Freeze the old record, copy it, then leave only a forwarding address."""
    frozen = await records.change(old, lambda record: setattr(record, "moved_to", new))
    snapshot = await records.change(new, partial(_inherit, old, frozen.record, records.clock.now()))
    await records.change(old, lambda record: record.become(Record(VERSION, moved_to=new)))
    return snapshot


def _inherit(old: int, source: Record, now: float, record: Record) -> None:
    wary = record.outbox.wary_until > 0
    if record.moved_from == old or (source.emptied and not wary):
        record.moved_from = old
        return
    unsaid = [] if wary else record.outbox.posts  # those took the chat for a new one
    # Message ids stay with the old chat.
    waiting = (post for post in source.outbox.posts + unsaid if post.role is not Role.DELETE)
    posts = [replace(post, reply_to=None, edit=None) for post in waiting]
    outbox = Outbox(jobs=source.outbox.jobs + record.outbox.jobs, serial=source.outbox.serial)
    for post in posts:
        outbox.add(post)
    merged = replace(source, outbox=outbox, seen=source.seen + record.seen, unread=[])
    merged.moved_to, merged.moved_from, merged.early = None, old, record.early
    merged.menus = {owner: replace(menu, messages=()) for owner, menu in source.menus.items()}
    merged.friends = replace(source.friends, message=None)
    if record.running and not source.running:  # opened before the notice came
        merged.game, merged.secret, merged.menus = record.game, record.secret, {}
    if not source.language_settled:
        merged.language, merged.language_settled = record.language, record.language_settled
    switch_to(merged.language)
    if game := merged.running:  # the old prompt can no longer be replied to
        outbox.add(Post(Role.PROMPT, prompt(game, Audience(now, telegram_group=True, bot=None))))
    record.become(merged)
