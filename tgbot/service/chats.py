"""Every chat of one worker: the single way in for the front ends."""

import asyncio
from random import Random

from msgspec.structs import replace

from storage.store import Store, StoreError
from tgbot.chat.context import Context, Fetched, Need, RestartNeeded
from tgbot.chat.inputs import Alarm, Input, Line, Migrated, Press, Toast
from tgbot.chat.jobs import Job, Rank
from tgbot.chat.record import Record
from tgbot.handlers.dispatch import dispatch
from tgbot.service import codec, daily, metrics
from tgbot.service.ports import ChatMoved, Clock, Messenger
from tgbot.service.records import Records, Snapshot
from tgbot.service.sender import Sender
from tgbot.service.supergroup import migrate
from tgbot.views.audience import Audience

ALARM_LEASE = 5
ALARMS_AT_ONCE = 100


class Chats:
    def __init__(
        self,
        store: Store,
        messenger: Messenger,
        clock: Clock,
        rng: Random,
        *,
        worker: str,
        bot: str | None = None,
        per_second: int | None = None,
    ) -> None:
        """`bot` is our username and `per_second` the send budget; a terminal has neither."""
        self.records = Records(store, clock, worker)
        self._rng, self._bot = rng, bot
        self._sender = Sender(self.records, messenger, per_second, self._run_job, self._context)
        self._draining: dict[int, asyncio.Task[None]] = {}

    async def handle(self, chat: int, happened: Input | Migrated) -> Toast | None:
        """Returns once the input is stored; messages follow. Raises StoreError or BadRecord."""
        if isinstance(happened, Migrated):
            snapshot = await migrate(self.records, chat, happened.to)
            if snapshot.record.early:  # any input makes the record play them
                return await self.handle(happened.to, Alarm(behind=True))
            self._deliver(happened.to, snapshot)
            return None
        snapshot, toast = await self._decide(chat, happened)
        if new := snapshot.record.moved_to:
            await self.handle(chat, Migrated(new))
            if isinstance(happened, Line | Press):
                happened = replace(happened, message=None)
            return await self.handle(new, happened)
        metrics.INPUTS.labels(metrics.label(happened)).inc()
        self._deliver(chat, snapshot)
        return toast

    async def due(self) -> list[int]:
        """Chats whose alarm has rung, leased to this worker for a moment."""
        keys = await self.records.store.lease(self.records.clock.now(), ALARM_LEASE, ALARMS_AT_ONCE)
        return [codec.chat_of(key) for key in keys]

    async def postdated(self) -> list[int]:
        return await self.records.postdated(ALARMS_AT_ONCE)

    @property
    def sends_failing(self) -> bool:
        return self._sender.failing

    async def idle(self) -> None:
        """Wait until all that can be sent now has been."""
        while self._draining:
            await asyncio.wait(self._draining.values())

    async def _decide(self, chat: int, happened: Input) -> tuple[Snapshot, Toast | None]:
        fetched, contexts = Fetched(), []

        def edit(record: Record) -> None:
            contexts.append(ctx := self._context(chat, record, fetched))
            dispatch(ctx, happened)

        while True:
            try:
                snapshot = await self.records.change(
                    chat, edit, in_thread=fetched.in_thread, rearm=isinstance(happened, Alarm)
                )
            except RestartNeeded as missing:
                await self._fetch(missing.need, contexts[-1])
            else:
                return snapshot, contexts[-1].toast

    async def _fetch(self, need: Need, ctx: Context) -> None:
        fetched, store = ctx.fetched, self.records.store
        match need:
            case Need.ADMIN:
                fetched.admin = await self._sender.messenger.is_admin(ctx.chat, ctx.who.id)
            case Need.DAY_SEED:
                fetched.day_seed = await daily.day_seed(store, fetched.day, self._rng)
            case Need.DAY_BOARD:
                fetched.day_board = await daily.day_board(store, fetched.day, ctx.record)
            case Need.THREAD:
                fetched.in_thread = True

    def _context(self, chat: int, record: Record, fetched: Fetched | None = None) -> Context:
        audience = Audience(self.records.clock.now(), chat < 0 and self._bot is not None, self._bot)
        return Context(chat, record, audience, self._rng, fetched or Fetched())

    def _deliver(self, chat: int, snapshot: Snapshot) -> None:
        if chat not in self._draining and self.records.may_send(snapshot.record):
            self._draining[chat] = asyncio.create_task(self._drain(chat, snapshot))

    async def _drain(self, chat: int, snapshot: Snapshot) -> None:
        """Whatever goes wrong here, the record's alarm brings the outbox up again."""
        try:
            try:
                await self._sender.drain(chat, snapshot)
            except ChatMoved as moved:
                await self.handle(chat, Migrated(moved.chat))
        except StoreError:
            metrics.FAULTS.labels("store").inc()
        except Exception as error:
            metrics.report(f"The outbox of chat {chat}", error)
        finally:
            del self._draining[chat]

    async def _run_job(self, job: Job) -> None:
        try:
            if isinstance(job, Rank):
                await daily.rank(self.records.store, job)
            else:
                await self.handle(job.to, job)
        except StoreError:
            raise
        except Exception as error:  # trouble elsewhere must not hold up this chat's messages
            metrics.report("A job", error)
