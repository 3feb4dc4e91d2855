"""One connection to one Redis server, shared by every caller.

Commands that come while it is busy leave together, so a crowd costs one round trip and one fsync,
and never another connection. Nothing is sent twice: a commit that was applied, then repeated
because its reply was lost, would pass for a conflict and its move would be played again.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from hiredis import pack_command
from redis.asyncio import ConnectionPool
from redis.exceptions import ReadOnlyError, ResponseError

from storage.store import StoreError

TIMEOUT = 3.0
REPLICA_WAIT_MS = 1000
BATCH = 500

Word = str | bytes | int | float
_pack: Callable[..., bytes] = pack_command  # redis-py would check each word in Python first
Call = tuple[tuple[Word, ...], asyncio.Future[Any]]


class Link:
    def __init__(self, options: dict[str, Any], replicas: int) -> None:
        """No reply is handed over until this many `replicas` hold all that was written."""
        self._replicas = replicas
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
        commands = [command for command, _ in batch]
        if self._replicas:
            commands.append(("WAIT", self._replicas, REPLICA_WAIT_MS))
        await connection.send_packed_command(b"".join(map(_pack, commands)))
        answers = [await self._read() for _ in commands]
        if any(map(_from_replica, answers)):
            # After a failover the same address leads to the new primary, on a new connection.
            await connection.disconnect(nowait=True)
        held = answers.pop() if self._replicas else 0
        if isinstance(held, Exception) or held < self._replicas:
            short = f"{held} of the {self._replicas} replicas that wait_replicas asks for answered"
            failure = self.failure(held if isinstance(held, Exception) else short)
            answers = [each if isinstance(each, Exception) else failure for each in answers]
        for (_, reply), answer in zip(batch, answers, strict=True):
            if reply.done():
                continue
            if isinstance(answer, Exception):
                reply.set_exception(answer)
            else:
                reply.set_result(answer)

    async def _read(self) -> Any:
        try:
            return await self._connection.read_response()
        except ResponseError as refusal:
            return refusal


def _from_replica(answer: object) -> bool:
    """Inside a script, the error's code is only part of its text."""
    return isinstance(answer, ReadOnlyError) or (
        isinstance(answer, ResponseError)
        and any(sign in str(answer) for sign in ("READONLY", "MASTER", "replica"))
    )
