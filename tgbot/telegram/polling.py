"""Long polling that confirms an update only once it is stored."""

import asyncio
from contextlib import suppress

from tgbot.telegram.failures import Failure
from tgbot.telegram.lanes import Lanes, Raw
from tgbot.telegram.transport import TIMEOUT, call
from tgbot.telegram.updates import WANTED
from tgbot.telegram.worker import Worker

BATCH = 100
LONG_POLL = 25
PATIENCE = 0.25  # for a slow chat, before the others' new updates are fetched
REPEAT = 0.55  # the server sends a single update if an offset comes again within half a second


class Poller:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._lanes = worker, Lanes(worker)
        self._offset: int | None = None
        self._asked: tuple[int | None, float] = None, worker.clock.steady()
        self._taking: dict[int, asyncio.Task[None] | None] = {}
        self._resumed: set[int] = set()  # parked by a worker that may have died before confirming

    async def register(self) -> None:
        await self._worker.keep_calling(lambda: call(self._worker.bot, "deleteWebhook"))

    async def run(self) -> None:
        worker = self._worker
        self._resumed = await self._lanes.resume()
        while True:
            await worker.keep_calling(lambda: self.poll(0 if worker.behind else LONG_POLL))
            if self._offset is not None and (wait := self._too_soon()):
                await self._wait(wait)

    async def poll(self, seconds: int) -> int:
        """Fetch one batch, which confirms all that is stored so far. Returns its size."""
        offset, throttled = self._offset, self._too_soon()
        batch = {raw["update_id"]: raw for raw in await self._fetch(seconds, BATCH)}
        begun = dict.fromkeys(self._resumed & batch.keys()) | self._taking
        if not batch:
            self._resumed.clear()
        self._taking = {
            key: begun[key] if key in begun else self._lanes.begin(raw)
            for key, raw in batch.items()
        }
        full = len(batch) == BATCH
        if not (throttled and len(batch) == 1):
            self._worker.behind = full
        waiting = await self._wait(PATIENCE)
        stuck = full and waiting and (self._offset == offset or self._lanes.parked)
        if stuck and await self._lanes.park({key: batch[key] for key in waiting}):
            self._taking, self._offset = dict.fromkeys(batch), max(batch) + 1
        return len(batch)

    async def finish(self, seconds: float) -> None:
        """Confirm what is stored, so that the next start does not see it again."""
        await self._wait(seconds)
        if self._offset is not None:
            with suppress(Failure, TimeoutError):
                await asyncio.wait_for(self._fetch(0, 1), seconds)

    def _too_soon(self) -> float:
        """How long until the server would answer the next poll in full."""
        offset, then = self._asked
        return max(then + REPEAT - self._worker.clock.steady(), 0) if offset == self._offset else 0

    async def _wait(self, seconds: float) -> list[int]:
        """Give the batch some time, and move the offset up to the first update not yet stored."""
        if running := [task for task in self._taking.values() if task and not task.done()]:
            await asyncio.wait(running, timeout=seconds)
        unfinished = [key for key, task in self._taking.items() if task and not task.done()]
        # No offset is kept past an empty batch: after a quiet week, ids may start again lower.
        self._offset = min(unfinished, default=max(self._taking) + 1) if self._taking else None
        return unfinished

    async def _fetch(self, seconds: int, limit: int) -> list[Raw]:
        self._asked = self._offset, self._worker.clock.steady()
        asked = {"offset": self._offset, "timeout": seconds, "limit": limit}
        bot, patience = self._worker.bot, seconds + TIMEOUT
        return list(await call(bot, "getUpdates", patience, allowed_updates=WANTED, **asked))
