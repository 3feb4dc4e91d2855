"""Long polling that confirms an update only once it is stored."""

import asyncio
import warnings
from contextlib import suppress
from typing import Any

from telegram.error import TelegramError
from telegram.warnings import PTBUserWarning

from tgbot.chat.inputs import Migrated
from tgbot.service import metrics
from tgbot.telegram.transport import TIMEOUT
from tgbot.telegram.updates import WANTED, Arrival
from tgbot.telegram.worker import RETRY, Worker

# `Bot.get_updates` would fail a whole batch, for ever, on one update that it cannot parse.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)

BATCH = 100
LONG_POLL = 25
PATIENCE = 0.25  # for a slow chat, before the others' new updates are fetched


class Poller:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._offset: int | None = None
        self._taking: dict[int, asyncio.Task[None] | None] = {}
        self._lanes: dict[int, asyncio.Task[None]] = {}

    async def register(self) -> None:
        await self._worker.keep_calling(self._worker.bot.delete_webhook)

    async def run(self) -> None:
        worker = self._worker
        while True:
            await worker.keep_calling(lambda: self.poll(0 if worker.behind else LONG_POLL))

    async def poll(self, seconds: int) -> int:
        """Fetch one batch, which confirms all that is stored so far. Returns its size."""
        batch = await self._fetch(seconds, BATCH)
        begun, updates = self._taking, {raw["update_id"]: raw for raw in batch}
        self._taking = {
            k: begun[k] if k in begun else self._begin(raw) for k, raw in updates.items()
        }
        self._worker.behind |= len(batch) == BATCH
        if not await self._wait(PATIENCE) and len(batch) < BATCH:
            self._worker.behind = False
        return len(batch)

    async def finish(self, seconds: float) -> None:
        """Confirm what is stored, so that the next start does not see it again."""
        await self._wait(seconds)
        if self._offset is not None:
            with suppress(TelegramError):
                await self._fetch(0, 1)

    async def _wait(self, seconds: float) -> list[int]:
        """Give the batch some time, and move the offset up to the first update not yet stored."""
        if running := [task for task in self._taking.values() if task and not task.done()]:
            await asyncio.wait(running, timeout=seconds)
        unfinished = [key for key, task in self._taking.items() if task and not task.done()]
        # No offset is kept past an empty batch: after a quiet week, ids may start again lower.
        self._offset = min(unfinished, default=max(self._taking) + 1) if self._taking else None
        return unfinished

    async def _fetch(self, seconds: int, limit: int) -> list[dict[str, Any]]:
        asked = {
            "offset": self._offset,
            "timeout": seconds,
            "limit": limit,
            "allowed_updates": WANTED,
        }
        return list(
            await self._worker.bot.do_api_request(
                "getUpdates", asked, read_timeout=seconds + TIMEOUT
            )
        )

    def _begin(self, raw: dict[str, Any]) -> asyncio.Task[None] | None:
        """One chat's updates are taken in order, and different chats' side by side."""
        try:
            read = self._worker.read(raw)
        except Exception as error:
            metrics.report(f"Update {raw['update_id']}", error)
            return None
        if read is None:
            return None
        chat, happened = read[0]
        lane = happened.to if isinstance(happened, Migrated) else chat
        task = self._lanes[lane] = asyncio.create_task(
            self._take(lane, self._lanes.get(lane), *read)
        )
        return task

    async def _take(
        self, lane: int, before: asyncio.Task[None] | None, found: Arrival, press: str | None
    ) -> None:
        if before:
            await before
        while not await self._worker.take(found, press):
            await self._worker.clock.sleep(RETRY)
        if self._lanes[lane] is asyncio.current_task():
            del self._lanes[lane]
