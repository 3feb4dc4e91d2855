"""Polled updates on their way to the store: one chat's in order, different chats' side by side.

Telegram shows only the hundred oldest updates that are not confirmed. So that a slow chat cannot
fill them, its updates can be parked in the store, and confirmed before they are played.
"""

import asyncio
from typing import Any

from msgspec import Struct

from storage.store import StoreError
from tgbot.chat.inputs import Migrated
from tgbot.chat.privacy import PASSING
from tgbot.chat.record import VERSION
from tgbot.service import codec, metrics
from tgbot.telegram.updates import Arrival
from tgbot.telegram.worker import RETRY, Worker

KEY = "parked"
MOST_PARKED = 10_000
# After a crash, these and a whole batch may come again: a record must remember as many.
UNSTRUCK = 25

Raw = dict[str, Any]


class _Parked(Struct):
    version: int
    updates: list[Raw]


class Lanes:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._last: dict[int, asyncio.Task[None]] = {}
        self.parked: dict[int, Raw] = {}
        self._unstruck = 0
        self._saving = asyncio.Lock()

    async def resume(self) -> set[int]:
        """Take up what an earlier worker had parked, and return the ids."""
        while True:
            try:
                stored = await self._worker.store.load(KEY)
                for raw in codec.decode(stored.data, _Parked).updates if stored else ():
                    if self.begin(raw):
                        self.parked[raw["update_id"]] = raw
            except StoreError as error:
                self._worker.lose_store(error)
                await self._worker.clock.sleep(RETRY)
                continue
            except codec.BadRecord as error:
                metrics.report("The list of parked updates", error)
            return set(self.parked)

    def begin(self, raw: Raw) -> asyncio.Task[None] | None:
        """The task that ends once the update is stored, unless it is of no interest."""
        try:
            read = self._worker.read(raw)
        except Exception as error:
            metrics.report(f"Update {raw['update_id']}", error)
            return None
        if read is None:
            return None
        chat, happened = read[0]
        lane = happened.to if isinstance(happened, Migrated) else chat
        self._worker.expecting.add(lane)
        task = self._last[lane] = asyncio.create_task(
            self._take(lane, self._last.get(lane), raw["update_id"], *read)
        )
        return task

    async def park(self, updates: dict[int, Raw]) -> bool:
        """True if these updates, which have begun, are now safe to confirm."""
        if len(self.parked) >= MOST_PARKED:
            return False
        self.parked |= updates
        return await self._save()

    async def _take(
        self,
        lane: int,
        before: asyncio.Task[None] | None,
        key: int,
        found: Arrival,
        press: str | None,
    ) -> None:
        if before:
            await before
        while not await self._worker.take(found, press):
            await self._worker.clock.sleep(RETRY)
        if self.parked.pop(key, None):
            self._unstruck += 1
            due = self._unstruck >= UNSTRUCK or self._last[lane] is asyncio.current_task()
            while (due or not self.parked) and not await self._save():
                await self._worker.clock.sleep(RETRY)
        if self._last[lane] is asyncio.current_task():
            del self._last[lane]
            self._worker.expecting.discard(lane)

    async def _save(self) -> bool:
        store = self._worker.store
        async with self._saving:
            self._unstruck = 0
            try:
                if not self.parked:
                    await store.delete(KEY)
                    return True
                stored = await store.load(KEY)
                data = codec.encode(_Parked(VERSION, list(self.parked.values())))
                expires = self._worker.clock.now() + PASSING  # as long as Telegram would keep them
                return await store.commit(
                    KEY, stored.revision if stored else 0, data, expires=expires
                )
            except StoreError as error:
                self._worker.lose_store(error)
                return False
