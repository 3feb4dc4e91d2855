"""What the service needs from the world."""

import asyncio
import time
from typing import Protocol

from tgbot.chat.outbox import Outgoing


class Clock:
    def now(self) -> float:
        return time.time()

    def steady(self) -> float:
        """For lengths of time within one process: setting the system's clock does not move it."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Undelivered(Exception):
    pass


class TryLater(Undelivered):
    """It may even have gone out: a message is repeated rather than lost."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class NoWriteAccess(Undelivered):
    """The bot is muted, removed or blocked, or the topic is closed."""

    def __init__(self, sure: bool = True) -> None:
        self.sure = sure  # or else the chat refuses everything, for a reason that may pass


class ChatMoved(Undelivered):
    def __init__(self, chat: int) -> None:
        self.chat = chat


class Rejected(Undelivered):
    """This message will never be accepted."""


class Messenger(Protocol):
    async def prepare(self, outgoing: Outgoing) -> None:
        """Do the slow part of sending now, so that the call leaves when its turn comes."""

    async def send(self, chat: int, outgoing: Outgoing) -> int:
        """Send or edit one message, and return its id. Raises Undelivered."""

    async def pin(self, chat: int, message: int, previous: int | None) -> None:
        """Where the bot may."""

    async def is_admin(self, chat: int, user: int) -> bool: ...
