"""Work outside a chat's own record. It waits in the outbox, so a crash can repeat it but never
lose it: doing any job twice is harmless. Jobs are part of the record format."""

from msgspec import Struct

from tgbot.rules.days import Run
from tgbot.rules.titles import Outcome
from tgbot.views.message import Message


class _Job(Struct, frozen=True, tag_field="errand"):
    pass


class _ChatJob(_Job, frozen=True):
    """For another chat. A user's private chat has his id, and holds his profile."""

    to: int


class Credit(_ChatJob, frozen=True, tag="credit"):
    outcome: Outcome


class NoteGroup(_ChatJob, frozen=True, tag="known"):
    """This group now holds something on him, so erasure must reach it."""

    group: int


class Forget(_ChatJob, frozen=True, tag="forget"):
    user: int


class SendPrivately(_ChatJob, frozen=True, tag="whisper"):
    message: Message


class Share(_ChatJob, frozen=True, tag="share"):
    """He has chosen to show his défis in this group."""

    group: int


class Report(_ChatJob, frozen=True, tag="report"):
    user: int
    run: Run


class Rank(_Job, frozen=True, tag="rank"):
    day: str
    user: int
    score: int | None


ChatJob = Credit | NoteGroup | Forget | SendPrivately | Share | Report
Job = ChatJob | Rank
