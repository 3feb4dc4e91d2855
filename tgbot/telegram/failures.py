"""What a failed call to Telegram means. Every failure is judged, counted and logged here."""

import logging
from enum import StrEnum, auto
from time import monotonic

from telegram.error import TelegramError

from tgbot.service import metrics

QUIET = 60  # seconds during which the same failure is counted, but not logged again
LOGGED: dict[tuple[str, str], float] = {}


class Verdict(StrEnum):
    PASSING = auto()  # no answer, or a fault on the way or at Telegram: try again
    FLOOD = auto()  # try again after the time that Telegram names
    TOKEN = auto()  # the whole bot is refused; passing too, until it has lasted
    MOVED = auto()  # this chat has a new id
    CHAT = auto()  # this chat or topic is closed to us, until something changes there
    MESSAGE = auto()  # this call will never be accepted as it is
    UNKNOWN = auto()  # refused in words that we have never seen: the chat, or the message
    NEEDLESS = auto()  # what was asked is so already


_WORDS = {
    Verdict.NEEDLESS: ("not modified",),
    Verdict.CHAT: (
        *("rights", "write access", "_forbidden", "chat_restricted", "banned", "channel_private"),
        *("topic", "thread not found", "chat not found", "deactivated", "peer_id_invalid"),
    ),
    Verdict.MESSAGE: (
        *("can't parse", "too long", "too_long", "is empty", "utf-8", "button_", "reply_markup"),
        *("not found", "message can't be", "no text in the message", "message_id_invalid"),
        *("file", "photo", "image_", "query is too old", "participant_id"),
    ),
}
# Bots are muted, blocked and slowed down, and messages deleted, all the time: no cause to warn.
_ROUTINE = (Verdict.MOVED, Verdict.CHAT, Verdict.FLOOD)
_GONE = ("not found", "too old")

log = metrics.log.getChild("calls")


class Failure(TelegramError):
    """`cause` is safe to log. `status` is that of Telegram's own answer, if there was one."""

    def __init__(
        self, cause: str, status: int = 0, *, wait: float = 0, moved_to: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause, self.status, self.wait, self.moved_to = cause, status, wait, moved_to

    @property
    def verdict(self) -> Verdict:
        if self.moved_to:
            return Verdict.MOVED
        if self.wait:
            return Verdict.FLOOD
        if self.status == 401:
            return Verdict.TOKEN
        if self.status == 403:
            return Verdict.CHAT
        if self.status in (404, 408, 409, 429) or not 400 <= self.status < 500:
            return Verdict.PASSING
        said = self.cause.lower()
        fitting = (kind for kind, words in _WORDS.items() if any(each in said for each in words))
        return next(fitting, Verdict.UNKNOWN)


def trace(method: str, chat: object, failure: Failure) -> None:
    verdict = failure.verdict
    if verdict is Verdict.NEEDLESS:
        return
    metrics.FAILED_CALLS.labels(method, verdict).inc()
    same, now = (method, verdict if failure.wait else failure.cause), monotonic()
    for old in [old for old, at in LOGGED.items() if at < now - QUIET]:
        del LOGGED[old]
    if same not in LOGGED:
        LOGGED[same] = now
        gone = verdict is Verdict.MESSAGE and any(each in failure.cause for each in _GONE)
        level = logging.INFO if gone or verdict in _ROUTINE else logging.WARNING
        call = f"{method} for chat {chat}" if chat else method
        log.log(level, "%s failed (%s): %s", call, verdict, failure.cause)
