"""The store of a single machine: one SQLite file, which other processes may use meanwhile."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from storage.budget import Budget
from storage.store import Finding, Standing, Stored, StoreError

VERSION = 1
BATCH = 500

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
            self._db = sqlite3.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error
        try:
            self._prepare()
        except (sqlite3.Error, StoreError) as error:
            self._db.close()
            raise self._failure(error) from error

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError("it was written by a newer version of Cacochymes")
        # With WAL, NORMAL loses nothing to a killed process, and spares a disk wait at each move.
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"
        )
        if version < VERSION:
            self._db.executescript(SCHEMA)

    async def load(self, key: str) -> Stored | None:
        rows = self._read("SELECT data, revision, alarm, expires FROM records WHERE key = ?", key)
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
            return self._write(insert, key, alarm, alarm, expires, data) == 1
        update = (
            "UPDATE records SET revision = revision + 1, alarm = ?, rings = ?, expires = ?,"
            " data = ? WHERE key = ? AND revision = ?"
        )
        return self._write(update, alarm, alarm, expires, data, key, revision) == 1

    async def lease(self, now: float, seconds: float, limit: int) -> list[str]:
        due = "SELECT key FROM records WHERE rings <= ? ORDER BY rings LIMIT ?"
        postpone = "UPDATE records SET rings = ? WHERE key = ? AND rings <= ?"
        return [
            key
            for (key,) in self._read(due, now, limit)
            if self._write(postpone, now + seconds, key, now)
        ]

    async def purge(self, now: float) -> None:
        for table, key in ("records", "key"), ("boards", "board"):
            expired = f"SELECT {key} FROM {table} WHERE expires <= ? LIMIT {BATCH}"
            while self._write(f"DELETE FROM {table} WHERE {key} IN ({expired})", now) == BATCH:
                await asyncio.sleep(0)
        # Until it is emptied, the log keeps copies of all that was deleted or overwritten.
        self._read("PRAGMA wal_checkpoint(TRUNCATE)")

    async def delete(self, key: str) -> None:
        self._write("DELETE FROM records WHERE key = ?", key)

    async def scan(self) -> AsyncIterator[str]:
        page = f"SELECT key FROM records WHERE key > ? ORDER BY key LIMIT {BATCH}"
        key = ""
        while rows := self._read(page, key):
            for (key,) in rows:
                yield key

    async def spend(self, now: float, per_second: int) -> float:
        return self._budget.spend(now, per_second)

    async def rank(self, board: str, member: int, score: int | None, expires: float) -> None:
        with self._transaction():
            if score is None:
                self._write("DELETE FROM scores WHERE board = ? AND member = ?", board, member)
                if not self._read("SELECT 1 FROM scores WHERE board = ? LIMIT 1", board):
                    self._write("DELETE FROM boards WHERE board = ?", board)
            else:
                renew = "ON CONFLICT (board) DO UPDATE SET expires = excluded.expires"
                self._write(f"INSERT INTO boards VALUES (?, ?) {renew}", board, expires)
                self._write("REPLACE INTO scores VALUES (?, ?, ?)", board, member, score)

    async def standings(self, board: str, limit: int | None = None) -> list[Standing]:
        best = "SELECT member, score FROM scores WHERE board = ? ORDER BY score DESC, member"
        rows = self._read(f"{best} LIMIT ?", board, -1 if limit is None else limit)
        return [Standing(*row) for row in rows]

    async def place(self, board: str, score: int) -> tuple[int, int]:
        count = "SELECT count(*) FILTER (WHERE score > ?), count(*) FROM scores WHERE board = ?"
        [(ahead, members)] = self._read(count, score, board)
        return ahead, members

    async def boards(self) -> dict[str, float]:
        return dict(self._read("SELECT board, expires FROM boards"))

    async def audit(self) -> list[Finding]:
        try:
            (verdict,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            verdict = str(error)
        if verdict == "ok":
            return [Finding(True, f"SQLite file {self._path} passes its integrity check.")]
        damage = f"SQLite file {self._path} is damaged ({' '.join(verdict.split())})."
        return [Finding(False, f"{damage} Stop the bot, move the file away and import an export.")]

    async def close(self) -> None:
        self._db.close()

    def _read(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def _write(self, sql: str, *values: object) -> int:
        """How many rows were changed."""
        try:
            return self._db.execute(sql, values).rowcount
        except sqlite3.Error as error:
            raise self._failure(error) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._write("BEGIN IMMEDIATE")
        try:
            yield
            self._write("COMMIT")
        finally:
            if self._db.in_transaction:
                self._write("ROLLBACK")

    def _failure(self, error: Exception) -> StoreError:
        reason = error.strerror if isinstance(error, OSError) else error
        return StoreError(f"Cannot use the SQLite file {self._path}: {reason}")
