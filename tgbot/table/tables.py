"""Every table of one worker: the single way in for the front ends."""

import asyncio
from random import Random

from msgspec.structs import replace

from storage.store import Store, StoreError
from tgbot.table import codec, defi, metrics
from tgbot.table.courier import Courier
from tgbot.table.decide import decide
from tgbot.table.errands import Errand, Rank
from tgbot.table.inputs import Input, Line, Migrated, Press, Ring, Toast
from tgbot.table.ledger import Ledger, Page
from tgbot.table.migration import migrate
from tgbot.table.ports import Clock, Messenger, Relocated
from tgbot.table.record import Record
from tgbot.table.scene import Fetched, Missing, Need, Scene
from tgbot.views.room import Room

ALARM_LEASE = 5
ALARMS_AT_ONCE = 100


class Tables:
    def __init__(
        self,
        store: Store,
        messenger: Messenger,
        clock: Clock,
        chance: Random,
        *,
        worker: str,
        bot: str | None = None,
        per_second: int | None = None,
    ) -> None:
        """`bot` is our username and `per_second` the send budget; a terminal has neither."""
        self.ledger = Ledger(store, clock, worker)
        self._chance, self._bot = chance, bot
        self._courier = Courier(self.ledger, messenger, per_second, self._run_errand, self._stage)
        self._draining: dict[int, asyncio.Task[None]] = {}

    async def handle(self, chat: int, happened: Input | Migrated) -> Toast | None:
        """Returns once the input is stored; messages follow. Raises StoreError or Unreadable."""
        if isinstance(happened, Migrated):
            self._deliver(happened.to, await migrate(self.ledger, chat, happened.to))
            return None
        page, toast = await self._decide(chat, happened)
        if new := page.record.moved_to:
            await self.handle(chat, Migrated(new))
            if isinstance(happened, Line | Press):
                happened = replace(happened, message=None)
            return await self.handle(new, happened)
        metrics.INPUTS.labels(type(happened).__name__).inc()
        self._deliver(chat, page)
        return toast

    async def due(self) -> list[int]:
        """Chats whose alarm has rung, leased to this worker for a moment."""
        keys = await self.ledger.store.lease(self.ledger.clock.now(), ALARM_LEASE, ALARMS_AT_ONCE)
        return [codec.chat_of(key) for key in keys]

    async def idle(self) -> None:
        """Wait until all that can be sent now has been."""
        while self._draining:
            await asyncio.wait(self._draining.values())

    async def _decide(self, chat: int, happened: Input) -> tuple[Page, Toast | None]:
        fetched, scenes = Fetched(), []

        def edit(record: Record) -> None:
            scenes.append(scene := self._stage(chat, record, fetched))
            decide(scene, happened)

        while True:
            try:
                page = await self.ledger.change(
                    chat, edit, in_thread=fetched.in_thread, rearm=isinstance(happened, Ring)
                )
            except Missing as missing:
                await self._fetch(missing.need, scenes[-1])
            else:
                return page, scenes[-1].toast

    async def _fetch(self, need: Need, scene: Scene) -> None:
        fetched, store = scene.fetched, self.ledger.store
        match need:
            case Need.ADMIN:
                fetched.admin = await self._courier.messenger.is_admin(scene.chat, scene.who.id)
            case Need.DAY_SEED:
                fetched.day_seed = await defi.day_seed(store, scene.now, self._chance)
            case Need.DAY_BOARD:
                fetched.day_board = await defi.day_board(store, scene.now, scene.record)
            case Need.THREAD:
                fetched.in_thread = True

    def _stage(self, chat: int, record: Record, fetched: Fetched | None = None) -> Scene:
        room = Room(self.ledger.clock.now(), chat < 0 and self._bot is not None, self._bot)
        return Scene(chat, record, room, self._chance, fetched or Fetched())

    def _deliver(self, chat: int, page: Page) -> None:
        if chat not in self._draining and self.ledger.may_send(page.record):
            self._draining[chat] = asyncio.create_task(self._drain(chat, page))

    async def _drain(self, chat: int, page: Page) -> None:
        """Whatever goes wrong here, the record's alarm brings the outbox up again."""
        try:
            try:
                await self._courier.drain(chat, page)
            except Relocated as moved:
                await self.handle(chat, Migrated(moved.chat))
        except StoreError:
            metrics.FAULTS.labels("store").inc()
        except Exception as error:
            metrics.report(f"The outbox of chat {chat}", error)
        finally:
            del self._draining[chat]

    async def _run_errand(self, errand: Errand) -> None:
        try:
            if isinstance(errand, Rank):
                await defi.rank(self.ledger.store, errand)
            else:
                await self.handle(errand.to, errand)
        except StoreError:
            raise
        except Exception as error:  # trouble elsewhere must not hold up this chat's messages
            metrics.report("An errand", error)
