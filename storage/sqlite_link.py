"""One SQLite connection, used from a thread so that a lock or a slow disk never stops the loop.

Calls that come while it is busy share one transaction, so a crowd costs one fsync.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from storage.store import StoreError

T = TypeVar("T")


class _Call(NamedTuple):
    work: Callable[[], Any]
    writes: bool
    reply: asyncio.Future[Any]


class Link:
    def __init__(self, db: sqlite3.Connection, failure: Callable[[Exception], StoreError]) -> None:
        self._db, self._failure = db, failure
        on_disk = db.execute("PRAGMA database_list").fetchone()[2]
        self._thread = ThreadPoolExecutor(1) if on_disk else None
        self._waiting: list[_Call] = []
        self._runner: asyncio.Task[None] | None = None

    async def call(self, work: Callable[[], T], *, writes: bool = False) -> T:
        """The result of `work`, once all that it wrote is on disk. Raises StoreError."""
        call = _Call(work, writes, asyncio.get_running_loop().create_future())
        if self._thread is None:  # memory never makes anybody wait
            _answer([call], self._run([call]))
        else:
            self._waiting.append(call)
            if self._runner is None or self._runner.done():
                self._runner = asyncio.create_task(self._run_waiting())
        result: T = await call.reply
        return result

    async def close(self) -> None:
        if self._runner:
            await asyncio.wait([self._runner])
        if self._thread:
            self._thread.shutdown()
            self._thread = None
        self._db.close()

    async def _run_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := [call for call in self._waiting if not call.reply.done()]:
            self._waiting = []
            _answer(batch, await loop.run_in_executor(self._thread, self._run, batch))

    def _run(self, batch: list[_Call]) -> dict[_Call, Any]:
        """Reads go first and apart, so that they see only what is on disk."""
        results = {call: self._try(call.work) for call in batch if not call.writes}
        if writes := [call for call in batch if call.writes]:
            written = self._try(lambda: self._write(writes))
            results |= dict.fromkeys(writes, written) if isinstance(written, Exception) else written
        return results

    def _write(self, calls: list[_Call]) -> dict[_Call, Any]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return {call: call.work() for call in calls}

    def _try(self, work: Callable[[], T]) -> T | StoreError:
        try:
            return work()
        except Exception as error:  # Whatever went wrong, no caller may be left waiting.
            return self._failure(error)


def _answer(batch: list[_Call], results: dict[_Call, Any]) -> None:
    for call in batch:
        if call.reply.done():
            continue
        if isinstance(result := results[call], StoreError):
            call.reply.set_exception(result)
        else:
            call.reply.set_result(result)
