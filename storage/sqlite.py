"""The store of a single machine: one SQLite file, which other processes may use meanwhile."""

import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from storage.budget import Budget
from storage.sqlite_link import Link
from storage.store import PROBE, Finding, Standing, Stored, StoreError

VERSION = 1
BATCH = 500
LOCK_WAIT_MS = 2000  # for another process that is writing

# `alarm` stays as it was committed; `rings` is the same time until a lease puts it off.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, revision INTEGER NOT NULL,
    alarm REAL, rings REAL, expires REAL, data BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS records_by_ring ON records (rings) WHERE rings IS NOT NULL;
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS boards (board TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS boards_by_expiry ON boards (expires);
CREATE TABLE IF NOT EXISTS scores (
    board TEXT REFERENCES boards ON DELETE CASCADE, member INTEGER, score INTEGER NOT NULL,
    PRIMARY KEY (board, member)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS scores_by_rank ON scores (board, score DESC, member);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class SqliteStore:
    def __init__(self, path: Path | str) -> None:
        self._path = path
        self._budget = Budget()
        try:
            if path != ":memory:" and not Path(path).exists():
                Path(path).touch(mode=0o600)  # Records hold hidden hands.
            self._db = sqlite3.connect(
                path, LOCK_WAIT_MS / 1000, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error
        try:
            self._prepare()
        except (sqlite3.Error, StoreError) as error:
            self._db.close()
            raise self._failure(error) from error
        self._link = Link(self._db, self._failure)

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError("it was written by a newer version of Cacochymes")
        # FULL syncs the log at each commit. On macOS only `fullfsync` reaches the disk itself.
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"
        )
        if version < VERSION:
            self._db.executescript(SCHEMA)

    async def load(self, key: str) -> Stored | None:
        select = "SELECT data, revision, alarm, expires FROM records WHERE key = ?"
        rows = await self._read(select, key)
        return Stored(*rows[0]) if rows else None

    async def commit(
        self,
        key: str,
        revision: int,
        data: bytes,
        *,
        alarm: float | None = None,
        expires: float | None = None,
    ) -> bool:
        if revision == 0:
            insert = "INSERT OR IGNORE INTO records VALUES (?, 1, ?, ?, ?, ?)"
            return await self._write(insert, key, alarm, alarm, expires, data) == 1
        update = (
            "UPDATE records SET revision = revision + 1, alarm = ?, rings = ?, expires = ?,"
            " data = ? WHERE key = ? AND revision = ?"
        )
        return await self._write(update, alarm, alarm, expires, data, key, revision) == 1

    async def lease(self, now: float, seconds: float, limit: int) -> list[str]:
        select = "SELECT key FROM records WHERE rings <= ? ORDER BY rings LIMIT ?"
        update = "UPDATE records SET rings = ? WHERE key = ? AND rings <= ?"
        due = [key for (key,) in await self._read(select, now, limit)]

        def postpone() -> list[str]:
            return [k for k in due if self._db.execute(update, (now + seconds, k, now)).rowcount]

        return await self._link.call(postpone, writes=True) if due else []

    async def expiring_after(self, time: float, limit: int) -> list[str]:
        select = "SELECT key FROM records WHERE expires > ? LIMIT ?"
        return [key for (key,) in await self._read(select, time, limit)]

    async def purge(self, now: float) -> None:
        for table, key in ("records", "key"), ("boards", "board"):
            expired = f"SELECT {key} FROM {table} WHERE expires <= ? LIMIT {BATCH}"
            while await self._read(expired, now):
                await self._write(f"DELETE FROM {table} WHERE {key} IN ({expired})", now)
        await self._link.call(self._empty_log)

    def _empty_log(self) -> None:
        """The log keeps copies of all that was deleted. An outside reader puts this off."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")

    async def delete(self, key: str) -> None:
        await self._write("DELETE FROM records WHERE key = ?", key)

    async def scan(self) -> AsyncIterator[str]:
        page = f"SELECT key FROM records WHERE key > ? ORDER BY key LIMIT {BATCH}"
        key = ""
        while rows := await self._read(page, key):
            for (key,) in rows:
                yield key

    async def spend(self, now: float, per_second: int) -> float:
        return self._budget.spend(now, per_second)

    async def rank(self, board: str, member: int, score: int | None, expires: float) -> None:
        def write() -> None:
            run = self._db.execute
            if score is None:
                run("DELETE FROM scores WHERE board = ? AND member = ?", (board, member))
                if not run("SELECT 1 FROM scores WHERE board = ? LIMIT 1", (board,)).fetchall():
                    run("DELETE FROM boards WHERE board = ?", (board,))
            else:
                renew = "ON CONFLICT (board) DO UPDATE SET expires = excluded.expires"
                run(f"INSERT INTO boards VALUES (?, ?) {renew}", (board, expires))
                run("REPLACE INTO scores VALUES (?, ?, ?)", (board, member, score))

        await self._link.call(write, writes=True)

    async def standings(self, board: str, limit: int | None = None) -> list[Standing]:
        best = "SELECT member, score FROM scores WHERE board = ? ORDER BY score DESC, member"
        rows = await self._read(f"{best} LIMIT ?", board, -1 if limit is None else limit)
        return [Standing(*row) for row in rows]

    async def place(self, board: str, score: int) -> tuple[int, int]:
        count = "SELECT count(*) FILTER (WHERE score > ?), count(*) FROM scores WHERE board = ?"
        [(ahead, members)] = await self._read(count, score, board)
        return ahead, members

    async def boards(self) -> dict[str, float]:
        return dict(await self._read("SELECT board, expires FROM boards"))

    async def audit(self) -> list[Finding]:
        file = f"SQLite file {self._path}"
        if (verdict := await self._link.call(self._integrity)) != "ok":
            remedy = "Stop the bot, move the file away and import an export."
            return [Finding(False, f"{file} is damaged ({' '.join(verdict.split())}). {remedy}")]
        try:
            await self.commit(PROBE, 0, b"{}", expires=0)
            await self.delete(PROBE)
        except StoreError as error:
            remedy = "Check its owner, its folder's rights, the free space, and who else writes it."
            return [Finding(False, f"A move cannot be saved. {error}. {remedy}")]
        return [Finding(True, f"{file} passes its integrity check, and can be written.")]

    def _integrity(self) -> str:
        try:
            return str(self._db.execute("PRAGMA quick_check(1)").fetchone()[0])
        except sqlite3.Error as error:
            return str(error)

    async def close(self) -> None:
        await self._link.close()

    async def _read(self, sql: str, *values: object) -> list[Any]:
        return await self._link.call(lambda: self._db.execute(sql, values).fetchall())

    async def _write(self, sql: str, *values: object) -> int:
        """How many rows were changed."""
        return await self._link.call(lambda: self._db.execute(sql, values).rowcount, writes=True)

    def _failure(self, error: Exception) -> StoreError:
        reason = error.strerror if isinstance(error, OSError) else error
        return StoreError(f"Cannot use the SQLite file {self._path}: {reason}")
