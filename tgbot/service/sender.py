"""Draining one chat's outbox, within its own limits and the budget that all chats share."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from storage.budget import Budget
from tgbot.chat.context import Context
from tgbot.chat.jobs import Job
from tgbot.chat.outbox import APART, Outgoing, Role
from tgbot.chat.play import attempt
from tgbot.chat.record import Record
from tgbot.handlers.dispatch import lose_write_access
from tgbot.rules import marks
from tgbot.rules.actions import Pause
from tgbot.service import metrics
from tgbot.service.batching import Batcher
from tgbot.service.ports import ChatMoved, Messenger, NoWriteAccess, Rejected, TryLater, Undelivered
from tgbot.service.records import POLLER, SENDING_LEASE, Records, Snapshot

# Failures in a row that close a chat: five minutes of refusals, or a day without an answer.
REFUSALS, SILENCES = 20, 5000
FAILING, FORGOTTEN = 5, 60  # seconds of nothing but failures; and since the last, for them to count
LINGER = 0.05  # for other sends to end, so that all are struck off with one fsync


@dataclass
class Sender:
    records: Records
    messenger: Messenger
    per_second: int | None  # None in a terminal, where nothing is rationed
    run_job: Callable[[Job], Awaitable[None]]
    context: Callable[[int, Record], Context]
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    _sends: Batcher = field(default_factory=lambda: Batcher(LINGER))
    _own_budget: Budget = field(default_factory=Budget)
    _sending: set[int] = field(default_factory=set)
    _keeper: asyncio.Task[None] | None = None
    _failures: tuple[float, float] | None = None  # the first and the last, since a send went out

    @property
    def failing(self) -> bool:
        first, last = self._failures or (0, 0)
        return last >= first + FAILING and self.records.clock.steady() < last + FORGOTTEN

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
        if self.per_second is None:
            return False
        if not self._queue.locked():
            await self.messenger.prepare(outgoing)
            if not await self._spend(self.per_second):
                return False
        async with self._queue:
            await self.messenger.prepare(outgoing)  # not before: a long queue would hoard pictures
            while wait := await self._spend(self.per_second):
                await self.records.clock.sleep(wait)
        return True

    async def _spend(self, per_second: int) -> float:
        if self.records.worker == POLLER:  # it has nobody to share with
            return self._own_budget.spend(self.records.clock.now(), per_second)
        return await self.records.store.spend(self.records.clock.now(), per_second)

    async def _send(self, chat: int, snapshot: Snapshot, outgoing: Outgoing) -> Snapshot:
        latest = snapshot.record.seen[-1:]
        self._sending.add(chat)
        self._keeper = self._keeper or asyncio.create_task(self._keep_leases())
        try:
            result = await self._sends.run(self._deliver(chat, outgoing))
            board = outgoing.posts[0].role is Role.BOARD
            if board and isinstance(result, int) and result != outgoing.edit:
                await self.messenger.pin(chat, result, snapshot.record.outbox.pinned)
        finally:
            self._sending.remove(chat)
            if self._keeper and not self._sending:
                self._keeper.cancel()
                self._keeper = None

        def edit(record: Record) -> None:
            # A newer update may have said that the right to write is back.
            news = record.seen[-1:] != latest and not record.outbox.blocked
            overtaken = news and isinstance(result, NoWriteAccess)
            outcome = NoWriteAccess(sure=False) if overtaken else result
            self._record_result(chat, outgoing, outcome, record)

        return await self.records.change(chat, edit, snapshot)

    async def _keep_leases(self) -> None:
        """Or another worker would send the same, while Telegram is only slow."""
        while True:
            await self.records.clock.sleep(SENDING_LEASE / 3)
            renewals = [self.records.change(chat, lambda record: None) for chat in self._sending]
            await asyncio.gather(*renewals, return_exceptions=True)  # the strike-off reports them

    async def _deliver(self, chat: int, outgoing: Outgoing) -> int | Undelivered:
        result: int | Undelivered
        began = self.records.clock.steady()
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
        if isinstance(result, int) and result:  # a deletion gives 0, even if it failed
            self._failures = None
        elif isinstance(result, Rejected):
            metrics.log.warning("Telegram refused a message for chat %s in every form.", chat)
        elif isinstance(result, TryLater) and result.seconds is None:
            first, last = self._failures or (began, began)
            self._failures = (
                first if began < last + FORGOTTEN else began,
                self.records.clock.steady(),
            )
        return result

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
        outbox.wary_until, record.early = 0, []
        if self._keeps_waiting(chat, outgoing, result, record):
            return
        outbox.pace.failures = 0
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
        if isinstance(result, int) and result:
            record.note_sent(outgoing.posts, result)

    def _keeps_waiting(
        self, chat: int, outgoing: Outgoing, result: int | Undelivered, record: Record
    ) -> bool:
        """Whether the posts stay in the outbox, and if so until when."""
        pace, now = record.outbox.pace, self.records.clock.now()
        if isinstance(result, TryLater):
            if pace.failures < SILENCES:
                pace.back_off(now, result.seconds)
                return True
            result = NoWriteAccess()
        if isinstance(result, Rejected) and len(outgoing.posts) > 1:
            pace.failures = APART  # only one of them need be lost
            return True
        if not isinstance(result, NoWriteAccess) or outgoing.posts[0].role is Role.ASIDE:
            return False
        for_good = result.sure or pace.failures >= REFUSALS
        lose_write_access(self.context(chat, record), for_good)
        if for_good:
            pace.failures = 0
        else:
            pace.back_off(now, None)
        return True


def _remove_jobs(done: list[Job], record: Record) -> None:
    for job in done:
        if job in record.outbox.jobs:
            record.outbox.jobs.remove(job)
    record.outbox.sender = None
