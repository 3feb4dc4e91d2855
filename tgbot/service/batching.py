"""Calls that end at about the same time go on together, so that what follows is one batch."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


class Batcher:
    def __init__(self, patience: float) -> None:
        self._patience, self._under_way = patience, 0
        self._release: asyncio.Event | None = None

    async def run(self, call: Awaitable[T]) -> T:
        """Its result, once no other call is under way, or `patience` seconds later at most."""
        self._under_way += 1
        try:
            result = await call
        finally:
            self._under_way -= 1
            if not self._under_way and self._release:
                self._release.set()
        if self._under_way:
            if self._release is None or self._release.is_set():
                self._release = asyncio.Event()
                asyncio.get_running_loop().call_later(self._patience, self._release.set)
            await self._release.wait()
        return result
