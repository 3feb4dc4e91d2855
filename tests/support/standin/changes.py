"""Waiting for something to become true, without polling."""

import asyncio

PATIENCE = 20


class Changes:
    __slots__ = ("_waiters",)

    def __init__(self):
        self._waiters = []

    def notify(self):
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)
        self._waiters.clear()

    async def until(self, predicate, timeout=PATIENCE):
        """The predicate's first true value, looked for at each change. Real seconds."""
        async with asyncio.timeout(timeout):
            while not (value := predicate()):
                waiter = asyncio.get_running_loop().create_future()
                self._waiters.append(waiter)
                await waiter
        return value
