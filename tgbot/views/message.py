"""A message, in Telegram's HTML. Messages wait in outboxes: they are part of the record format."""

import html
import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tgbot.views.pictures.specs import Picture

_TAG = re.compile(r"<[^>]*>")
_MENTION = re.compile(r"""<a href="tg://user\?id=\d+">(.*?)</a>""")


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
    rings: bool = False  # it calls somebody back to the chat, so it makes a sound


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


def exceeds(text: str, limit: int) -> bool:
    return 2 * len(text) > limit and length(text) > limit


def mentions(text: str) -> int:
    return len(_MENTION.findall(text))


def spread_mentions(text: str, most: int) -> list[str]:
    """The text with its first mentions, then texts that call the others, so many at a time."""
    found = list(_MENTION.finditer(text))
    cut = found[most - 1].end()
    # Those who stood in a list of mentions leave it. Any other keeps his name in the sentence.
    rest = _MENTION.sub(r"\1", re.sub(f"^(, {_MENTION.pattern})+", "", text[cut:]))
    links = [each[0] for each in found]
    calls = (", ".join(links[start : start + most]) for start in range(most, len(links), most))
    return [text[:cut] + rest, *(f"🔔 {call}" for call in calls)]
