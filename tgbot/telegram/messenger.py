"""Calls out: outgoing posts become messages, and Telegram's errors become the service's."""

import asyncio
import warnings
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from typing import Any

from telegram import Bot, ChatMember, LinkPreviewOptions, ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.warnings import PTBDeprecationWarning, PTBUserWarning

from tgbot.chat.outbox import Outgoing
from tgbot.service import metrics
from tgbot.service.ports import ChatMoved, NoWriteAccess, Rejected, TryLater
from tgbot.views.message import Button, Keyboard
from tgbot.views.pictures.draw import draw
from tgbot.views.pictures.specs import Picture

# `retry_after` is changing type, and `wait_of` takes both.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)
# `Bot.send_message` builds a whole Message where we need its id. With that and the keyboard's
# objects, it would add a quarter to the CPU of a move.
warnings.filterwarnings("ignore", "Please use 'Bot.sendMessage'", PTBUserWarning)

FILE_IDS = 4096
EASEL = 32  # pictures kept between being drawn and being sent
# Each thread that has ever drawn keeps some 10 MB, so pictures stay out of the loop's own pool.
_PAINTERS = ThreadPoolExecutor(2)
_PAINTED: OrderedDict[Picture, bytes] = OrderedDict()
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_CLOSED = (
    "not enough rights",
    "have no rights",
    "topic_",
    "thread not found",
    "chat not found",
    "chat_write_forbidden",
)


def wait_of(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class TelegramMessenger:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._file_ids: OrderedDict[Picture, str] = OrderedDict()

    async def prepare(self, outgoing: Outgoing) -> None:
        if (picture := outgoing.message.picture) and picture not in self._file_ids:
            with suppress(Exception):  # `send` meets it again, and reports it
                await _paint(picture)

    async def send(self, chat: int, outgoing: Outgoing) -> int:
        try:
            return await self._edit(chat, outgoing) or await self._post(chat, outgoing)
        except ChatMigrated as error:
            raise ChatMoved(error.new_chat_id) from None
        except RetryAfter as error:
            raise TryLater(wait_of(error)) from None
        except Forbidden:
            raise NoWriteAccess from None
        except BadRequest as error:
            if any(words in error.message.lower() for words in _CLOSED):
                raise NoWriteAccess from None
            cause = error.message.partition(":")[0]  # what follows may quote the message
            metrics.log.warning("Telegram refused a message for chat %s: %s", chat, cause)
            raise Rejected from None
        except TelegramError:
            raise TryLater from None

    async def pin(self, chat: int, message: int, previous: int | None) -> None:
        with suppress(TelegramError):
            await self._bot.pin_chat_message(chat, message, disable_notification=True)
            if previous:
                await self._bot.unpin_chat_message(chat, previous)

    async def is_admin(self, chat: int, user: int) -> bool:
        try:
            member = await self._bot.get_chat_member(chat, user)
        except TelegramError:
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _edit(self, chat: int, outgoing: Outgoing) -> int | None:
        """None where there is no message to edit, or no longer one."""
        if outgoing.edit is None:
            return None
        try:
            await self._bot.edit_message_text(
                outgoing.message.text,
                chat,
                outgoing.edit,
                parse_mode="HTML",
                link_preview_options=_NO_PREVIEW,
                api_kwargs={"reply_markup": _markup(outgoing.message.keyboard)},
            )
        except BadRequest as error:
            if "not modified" not in error.message.lower():
                return None
        return outgoing.edit

    async def _post(self, chat: int, outgoing: Outgoing) -> int:
        message = outgoing.message
        common: dict[str, Any] = {
            "parse_mode": "HTML",
            "reply_markup": _markup(message.keyboard),
            "message_thread_id": outgoing.thread,
            "reply_parameters": outgoing.reply_to
            and ReplyParameters(outgoing.reply_to, allow_sending_without_reply=True),
        }
        if message.picture and (photo := await self._photo(message.picture)):
            with suppress(BadRequest):  # photos may be forbidden here; the caption says the same
                sent = await self._bot.send_photo(chat, photo, message.text, api_kwargs=common)
                self._file_ids[message.picture] = sent.photo[-1].file_id
                if len(self._file_ids) > FILE_IDS:
                    self._file_ids.popitem(last=False)
                return sent.message_id
        text = {"chat_id": chat, "text": message.text, "link_preview_options": _NO_PREVIEW}
        return int((await self._bot.do_api_request("sendMessage", common | text))["message_id"])

    async def _photo(self, picture: Picture) -> str | bytes | None:
        """A file id is put back only once it has worked again, so a bad one is tried once."""
        try:
            known = self._file_ids.pop(picture, None)
            return known or await _paint(picture)
        except Exception as error:
            metrics.report("A picture", error)
            return None


async def _paint(picture: Picture) -> bytes:
    if picture not in _PAINTED:
        _PAINTED[picture] = await asyncio.wrap_future(_PAINTERS.submit(draw, picture))
        if len(_PAINTED) > EASEL:
            _PAINTED.popitem(last=False)
    return _PAINTED[picture]


def _markup(keyboard: Keyboard) -> dict[str, Any] | None:
    return {"inline_keyboard": [list(map(_button, row)) for row in keyboard]} if keyboard else None


def _button(button: Button) -> dict[str, str]:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.label, **action}
