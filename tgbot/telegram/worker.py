"""One worker: it turns updates and alarms into inputs, and keeps one fault from spreading."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from telegram import Bot

from storage.store import StoreError
from tgbot.chat.inputs import Alarm, Input, Line, Migrated, Press, Toast
from tgbot.locales.catalogue import DEFAULT, nearest_language, speaking, tr
from tgbot.service import metrics
from tgbot.service.chats import ALARMS_AT_ONCE, Chats
from tgbot.service.codec import BadRecord
from tgbot.service.metrics import log
from tgbot.telegram.failures import Failure, Verdict
from tgbot.telegram.shapes import Update
from tgbot.telegram.transport import call, rejected
from tgbot.telegram.updates import Arrival, arrival

ALARM_BEAT = 0.25
PURGE_BEAT = 60
STEADY = 3  # seconds without a failure before the store counts as back: a full one still reads
RETRY = 1
REVOKED = 30  # seconds of nothing but 401 before the token is taken to be revoked
PURGE_STRIDE = 3600  # the most that a purge moves on, so that a wild clock erases next to nothing

T = TypeVar("T")


class Worker:
    def __init__(self, bot: Bot, chats: Chats) -> None:
        self.bot, self.chats = bot, chats
        self.clock, self.store = chats.records.clock, chats.records.store
        self.behind = True  # moves may be waiting at Telegram, so nobody may be timed out yet
        self.expecting: set[int] = set()  # nor in these chats, whose updates are on their way
        self.store_failed: float | None = None  # when it last did, until it is back
        self.reachable = True  # Telegram
        self._reported: deque[object] = deque(maxlen=1000)
        self._background: set[asyncio.Task[None]] = set()

    def read(self, raw: dict[str, Any]) -> tuple[Arrival, str | None] | None:
        """What an update means, and the id of the press to answer. Raises if it is malformed."""
        update = msgspec.convert(raw, Update)
        found = arrival(update, self.bot)
        return found and (found, update.callback_query.id if update.callback_query else None)

    async def take(self, found: Arrival, press: str | None) -> bool:
        """True once the update is stored or set aside, and so may be confirmed."""
        try:
            toast = await self._handle(*found)
        except StoreError as error:
            self.lose_store(error)
            return False
        if press:
            text, alert = (toast.text, toast.alert) if toast else (None, None)
            self._later("answerCallbackQuery", callback_query_id=press, text=text, show_alert=alert)
        return True

    async def ring(self) -> None:
        """Alarm every alarm that is due."""
        while chats := await self.chats.due():
            if not await self._ring(chats) or len(chats) < ALARMS_AT_ONCE:
                break

    async def keep_time(self) -> None:
        purged = previous = self.clock.now()
        next_purge = next_search = self.clock.steady()
        while True:
            now, steady = self.clock.now(), self.clock.steady()
            try:
                if now < previous or steady >= next_search:
                    previous, next_search = now, steady
                    if not await self._ring_postdated():
                        next_search += PURGE_BEAT
                previous = now
                await self.ring()
                if steady >= next_purge:
                    next_purge, purged = steady + PURGE_BEAT, min(now, purged + PURGE_STRIDE)
                    await self.store.purge(purged)
            except StoreError as error:
                self.lose_store(error)
            if self.store_failed and self.clock.steady() > self.store_failed + STEADY:
                log.info("The store is back.")
                self.store_failed = None
            await self.clock.sleep(ALARM_BEAT)

    async def keep_calling(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until Telegram answers. Meanwhile moves may be waiting there."""
        first_refusal = self.clock.steady()
        refusals = 0
        while True:
            try:
                answer = await attempt()
            except Failure as failure:
                refusals = refusals + 1 if failure.verdict is Verdict.TOKEN else 0
                if refusals <= 1:
                    first_refusal = self.clock.steady()
                elif self.clock.steady() >= first_refusal + REVOKED:
                    raise rejected() from None
                self.behind = True
                if self.reachable and not failure.wait:
                    other = " Is another copy of the bot running?" * (failure.status == 409)
                    log.warning("Cannot get updates from Telegram, and will keep trying.%s", other)
                    self.reachable = False
                await self.clock.sleep(failure.wait or RETRY)
            else:
                if not self.reachable:
                    log.info("Telegram is back.")
                self.reachable = True
                return answer

    async def idle(self) -> None:
        await self.chats.idle()
        await asyncio.gather(*self._background)

    def first(self, trouble: object) -> bool:
        """What fails comes again every few seconds, and must not fill the log."""
        if trouble in self._reported:
            return False
        self._reported.append(trouble)
        return True

    async def _ring(self, chats: list[int]) -> bool:
        held = {chat: self.behind or chat in self.expecting for chat in chats}
        return all(await asyncio.gather(*(self.take((c, Alarm(held[c])), None) for c in chats)))

    async def _ring_postdated(self) -> bool:
        """Mend alarms that were set before the clock went back. True if there may be more."""
        chats = await self.chats.postdated()
        stored = await self._ring(chats)
        return not stored or (bool(chats) and chats != await self.chats.postdated())

    async def _handle(self, chat: int, happened: Input | Migrated) -> Toast | None:
        try:
            return await self.chats.handle(chat, happened)
        except StoreError:
            raise
        except BadRecord as error:
            metrics.FAULTS.labels("unreadable").inc()
            if self.first(("record", chat)):
                log.error("The record of chat %s is left as it is: %s.", chat, error)
            asked = isinstance(happened, Line) and (
                happened.addressed or happened.text.startswith("/")
            )
            tag = happened.by.language if isinstance(happened, Line | Press) else None
            with speaking(nearest_language(tag or DEFAULT)):  # the chat's own is in its record
                text = tr("refusals-unreadable")
            if asked and self.first(("told", chat)):
                self._later("sendMessage", chat_id=chat, text=text)
            return Toast(text, alert=True)
        except Exception as error:
            if not isinstance(happened, Alarm) or self.first(("alarm", chat)):
                metrics.report(f"An input for chat {chat}", error)
            return None

    def lose_store(self, error: StoreError) -> None:
        metrics.FAULTS.labels("store").inc()
        if not self.store_failed:
            log.warning("%s. No update is confirmed until it is back.", str(error).rstrip("."))
        self.store_failed, self.behind = self.clock.steady(), True

    def _later(self, method: str, **parameters: Any) -> None:
        async def run() -> None:
            with suppress(Failure):
                await call(self.bot, method, **parameters)

        self._background.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._background.discard)
