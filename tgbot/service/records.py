"""Changing a chat's record: load, decide, and save all of it in one compare-and-set."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import NamedTuple

from storage.store import Store
from tgbot.chat import privacy
from tgbot.chat.record import VERSION, Record
from tgbot.chat.rewind import rewind
from tgbot.handlers import alarms
from tgbot.locales.catalogue import speaking
from tgbot.service import codec
from tgbot.service.ports import Clock

# Telegram allows one poller, so a new one may take over whatever the last was sending.
POLLER = "poller"
SENDING_LEASE = 10  # renewed during a slow call
RECHECK = 2  # how soon unfinished work is looked at again, in case its worker has died
SKEW = 5  # how far apart the clocks of two workers may be
# Slow decisions are pure Python: more threads would only fight over the interpreter.
_THINKER = ThreadPoolExecutor(1)
_BLANK = codec.encode(Record(VERSION))


class Snapshot(NamedTuple):
    record: Record
    data: bytes
    revision: int
    written: float = 0  # when, by the clock of that time


@dataclass
class Records:
    store: Store
    clock: Clock
    worker: str

    async def read(self, chat: int) -> Snapshot:
        stored = await self.store.load(codec.key_of(chat))
        if stored is None:
            return Snapshot(Record(VERSION), _BLANK, 0)
        record = codec.decode(stored.data, Record)
        written = stored.expires - _lifetime(record) if stored.expires else 0
        return Snapshot(record, stored.data, stored.revision, written)

    async def change(
        self,
        chat: int,
        edit: Callable[[Record], object],
        snapshot: Snapshot | None = None,
        *,
        in_thread: bool = False,
        rearm: bool = False,
    ) -> Snapshot:
        """Apply `edit` until it is saved. A `snapshot` just written spares the first load.

        An edit that changes nothing writes nothing, unless the alarm has rung and needs setting.
        """
        while True:
            record, before, revision, written = snapshot or await self.read(chat)
            began = self.clock.now()
            if written > began + SKEW:
                rewind(record, written - began)
            with speaking(record.language):
                if in_thread:
                    loop = asyncio.get_running_loop()
                    await loop.run_in_executor(_THINKER, copy_context().run, edit, record)
                else:
                    edit(record)
            now = self.clock.now()
            alarm = self._arm(record, now)
            data = codec.encode(record)
            if data == before and not rearm:
                return Snapshot(record, data, revision, written)
            written = max(began, now)
            expires = written + _lifetime(record)
            if await self.store.commit(
                codec.key_of(chat), revision, data, alarm=alarm, expires=expires
            ):
                return Snapshot(record, data, revision + 1, written)
            snapshot = None

    async def postdated(self, limit: int) -> list[int]:
        """Chats whose record was written at a time that has not come yet."""
        horizon = self.clock.now() + SKEW + privacy.RETENTION
        keys = await self.store.expiring_after(horizon, limit)
        return [codec.chat_of(key) for key in keys if codec.is_chat(key)]

    def may_send(self, record: Record) -> bool:
        ready, sender = record.outbox.ready_at(), record.outbox.sender
        ours = sender is not None and sender[0] == self.worker
        return ours and not record.moved_to and ready is not None and ready <= self.clock.now()

    def _arm(self, record: Record, now: float) -> float | None:
        """Claim the outbox if it is ready and free, and say when to look at this record again."""
        if record.moved_to:
            return None if record.emptied else now + RECHECK
        outbox = record.outbox
        ready = outbox.ready_at()
        if ready is not None and ready <= now:
            holder, until = outbox.sender or (self.worker, now)
            if holder == self.worker or until <= now:
                outbox.sender = self.worker, now + SENDING_LEASE
        times = (time for time in (ready, alarms.next_time(record, now)) if time is not None)
        return min((time if time > now else now + RECHECK for time in times), default=None)


def _lifetime(record: Record) -> float:
    """A record's expiry also tells when it was written."""
    busy = record.outbox.ready_at() is not None
    return privacy.RETENTION if record.lasting or busy else privacy.PASSING
