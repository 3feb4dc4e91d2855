"""Work outside a chat's own record. It waits in the outbox, so a crash can repeat it but never
lose it: doing any errand twice is harmless. Errands are part of the record format."""

from msgspec import Struct

from tgbot.rules.honours import Outcome
from tgbot.views.message import Message


class _Errand(Struct, frozen=True, tag_field="errand", tag=str.lower):
    pass


class _Letter(_Errand, frozen=True):
    """For another chat. A user's private chat has his id, and holds his profile."""

    to: int


class Credit(_Letter, frozen=True):
    outcome: Outcome


class Known(_Letter, frozen=True):
    """This group now holds something on him, so erasure must reach it."""

    group: int


class Forget(_Letter, frozen=True):
    user: int


class Whisper(_Letter, frozen=True):
    message: Message


class Rank(_Errand, frozen=True):
    day: str
    user: int
    score: int | None


Letter = Credit | Known | Forget | Whisper
Errand = Letter | Rank
