"""Mishaps that a test arranges for the bot's next calls."""

import asyncio
from dataclasses import dataclass, field

from tests.support.standin.changes import PATIENCE
from tests.support.standin.errors import ApiError


class Dropped(Exception):
    """The connection is cut, with no answer."""


@dataclass(eq=False)
class Fault:
    """Strikes the calls of a method (of any, if None) before they take effect, or `after`."""

    method: str | None
    chat: object
    times: float
    after: bool = False
    error: ApiError | Dropped | None = None
    held: bool = False
    seconds: float = 0
    words: str = ""  # only the calls whose text or caption holds them
    _reached: asyncio.Event = field(default_factory=asyncio.Event)
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def claims(self, call):
        if self.times <= 0 or self.method not in (None, call.method):
            return False
        if self.chat and self.chat.id != call.params.get("chat_id"):
            return False
        if self.words not in (call.params.get("text") or call.params.get("caption") or ""):
            return False
        self.times -= 1
        return True

    async def strike(self):
        self._reached.set()
        if self.held:
            await self._released.wait()
        if self.seconds:
            await asyncio.sleep(self.seconds)
        if self.error:
            raise self.error.with_traceback(None)

    async def reached(self):
        """Wait until it has caught a call."""
        await asyncio.wait_for(self._reached.wait(), PATIENCE)

    def release(self):
        """Let held calls go on, and catch no more."""
        self.times = 0
        self._released.set()

    def drop(self):
        """Cut the connection of held calls, and catch no more."""
        self.error = Dropped()
        self.release()
