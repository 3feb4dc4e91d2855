"""Draining one chat's outbox, within its own limits and the budget that all chats share."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from tgbot.rules.actions import Pause
from tgbot.table import metrics
from tgbot.table.chronicle import attempt
from tgbot.table.decide import shut_out
from tgbot.table.errands import Errand
from tgbot.table.ledger import Ledger, Page
from tgbot.table.outbox import Parcel, Role
from tgbot.table.ports import Messenger, Rejected, Relocated, ShutOut, TryLater, Undelivered
from tgbot.table.record import Record
from tgbot.table.scene import Scene


@dataclass
class Courier:
    ledger: Ledger
    messenger: Messenger
    per_second: int | None  # None in a terminal, where nothing is rationed
    run_errand: Callable[[Errand], Awaitable[None]]
    stage: Callable[[int, Record], Scene]
    _line: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def drain(self, chat: int, page: Page) -> None:
        """Raises Relocated, with the outbox intact, if the chat has a new id."""
        while self.ledger.may_send(page.record):
            if errands := list(page.record.outbox.errands):
                for errand in errands:
                    await self.run_errand(errand)
                page = await self.ledger.change(chat, partial(_strike, errands), page)
                continue
            parcel = page.record.outbox.parcel()
            if await self._queue_for_budget(parcel):
                # More may have piled up meanwhile, and the lease may have run out.
                page = await self.ledger.change(chat, lambda record: None)
                if not self.ledger.may_send(page.record) or page.record.outbox.errands:
                    continue
                parcel = page.record.outbox.parcel()
            page = await self._send(chat, page, parcel)

    async def _queue_for_budget(self, parcel: Parcel) -> bool:
        """Take one send from the shared budget, in order of arrival. True if we had to wait."""
        store, clock = self.ledger.store, self.ledger.clock
        if self.per_second is None:
            return False
        if not self._line.locked():
            await self.messenger.prepare(parcel)
            if not await store.spend(clock.now(), self.per_second):
                return False
        async with self._line:
            await self.messenger.prepare(parcel)  # not before: a long line would hoard pictures
            while wait := await store.spend(clock.now(), self.per_second):
                await clock.sleep(wait)
        return True

    async def _send(self, chat: int, page: Page, parcel: Parcel) -> Page:
        result: int | Undelivered
        try:
            result = await self.messenger.send(chat, parcel)
        except (TryLater, ShutOut, Rejected) as failure:
            result = failure
        except Relocated:
            raise
        except Exception as error:  # it may have gone out, and would again at every try
            metrics.report(f"A message for chat {chat}", error)
            result = Rejected()
        metrics.SENDS.labels("sent" if isinstance(result, int) else type(result).__name__).inc()
        if isinstance(result, int) and parcel.posts[0].role is Role.BOARD and result != parcel.edit:
            await self.messenger.pin(chat, result, page.record.outbox.pinned)
        return await self.ledger.change(chat, partial(self._settle, chat, parcel, result), page)

    def _settle(self, chat: int, parcel: Parcel, result: int | Undelivered, record: Record) -> None:
        if record.moved_to:
            return
        outbox, now, role = record.outbox, self.ledger.clock.now(), parcel.posts[0].role
        if outbox.sender and outbox.sender[0] == self.ledger.worker:
            outbox.sender = None
        if self.per_second is not None:
            outbox.pace.note(now, group=chat < 0)
        if isinstance(result, TryLater):
            outbox.pace.back_off(now, result.seconds)
            return
        outbox.pace.failures = 0
        if isinstance(result, ShutOut) and role is not Role.ASIDE:
            shut_out(self.stage(chat, record))
            return
        prompts = [
            post for post in parcel.posts if post.role is Role.PROMPT and post in outbox.posts
        ]
        outbox.remove(parcel.posts)
        if prompts and record.running and isinstance(result, Rejected):
            attempt(self.stage(chat, record), Pause())  # nobody knows whose turn it is
        elif prompts and record.game and record.game.prompted is None:
            record.game.prompted = now
        if role is Role.BOARD and isinstance(result, int):
            outbox.board = outbox.pinned = result


def _strike(done: list[Errand], record: Record) -> None:
    for errand in done:
        if errand in record.outbox.errands:
            record.outbox.errands.remove(errand)
    record.outbox.sender = None
