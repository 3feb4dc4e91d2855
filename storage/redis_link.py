"""One connection to one Redis server, shared by every caller.

Commands that come while it is busy leave together, so a crowd costs one round trip and one fsync,
and never another connection. Nothing is sent twice: a commit that was applied, then repeated
because its reply was lost, would pass for a conflict and its move would be played again.
"""

import asyncio
from collections import deque
from typing import Any

from redis.asyncio import ConnectionPool
from redis.exceptions import ResponseError

from storage.store import StoreError

TIMEOUT = 3.0
BATCH = 500

Word = str | bytes | int | float
Call = tuple[tuple[Word, ...], asyncio.Future[Any]]


class Link:
    def __init__(self, options: dict[str, Any]) -> None:
        self.address: str = options.get("path") or f"{options['host']}:{options.get('port', 6379)}"
        self._password: str | None = options.get("password")
        # One timeout for a whole batch is much cheaper than redis-py's, for each read and write.
        options = options | {"protocol": 2, "socket_timeout": None}
        self._pool = ConnectionPool(**options)
        self._connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        self._waiting: deque[Call] = deque()
        self._sender: asyncio.Task[None] | None = None

    def call(self, *command: Word) -> asyncio.Future[Any]:
        """The reply; or ResponseError if Redis refuses, StoreError if it does not answer."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((command, reply))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_waiting())
        return reply

    def failure(self, reason: object) -> StoreError:
        line = " ".join(str(reason).split())
        if self._password:
            line = line.replace(self._password, "***")
        return StoreError(f"Cannot use Redis at {self.address}: {line}")

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)

    async def _send_waiting(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(BATCH, len(self._waiting)))]
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._exchange(batch)
            except Exception as error:  # Whatever went wrong, no caller may be left waiting.
                late = isinstance(error, TimeoutError)
                for _, reply in (*batch, *self._waiting):
                    if not reply.done():
                        reason = f"no answer in {TIMEOUT:g} s" if late else error
                        reply.set_exception(self.failure(reason))
                self._waiting.clear()
                await self._connection.disconnect(nowait=True)

    async def _exchange(self, batch: list[Call]) -> None:
        connection = self._connection
        await self._pool.ensure_connection(connection)
        packed = connection.pack_commands(command for command, _ in batch)
        await connection.send_packed_command(packed)
        for _, reply in batch:
            try:
                answer = await connection.read_response()
            except ResponseError as refusal:
                if not reply.done():
                    reply.set_exception(refusal)
            else:
                if not reply.done():
                    reply.set_result(answer)
