"""Everything that can happen in a chat, whatever the transport."""

from enum import Enum, auto

from msgspec import Struct

from tgbot.chat.jobs import ChatJob


class Anonymous(Enum):
    """Telegram gives all such senders one shared id, so none of them can be a player."""

    ANONYMOUS_ADMIN = auto()
    CHANNEL = auto()


class Person(Struct, frozen=True):
    id: int
    name: str
    anonymous: Anonymous | None = None


class _FromPerson(Struct, frozen=True, kw_only=True):
    by: Person
    key: int | None = None  # the same on every delivery of one update
    message: int | None = None
    thread: int | None = None  # a forum topic, never a reply chain


class Line(_FromPerson, frozen=True, kw_only=True):
    """A command or some text; the text is empty for a sticker, a photo or a voice note."""

    text: str
    addressed: bool = True  # in private, or a reply to the bot, or naming it
    edited: bool = False
    typed: float | None = None
    quoted: float | None = None  # the date of our message that it replies to
    to_another: bool = False  # it replies to somebody else


class Press(_FromPerson, frozen=True, kw_only=True):
    data: str


class Departed(Struct, frozen=True):
    """Somebody is no longer in the group."""

    user: int
    key: int


class RightsChanged(Struct, frozen=True):
    """The bot gained or lost the right to speak: in the whole chat, or in one topic."""

    open: bool
    key: int
    whole: bool = True
    thread: int | None = None


class Invited(Struct, frozen=True):
    key: int


class Migrated(Struct, frozen=True):
    to: int


class Alarm(Struct, frozen=True):
    """The record's alarm. While updates are still to catch up on, no game timer may fire."""

    behind: bool = False


Input = Line | Press | Departed | RightsChanged | Invited | Alarm | ChatJob


class Toast(Struct, frozen=True):
    """Seen by whoever pressed, and nobody else."""

    text: str
    alert: bool = False
