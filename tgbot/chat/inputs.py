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
    language: str | None = None  # of his Telegram, as an IETF tag


class _Thread(Struct, frozen=True, tag_field="thread"):
    """These wait in outboxes, so they are part of the record format."""


class Comments(_Thread, frozen=True, tag="comments"):
    post: int  # the channel's post, as copied into the group


class DirectTopic(_Thread, frozen=True, tag="direct"):
    """One person's conversation in a channel's direct messages."""

    topic: int


# A place within a chat. A number is a topic, in a forum or a private chat.
Thread = int | Comments | DirectTopic | None


class _FromPerson(Struct, frozen=True, kw_only=True):
    by: Person
    key: int | None = None  # the same on every delivery of one update
    message: int | None = None
    thread: Thread = None
    chain: int | None = None  # the start of a reply chain that may be a post's comments


class Line(_FromPerson, frozen=True, kw_only=True):
    """A command or some text; the text is empty for a sticker, a photo or a voice note.

    One may wait in a record for a few seconds, so its fields are part of the record format.
    """

    text: str
    opaque: bool = False  # it says something that we cannot read, as a voice note does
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
    thread: Thread = None


class Invited(Struct, frozen=True):
    key: int
    sure: bool = True  # or else the bot may only have followed its group into a supergroup
    language: str | None = None  # of whoever invited it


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
