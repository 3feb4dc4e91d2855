"""Draining one chat's outbox, within its own limits and the budget that all chats share."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from tgbot.chat.context import Context
from tgbot.chat.jobs import Job
from tgbot.chat.outbox import Outgoing, Role
from tgbot.chat.play import attempt
from tgbot.chat.record import Record
from tgbot.handlers.dispatch import lose_write_access
from tgbot.rules import marks
from tgbot.rules.actions import Pause
from tgbot.service import metrics
from tgbot.service.ports import ChatMoved, Messenger, NoWriteAccess, Rejected, TryLater, Undelivered
from tgbot.service.records import Records, Snapshot


@dataclass
class Sender:
    records: Records
    messenger: Messenger
    per_second: int | None  # None in a terminal, where nothing is rationed
    run_job: Callable[[Job], Awaitable[None]]
    context: Callable[[int, Record], Context]
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def drain(self, chat: int, snapshot: Snapshot) -> None:
        """Raises ChatMoved, with the outbox intact, if the chat has a new id."""
        while self.records.may_send(snapshot.record):
            if jobs := list(snapshot.record.outbox.jobs):
                for job in jobs:
                    await self.run_job(job)
                snapshot = await self.records.change(chat, partial(_remove_jobs, jobs), snapshot)
                continue
            outgoing = snapshot.record.outbox.outgoing()
            if await self._queue_for_budget(outgoing):
                # More may have piled up meanwhile, and the lease may have run out.
                snapshot = await self.records.change(chat, lambda record: None)
                if not self.records.may_send(snapshot.record) or snapshot.record.outbox.jobs:
                    continue
                outgoing = snapshot.record.outbox.outgoing()
            snapshot = await self._send(chat, snapshot, outgoing)

    async def _queue_for_budget(self, outgoing: Outgoing) -> bool:
        """Take one send from the shared budget, in order of arrival. True if we had to wait."""
        store, clock = self.records.store, self.records.clock
        if self.per_second is None:
            return False
        if not self._queue.locked():
            await self.messenger.prepare(outgoing)
            if not await store.spend(clock.now(), self.per_second):
                return False
        async with self._queue:
            await self.messenger.prepare(outgoing)  # not before: a long queue would hoard pictures
            while wait := await store.spend(clock.now(), self.per_second):
                await clock.sleep(wait)
        return True

    async def _send(self, chat: int, snapshot: Snapshot, outgoing: Outgoing) -> Snapshot:
        result: int | Undelivered
        try:
            result = await self.messenger.send(chat, outgoing)
        except (TryLater, NoWriteAccess, Rejected) as failure:
            result = failure
        except ChatMoved:
            raise
        except Exception as error:  # it may have gone out, and would again at every try
            metrics.report(f"A message for chat {chat}", error)
            result = Rejected()
        metrics.SENDS.labels("sent" if isinstance(result, int) else metrics.label(result)).inc()
        if (
            isinstance(result, int)
            and outgoing.posts[0].role is Role.BOARD
            and result != outgoing.edit
        ):
            await self.messenger.pin(chat, result, snapshot.record.outbox.pinned)
        return await self.records.change(
            chat, partial(self._record_result, chat, outgoing, result), snapshot
        )

    def _record_result(
        self, chat: int, outgoing: Outgoing, result: int | Undelivered, record: Record
    ) -> None:
        if record.moved_to:
            return
        outbox, now, role = record.outbox, self.records.clock.now(), outgoing.posts[0].role
        if outbox.sender and outbox.sender[0] == self.records.worker:
            outbox.sender = None
        if self.per_second is not None:
            outbox.pace.note(now, group=chat < 0)
        if isinstance(result, TryLater):
            outbox.pace.back_off(now, result.seconds)
            return
        outbox.pace.failures = 0
        if isinstance(result, NoWriteAccess) and role is not Role.ASIDE:
            lose_write_access(self.context(chat, record))
            return
        prompts = [
            post for post in outgoing.posts if post.role is Role.PROMPT and post in outbox.posts
        ]
        outbox.remove(outgoing.posts)
        if prompts and record.running and isinstance(result, Rejected):
            attempt(self.context(chat, record), Pause())  # nobody knows whose turn it is
        elif prompts and record.game:
            record.game = marks.prompted(record.game, now)
        if role is Role.BOARD and isinstance(result, int):
            outbox.board = outbox.pinned = result


def _remove_jobs(done: list[Job], record: Record) -> None:
    for job in done:
        if job in record.outbox.jobs:
            record.outbox.jobs.remove(job)
    record.outbox.sender = None
