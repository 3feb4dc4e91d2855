"""Calls out: outgoing posts become a message, in the best form that Telegram will take."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from telegram import Bot, InputFile

from tgbot.chat.inputs import Comments, DirectTopic
from tgbot.chat.outbox import TELEGRAM_TEXT, Outgoing, Role
from tgbot.service import metrics
from tgbot.service.ports import ChatMoved, NoWriteAccess, Rejected, TryLater
from tgbot.telegram.failures import Failure, Verdict
from tgbot.telegram.transport import call
from tgbot.views.message import Button, Keyboard, plain
from tgbot.views.pictures.draw import draw
from tgbot.views.pictures.specs import Picture

# The server sits out up to 8 s of flood wait, then sends. Giving up sooner would send twice.
SEND_TIMEOUT = 15
SUSPECT = 4  # after each so many passing failures in a row, the message itself is suspected
PROBE = "📯 …"  # harmless in any language, and nothing in it can be refused
NO_PICTURES = (
    60  # seconds for which a chat gets captions alone, after a picture did not get through
)
FILE_IDS = 4096
EASEL = 32  # pictures kept between being drawn and being sent
# Each thread that has ever drawn keeps some 10 MB, and two would fill the same caches twice.
_PAINTER = ThreadPoolExecutor(1)
_PAINTED: OrderedDict[Picture, bytes] = OrderedDict()
_NO_PREVIEW = {"is_disabled": True}
_REFUSED = (Verdict.MESSAGE, Verdict.UNKNOWN)
_WAITING = (Verdict.PASSING, Verdict.TOKEN)


class TelegramMessenger:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._file_ids: OrderedDict[Picture, str] = OrderedDict()
        self._no_pictures: set[int] = set()

    async def prepare(self, outgoing: Outgoing) -> None:
        if (picture := outgoing.message.picture) and picture not in self._file_ids:
            with suppress(Exception):  # `send` meets it again, and reports it
                await _paint(picture)

    async def send(self, chat: int, outgoing: Outgoing) -> int:
        if outgoing.posts[0].role is Role.DELETE:
            with suppress(Failure):  # left there, its buttons only say that they are stale
                await call(self._bot, "deleteMessage", chat_id=chat, message_id=outgoing.edit)
            return 0
        try:
            return (
                await self._edit(chat, outgoing)
                or await self._post_picture(chat, outgoing)
                or await self._post_text(chat, outgoing)
            )
        except Failure as failure:
            if failure.moved_to:
                raise ChatMoved(failure.moved_to) from None
            if failure.verdict in (Verdict.CHAT, *_REFUSED):
                raise NoWriteAccess(sure=failure.verdict is Verdict.CHAT) from None
            raise TryLater(failure.wait or None) from None

    async def pin(self, chat: int, message: int, previous: int | None) -> None:
        with suppress(Failure):
            silently = {"chat_id": chat, "message_id": message, "disable_notification": True}
            await call(self._bot, "pinChatMessage", **silently)
            if previous:
                await call(self._bot, "unpinChatMessage", chat_id=chat, message_id=previous)

    async def is_admin(self, chat: int, user: int) -> bool:
        try:
            member = await call(self._bot, "getChatMember", chat_id=chat, user_id=user)
        except Failure:
            return False
        return member.get("status") in ("creator", "administrator")

    async def _edit(self, chat: int, outgoing: Outgoing) -> int | None:
        """None where a new message must be sent instead."""
        if not outgoing.edit:
            return None
        where = {"chat_id": chat, "message_id": outgoing.edit}
        try:
            await call(self._bot, "editMessageText", SEND_TIMEOUT, **where, **_formatted(outgoing))
        except Failure as failure:
            verdict = failure.verdict
            if failure.moved_to or failure.wait or (verdict in _WAITING and not outgoing.failures):
                raise
            if verdict is not Verdict.NEEDLESS:
                return None
        return outgoing.edit

    async def _post_picture(self, chat: int, outgoing: Outgoing) -> int | None:
        """None where the caption must go alone. It says the same."""
        picture = outgoing.message.picture
        if not picture or chat in self._no_pictures or not (photo := await self._photo(picture)):
            return None
        content = _formatted(outgoing) | {"photo": photo}
        content["caption"], _ = content.pop("text"), content.pop("link_preview_options")
        try:
            sent = await call(
                self._bot, "sendPhoto", SEND_TIMEOUT, **_place(chat, outgoing), **content
            )
        except Failure as failure:
            if failure.moved_to or (failure.wait and outgoing.failures == 0):
                raise
            if failure.verdict in _WAITING:  # the next one would stall as well
                self._no_pictures.add(chat)
                asyncio.get_running_loop().call_later(NO_PICTURES, self._no_pictures.discard, chat)
            return None
        with suppress(LookupError, TypeError):
            self._file_ids[picture] = sent["photo"][-1]["file_id"]
        if len(self._file_ids) > FILE_IDS:
            self._file_ids.popitem(last=False)
        return int(sent["message_id"])

    async def _post_text(self, chat: int, outgoing: Outgoing) -> int:
        """Only a chat that takes another message shows that the fault lies with this one."""
        place, whole = _place(chat, outgoing), _formatted(outgoing)
        try:
            return await self._post(place, whole)
        except Failure as failure:
            verdict = failure.verdict
            suspect = verdict is Verdict.PASSING and outgoing.failures % SUSPECT == SUSPECT - 1
            if not (suspect or verdict in _REFUSED):
                raise
        words = plain(outgoing.message.text)[: TELEGRAM_TEXT // 2]  # an emoji may count twice
        bare = {"text": words, "link_preview_options": _NO_PREVIEW}
        forms = [bare | {"reply_markup": whole["reply_markup"]}, bare]
        if suspect:
            await self._post(place, {"text": PROBE})
            forms.insert(0, whole)  # an outage may have ended just then
        for form in forms:
            try:
                return await self._post(place, form)
            except Failure as failure:
                if failure.verdict not in (verdict, *_REFUSED):
                    raise
        if verdict is Verdict.UNKNOWN:
            await self._post(place, {"text": PROBE})
            with suppress(Failure):
                return await self._post(place, whole)
        raise Rejected

    async def _post(self, place: dict[str, Any], content: dict[str, Any]) -> int:
        sent = await call(self._bot, "sendMessage", SEND_TIMEOUT, **place, **content)
        return int(sent["message_id"])

    async def _photo(self, picture: Picture) -> Any:
        """A file id is put back only once it has worked again, so a bad one is tried once."""
        try:
            return self._file_ids.pop(picture, None) or InputFile(
                await _paint(picture), "cards.jpg"
            )
        except Exception as error:
            metrics.report("A picture", error)
            return None


async def _paint(picture: Picture) -> bytes:
    if picture not in _PAINTED:
        _PAINTED[picture] = await asyncio.get_running_loop().run_in_executor(
            _PAINTER, draw, picture
        )
        if len(_PAINTED) > EASEL:
            _PAINTED.popitem(last=False)
    return _PAINTED[picture]


def _place(chat: int, outgoing: Outgoing) -> dict[str, Any]:
    place: dict[str, Any] = {"chat_id": chat, "disable_notification": not outgoing.message.rings}
    reply_to = outgoing.reply_to
    match outgoing.thread:
        case Comments(post):  # only a reply lands among them
            reply_to = reply_to or post
        case DirectTopic(topic):
            place["direct_messages_topic_id"] = topic
        case topic:
            place["message_thread_id"] = topic
    if reply_to:
        place["reply_parameters"] = {"message_id": reply_to, "allow_sending_without_reply": True}
    return place


def _formatted(outgoing: Outgoing) -> dict[str, Any]:
    return {
        "text": outgoing.message.text,
        "parse_mode": "HTML",
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": _markup(outgoing.message.keyboard),
    }


def _markup(keyboard: Keyboard) -> dict[str, Any] | None:
    return {"inline_keyboard": [list(map(_button, row)) for row in keyboard]} if keyboard else None


def _button(button: Button) -> dict[str, str]:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.label, **action}
