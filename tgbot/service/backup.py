"""Export and import: a whole store as JSON Lines, between a header and a checksum."""

import asyncio
import errno
import hashlib
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import mkstemp
from typing import BinaryIO

import msgspec
from msgspec import Struct

from storage.store import Store
from tgbot.service import codec

VERSION = 1
AT_ONCE = 500  # writes that share one sync to disk


class BadBackup(Exception):
    pass


class _Line(Struct, tag_field="line", tag=str.lower):
    pass


class Header(_Line):
    version: int


class Entry(_Line):
    key: str
    data: bytes
    alarm: float | None
    expires: float | None


class Board(_Line):
    name: str
    expires: float
    scores: list[tuple[int, int]]


class End(_Line):
    sha256: str


_DECODER = msgspec.json.Decoder(Header | Entry | Board | End)


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """A file for its owner's eyes only, which appears whole or not at all, and replaces none."""
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    descriptor, name = mkstemp(".part", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as out:
            yield out
            out.flush()
            os.fsync(descriptor)
        Path(name).rename(path)
    finally:
        Path(name).unlink(missing_ok=True)


async def export(store: Store, out: BinaryIO) -> int:
    """Returns how many records were written."""
    digest, records = hashlib.sha256(), 0
    async for item in _contents(store):
        line = msgspec.json.encode(item)
        digest.update(line)
        out.write(line + b"\n")
        records += isinstance(item, Entry)
    out.write(msgspec.json.encode(End(digest.hexdigest())) + b"\n")
    return records


async def restore(store: Store, source: BinaryIO) -> int:
    """Check the whole archive and the store, then write. Running it again finishes an import that
    was cut short; a store that holds other data for any of its keys is refused."""
    for item in _items(source):
        if (
            isinstance(item, Entry)
            and (held := await store.load(item.key))
            and held.data != item.data
        ):
            raise BadBackup(f"the store already holds another {item.key}: import into an empty one")
    records, items = 0, _items(source)
    while some := list(islice(items, AT_ONCE)):
        await asyncio.gather(*(_write(store, item) for item in some))
        records += sum(isinstance(item, Entry) for item in some)
    return records


async def _write(store: Store, item: Entry | Board) -> None:
    if isinstance(item, Entry):
        await store.commit(item.key, 0, item.data, alarm=item.alarm, expires=item.expires)
        return
    for start in range(0, len(item.scores), AT_ONCE):
        scores = item.scores[start : start + AT_ONCE]
        await asyncio.gather(*(store.rank(item.name, *score, item.expires) for score in scores))


async def _contents(store: Store) -> AsyncIterator[_Line]:
    yield Header(VERSION)
    async for key in store.scan():
        if stored := await store.load(key):
            yield Entry(key, stored.data, stored.alarm, stored.expires)
    for name, expires in (await store.boards()).items():
        yield Board(name, expires, list(await store.standings(name)))


def _items(source: BinaryIO) -> Iterator[Entry | Board]:
    source.seek(0)
    digest, begun, ended = hashlib.sha256(), False, False
    names: set[tuple[type, str]] = set()
    for number, raw in enumerate(source, 1):
        if not (line := raw.removeprefix(b"\xef\xbb\xbf").strip()):
            continue
        try:
            item = _DECODER.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise BadBackup(f"line {number} is not part of a Cacochymes export") from None
        if ended or isinstance(item, Header) == begun:
            raise BadBackup(f"line {number} is out of place")
        if isinstance(item, Header):
            if item.version > VERSION:
                raise BadBackup(f"its format version is {item.version}, newer than this release's")
            begun = True
        elif isinstance(item, End):
            if item.sha256 != digest.hexdigest():
                raise BadBackup("its checksum does not match: the file is damaged")
            ended = True
        else:
            name = item.key if isinstance(item, Entry) else item.name
            if (type(item), name) in names:
                raise BadBackup(f"line {number} holds {name!r} for the second time")
            names.add((type(item), name))
            if isinstance(item, Entry):
                _check(item, number)
            else:
                _check_board(item, number)
            yield item
        digest.update(msgspec.json.encode(item))  # so that a JSON tool may lay the line out anew
    if not ended:
        raise BadBackup("it ends too soon: the file is incomplete")


def _check(entry: Entry, number: int) -> None:
    """A record that was already damaged is carried as it is, so that it spoils no backup."""
    if not entry.key.isprintable() or not entry.key:
        raise BadBackup(f"line {number} has a key that cannot be stored")
    if entry.alarm is not None and not codec.is_chat(entry.key):
        raise BadBackup(f"line {number} sets an alarm on {entry.key!r}, which is no chat")
    try:
        codec.decode(entry.data, object)
    except codec.NewerRecord as error:
        raise BadBackup(f"line {number} holds {entry.key}, and {error}") from None
    except codec.BadRecord:
        pass


def _check_board(board: Board, number: int) -> None:
    if len(dict(board.scores)) < len(board.scores):
        raise BadBackup(f"line {number} ranks somebody twice")
    # SQLite's integers have 64 bits, and Redis's scores are doubles.
    if any(abs(member) >= 2**63 or abs(score) > 2**53 for member, score in board.scores):
        raise BadBackup(f"line {number} holds an id or a score that is too large")
