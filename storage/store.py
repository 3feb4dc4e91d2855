"""What a store must do. Times are seconds since the epoch, and always come from the caller."""

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol

PROBE = "probe"  # starts the key of a record that an audit writes, then deletes


class StoreError(Exception):
    """The store cannot be used just now. The message is one line and holds no password."""


class Stored(NamedTuple):
    data: bytes
    revision: int
    alarm: float | None
    expires: float | None


class Standing(NamedTuple):
    member: int
    score: int


class Finding(NamedTuple):
    ok: bool
    text: str


class Store(Protocol):
    async def load(self, key: str) -> Stored | None:
        """The record as it was last committed: neither a lease nor the passing time changes it."""

    async def commit(
        self,
        key: str,
        revision: int,
        data: bytes,
        *,
        alarm: float | None = None,
        expires: float | None = None,
    ) -> bool:
        """Write the record and replace its alarm, atomically, if it is still at `revision`.

        An absent record is at revision 0, and each commit adds one.
        After a StoreError the write may or may not have happened: load again to know.
        """

    async def lease(self, now: float, seconds: float, limit: int) -> list[str]:
        """Keys whose alarm is due. Each rings again after `seconds`, unless committed since.

        An alarm that another process has only just set may be seen a second late.
        """

    async def expiring_after(self, time: float, limit: int) -> list[str]:
        """Some of the keys that expire, but later than this."""

    async def purge(self, now: float) -> None:
        """Drop the records and boards whose time has expired."""

    async def delete(self, key: str) -> None: ...

    def scan(self) -> AsyncIterator[str]:
        """Every record's key, once."""

    async def spend(self, now: float, per_second: int) -> float:
        """Take one send from the shared budget and return 0, or return how long to wait."""

    async def rank(self, board: str, member: int, score: int | None, expires: float) -> None:
        """Set a member's score on a board, or remove it with None.

        Setting a score also sets when the board expires. A board goes with its last member.
        """

    async def standings(self, board: str, limit: int | None = None) -> list[Standing]:
        """Best score first, then lowest member."""

    async def place(self, board: str, score: int) -> tuple[int, int]:
        """How many members beat this score, and how many there are."""

    async def boards(self) -> dict[str, float]:
        """Every board, with the time at which it expires."""

    async def audit(self) -> list[Finding]:
        """Whether the store takes a write and is set up to keep it, with each fault's remedy."""

    async def close(self) -> None: ...
