"""Records in the store: their keys, and JSON that names its version and is deflated when large."""

import re
import zlib
from typing import TypeVar

import msgspec

from tgbot.chat.record import VERSION, Record

_PLAIN_UP_TO = 6000
_CHAT = "chat:"

T = TypeVar("T")


class BadRecord(Exception):
    """A damaged record, or one from a newer release. The message quotes nothing from it."""


class NewerRecord(BadRecord):
    pass


class _Header(msgspec.Struct):
    version: int


def encode(record: object) -> bytes:
    data = msgspec.json.encode(record)
    return data if len(data) <= _PLAIN_UP_TO else zlib.compress(data, 3)


def decode(data: bytes, kind: type[T]) -> T:
    try:
        text = data if data.startswith(b"{") else zlib.decompress(data)
        version = msgspec.json.decode(text, type=_Header).version
        if version > VERSION:
            raise NewerRecord(
                f"its format version is {version}, newer than this release's {VERSION}"
            )
        decoded = msgspec.json.decode(text, type=kind)
    except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadRecord("it is damaged") from None
    if version < VERSION and isinstance(decoded, Record):
        _migrate_from_1(decoded)
    return decoded


def _migrate_from_1(record: Record) -> None:
    """Every other new field has a default that means what format 1 did."""
    record.version = VERSION
    record.language_settled = not record.emptied  # a chat that exists stays French
    record.profile.extended = record.profile.finished


def key_of(chat: int) -> str:
    return f"{_CHAT}{chat}"


def chat_of(key: str) -> int:
    return int(key.removeprefix(_CHAT))


def is_chat(key: str) -> bool:
    return bool(re.fullmatch(rf"{_CHAT}(0|-?[1-9][0-9]{{0,18}})", key))
