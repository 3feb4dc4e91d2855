"""The store of a real deployment: a single Redis or a Redis Cluster, with the same keys.

    cacochymes:{N}:record:KEY    hash: data, revision, alarm, expires
    cacochymes:{N}:records       every KEY, sorted by expiry
    cacochymes:{N}:alarms        each KEY that has an alarm, sorted by when it next rings
    cacochymes:{N}:board:NAME    members, sorted by score
    cacochymes:{N}:boards        every NAME, sorted by expiry
    cacochymes:{0}:sends         the times of the last second's sends

N is the shard of KEY or NAME. As a hash tag, it keeps a record on the same node as its indexes.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from math import inf
from typing import Any
from zlib import crc32

from storage import redis_scripts as scripts
from storage.budget import WINDOW_MS
from storage.redis_audit import audit
from storage.redis_link import Word
from storage.redis_nodes import Nodes
from storage.store import PROBE, Finding, Standing, Stored, StoreError

# Part of the layout: with another number, existing records would not be found.
SHARDS = [f"cacochymes:{{{number}}}:" for number in range(16)]
BATCH = 500
FORESIGHT = 1.0  # how late we may be to see an alarm that another worker has set

# Redis sorts upwards, and breaks ties as text. So a board holds negated scores, and members
# shifted to be positive and of one width.
MEMBER_SHIFT = 2 * 10**19


class RedisStore:
    def __init__(self, url: str) -> None:
        """Connects at the first call, and again whenever the connection was lost."""
        self._nodes = Nodes(url)
        self._quiet = inf, inf  # between these times, no alarm that we know of is due

    async def ping(self) -> None:
        """Reach every shard."""
        await self._on_every_shard("EXISTS", "records")

    async def load(self, key: str) -> Stored | None:
        shard = _shard(key)
        data, revision, alarm, expires = await self._nodes.call(
            shard, "HMGET", f"{shard}record:{key}", "data", "revision", "alarm", "expires"
        )
        if data is None:
            return None
        return Stored(data, int(revision), _time(alarm), _time(expires))

    async def commit(
        self,
        key: str,
        revision: int,
        data: bytes,
        *,
        alarm: float | None = None,
        expires: float | None = None,
    ) -> bool:
        keys = [f"record:{key}", "records", "alarms"]
        values = key, revision, data, _or_blank(alarm), _or_blank(expires)
        try:
            return bool(await self._run(scripts.COMMIT, _shard(key), keys, *values))
        finally:
            self._expect(alarm)

    async def lease(self, now: float, seconds: float, limit: int) -> list[str]:
        if self._quiet[0] < now < self._quiet[1]:
            return []
        # A plain read first: it is all that an idle second costs, and it finds the oldest alarms.
        self._quiet = inf, now + FORESIGHT
        soon = await self._on_every_shard(
            "ZRANGEBYSCORE", "alarms", -inf, now + FORESIGHT, "WITHSCORES", "LIMIT", 0, limit
        )
        oldest = sorted((float(rings), shard) for shard in soon for rings in soon[shard][1::2])
        self._quiet = now, self._quiet[1]
        self._expect(oldest[0][0] if oldest else None)
        shares = Counter(shard for rings, shard in oldest[:limit] if rings <= now)
        leases = [
            self._run(scripts.LEASE, shard, ["alarms"], now, now + seconds, share)
            for shard, share in shares.items()
        ]
        return [key.decode() for keys in await asyncio.gather(*leases) for key in keys]

    async def expiring_after(self, time: float, limit: int) -> list[str]:
        later = "ZRANGEBYSCORE", "records", f"({time}", "(inf", "LIMIT", 0, limit
        found = (await self._on_every_shard(*later)).values()
        return [key.decode() for keys in found for key in keys][:limit]

    async def purge(self, now: float) -> None:
        for index, drop in ("records", self._drop_record), ("boards", self._drop_board):
            expired = "ZRANGEBYSCORE", index, -inf, now, "LIMIT", 0, BATCH // len(SHARDS)
            while any(found := (await self._on_every_shard(*expired)).values()):
                await asyncio.gather(*(drop(key.decode(), now) for keys in found for key in keys))

    async def delete(self, key: str) -> None:
        await self._drop_record(key, inf)

    async def scan(self) -> AsyncIterator[str]:
        for shard in SHARDS:
            seen: set[bytes] = set()  # ZSCAN may repeat itself.
            cursor = None
            while cursor != b"0":
                cursor, page = await self._nodes.call(
                    shard, "ZSCAN", f"{shard}records", cursor or 0, "COUNT", BATCH
                )
                for key in set(page[::2]) - seen:
                    seen.add(key)
                    yield key.decode()

    async def spend(self, now: float, per_second: int) -> float:
        values = round(now * 1000), per_second, WINDOW_MS
        return int(await self._run(scripts.SPEND, SHARDS[0], ["sends"], *values)) / 1000

    async def rank(self, board: str, member: int, score: int | None, expires: float) -> None:
        values = board, member + MEMBER_SHIFT, "" if score is None else -score, expires
        await self._run(scripts.RANK, _shard(board), [f"board:{board}", "boards"], *values)

    async def standings(self, board: str, limit: int | None = None) -> list[Standing]:
        shard = _shard(board)
        best = -inf, inf, "WITHSCORES", "LIMIT", 0, -1 if limit is None else limit
        reply = await self._nodes.call(shard, "ZRANGEBYSCORE", f"{shard}board:{board}", *best)
        return [Standing(int(who) - MEMBER_SHIFT, -int(score)) for who, score in _pairs(reply)]

    async def place(self, board: str, score: int) -> tuple[int, int]:
        ahead, members = await self._run(scripts.PLACE, _shard(board), [f"board:{board}"], -score)
        return ahead, members

    async def boards(self) -> dict[str, float]:
        replies = (await self._on_every_shard("ZRANGE", "boards", 0, -1, "WITHSCORES")).values()
        return {name.decode(): float(time) for reply in replies for name, time in _pairs(reply)}

    async def audit(self) -> list[Finding]:
        await self.ping()
        primaries = dict.fromkeys(map(self._nodes.owner, SHARDS))
        findings = [finding for link in primaries for finding in await audit(link)]
        try:
            await self._rehearse()
        except StoreError as error:
            remedy = (
                "REDIS_URL must lead to a primary that has memory and disk to spare, as a user"
                " who may read, write and run scripts on the keys cacochymes:*."
            )
            findings.append(Finding(False, f"A move cannot be saved. {error} {remedy}"))
        return findings

    async def _rehearse(self) -> None:
        """Make the calls of a move, in every shard. What it writes has expired already."""
        keys = {_shard(key): key for key in (f"{PROBE}:{number}" for number in range(200))}
        for key in keys.values():
            await self.commit(key, 0, b"{}", expires=0)
            await self.load(key)
            await self.delete(key)
        await self.lease(0, 0, 1)
        await self._run(scripts.SPEND, SHARDS[0], [PROBE], 0, 1, 0)
        await self._nodes.call(SHARDS[0], "UNLINK", SHARDS[0] + PROBE)

    async def close(self) -> None:
        await self._nodes.close()

    def _expect(self, alarm: float | None) -> None:
        if alarm is not None and alarm < self._quiet[1]:
            self._quiet = self._quiet[0], alarm

    async def _drop_record(self, key: str, now: float) -> None:
        keys = [f"record:{key}", "records", "alarms"]
        await self._run(scripts.DROP_IF_EXPIRED, _shard(key), keys, key, now)

    async def _drop_board(self, board: str, now: float) -> None:
        keys = [f"board:{board}", "boards"]
        await self._run(scripts.DROP_IF_EXPIRED, _shard(board), keys, board, now)

    async def _run(self, script: str, shard: str, keys: list[str], *values: Word) -> Any:
        tagged = [shard + key for key in keys]
        return await self._nodes.call(shard, "EVALSHA", script, len(keys), *tagged, *values)

    async def _on_every_shard(self, command: str, key: str, *values: Word) -> dict[str, Any]:
        calls = [self._nodes.call(shard, command, shard + key, *values) for shard in SHARDS]
        return dict(zip(SHARDS, await asyncio.gather(*calls), strict=True))


def _shard(name: str) -> str:
    return SHARDS[crc32(name.encode()) % len(SHARDS)]


def _or_blank(time: float | None) -> Word:
    return "" if time is None else time


def _time(field: bytes) -> float | None:
    return float(field) if field else None


def _pairs(reply: list[bytes]) -> list[tuple[bytes, bytes]]:
    return list(zip(reply[::2], reply[1::2], strict=True))
