"""A message, in Telegram's HTML. Messages wait in outboxes: they are part of the record format."""

import html
import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tgbot.views.pictures.specs import Picture

_TAG = re.compile(r"<[^>]*>")


class Button(Struct, frozen=True, array_like=True):
    label: str
    data: str = ""
    url: str = ""

    @property
    def fits(self) -> bool:
        return len(self.data.encode()) <= 64


Keyboard = tuple[tuple[Button, ...], ...]


class Message(Struct, frozen=True, omit_defaults=True):
    """With a picture, the text is its caption and says the same."""

    text: str
    keyboard: Keyboard = ()
    picture: Picture | None = None


def rows(*buttons: Iterable[Button | None]) -> Keyboard:
    """A keyboard, less its absent buttons and empty rows."""
    return tuple(row for given in buttons if (row := tuple(filter(None, given))))


def grid(buttons: Sequence[Button], width: int) -> Keyboard:
    return rows(*(buttons[start : start + width] for start in range(0, len(buttons), width)))


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def plain(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


def length(text: str) -> int:
    """In UTF-16 units once the markup is gone, which is never less than Telegram's count."""
    return len(plain(text).encode("utf-16-le")) // 2
