"""One worker: it turns updates and alarms into inputs, and keeps one fault from spreading."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from storage.store import StoreError
from tgbot.chat.inputs import Alarm, Input, Line, Migrated, Toast
from tgbot.locales.catalogue import tr
from tgbot.service import metrics
from tgbot.service.chats import ALARMS_AT_ONCE, Chats
from tgbot.service.codec import BadRecord
from tgbot.service.metrics import log
from tgbot.telegram.messenger import wait_of
from tgbot.telegram.transport import rejected
from tgbot.telegram.updates import Arrival, arrival

ALARM_BEAT = 0.25
PURGE_BEAT = 60
STEADY = 3  # seconds without a failure before the store counts as back: a full one still reads
RETRY = 1

T = TypeVar("T")


class Worker:
    def __init__(self, bot: Bot, chats: Chats) -> None:
        self.bot, self.chats = bot, chats
        self.clock, self.store = chats.records.clock, chats.records.store
        self.behind = True  # moves may be waiting at Telegram, so nobody may be timed out yet
        self.store_failed: float | None = None  # when it last did, until it is back
        self.reachable = True  # Telegram
        self._reported: deque[object] = deque(maxlen=1000)
        self._background: set[asyncio.Task[None]] = set()

    def read(self, raw: dict[str, Any]) -> tuple[Arrival, str | None] | None:
        """What an update means, and the id of the press to answer. Raises if it is malformed."""
        update = Update.de_json(raw, self.bot)
        found = arrival(update, self.bot.bot)
        if found and type(found[0]) is not int:
            raise TypeError  # its record would have a key that no alarm can be traced back from
        return found and (found, update.callback_query.id if update.callback_query else None)

    async def take(self, found: Arrival, press: str | None) -> bool:
        """True once the update is stored or set aside, and so may be confirmed."""
        try:
            toast = await self._handle(*found)
        except StoreError as error:
            self._lose_store(error)
            return False
        if press:
            text, alert = (toast.text, toast.alert) if toast else (None, None)
            self._later(self.bot.answer_callback_query(press, text, alert))
        return True

    async def ring(self) -> None:
        """Ring every alarm that is due."""
        while chats := await self.chats.due():
            rings = [self.take((chat, Alarm(self.behind)), None) for chat in chats]
            if not all(await asyncio.gather(*rings)) or len(chats) < ALARMS_AT_ONCE:
                break

    async def keep_time(self) -> None:
        purged = 0.0
        while True:
            try:
                await self.ring()
                if (now := self.clock.now()) > purged + PURGE_BEAT:
                    await self.store.purge(purged := now)
            except StoreError as error:
                self._lose_store(error)
            if self.store_failed and self.clock.now() > self.store_failed + STEADY:
                log.info("The store is back.")
                self.store_failed = None
            await self.clock.sleep(ALARM_BEAT)

    async def keep_calling(self, call: Callable[[], Awaitable[T]]) -> T:
        """Try until Telegram answers. Meanwhile moves may be waiting there."""
        while True:
            try:
                answer = await call()
            except (InvalidToken, EndPointNotFound):  # the same 401, as `do_api_request` names it
                raise rejected() from None
            except RetryAfter as error:
                self.behind = True
                await self.clock.sleep(wait_of(error))
            except TelegramError as error:
                if self.reachable:
                    other = " Is another copy of the bot running?" * isinstance(error, Conflict)
                    log.warning("Cannot get updates from Telegram (%s).%s", error.message, other)
                self.behind, self.reachable = True, False
                await self.clock.sleep(RETRY)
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
            if asked and self.first(("told", chat)):
                self._later(self.bot.send_message(chat, tr("refusals-unreadable")))
            return Toast(tr("refusals-unreadable"), alert=True)
        except Exception as error:
            if not isinstance(happened, Alarm) or self.first(("alarm", chat)):
                metrics.report(f"An input for chat {chat}", error)
            return None

    def _lose_store(self, error: StoreError) -> None:
        metrics.FAULTS.labels("store").inc()
        if not self.store_failed:
            log.warning("%s No update is confirmed until it is back.", error)
        self.store_failed, self.behind = self.clock.now(), True

    def _later(self, call: Coroutine[Any, Any, object]) -> None:
        async def run() -> None:
            with suppress(TelegramError):
                await call

        self._background.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._background.discard)
