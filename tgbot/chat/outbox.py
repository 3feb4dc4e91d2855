"""What a chat has still to be told. It is saved with the move that caused it."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from tgbot.chat.inputs import Thread
from tgbot.chat.jobs import Job
from tgbot.chat.limits import Pace
from tgbot.views.message import Message, exceeds, mentions, paragraphs, spread_mentions

TELEGRAM_TEXT = 4096
LONGEST_TEXT = 3000  # for a merged message, to stay within Telegram's 100 entities too
LONGEST_CAPTION = 1024
SPARED_BY_EDITS = 2
MENTIONS = 5  # Telegram notifies only about so many people from one message
APART = 3  # after so many failures nothing is merged, in case one post is to blame


class Role(StrEnum):
    STORY = auto()  # what happened in the game
    PROMPT = auto()  # who acts now; only the newest counts
    BOARD = auto()  # the status message; only the newest counts
    ASIDE = auto()  # an answer to one person; tried once if the chat is closed to us
    DELETE = auto()  # a spent menu, named by `edit`


# Only a flood, or a chat that cannot be reached for long, ever fills the outbox.
_CAPACITY = {Role.STORY: 100, Role.PROMPT: 1, Role.BOARD: 1, Role.ASIDE: 12, Role.DELETE: 20}


class Post(Struct, frozen=True, omit_defaults=True):
    role: Role
    message: Message
    serial: int = 0
    thread: Thread = None  # an aside's topic; the rest goes to the game's
    reply_to: int | None = None
    edit: int | None = None
    menu: int | None = None  # the menu that an aside shows: it is not sent once that has closed
    friends_board: bool = False


class Outgoing(NamedTuple):
    """One call to Telegram."""

    posts: list[Post]
    message: Message
    thread: Thread
    reply_to: int | None
    edit: int | None
    failures: int = 0  # in a row, in this chat


class Outbox(Struct, omit_defaults=True):
    posts: list[Post] = []
    jobs: list[Job] = field(default_factory=list, name="errands")
    serial: int = 0
    pace: Pace = field(default_factory=Pace)
    thread: Thread = None  # the game's topic
    board: int | None = None  # the id of the status message
    pinned: int | None = None
    blocked: bool = False  # the game's messages wait until somebody addresses the bot
    sender: tuple[str, float] | None = None  # the worker that is sending, and until when
    wary_until: float = 0  # nothing is said while the chat may prove to be a group just upgraded

    def add(self, post: Post) -> None:
        message = post.message
        if not message.text and post.role is not Role.DELETE:
            return
        if post.role is Role.STORY and mentions(message.text) > MENTIONS:
            text, *calls = spread_mentions(message.text, MENTIONS)
            for part in (
                replace(message, text=text),
                *(Message(call, rings=message.rings) for call in calls),
            ):
                self.add(replace(post, message=part))
            return
        if exceeds(message.text, TELEGRAM_TEXT) and len(lines := message.text.split("\n")) > 1:
            half = len(lines) // 2
            self.add(replace(post, message=Message("\n".join(lines[:half]))))
            self.add(replace(post, message=replace(message, text="\n".join(lines[half:]))))
            return
        if message.picture and exceeds(message.text, LONGEST_CAPTION):
            message = replace(message, picture=None)
        self.serial += 1
        kept = [old for old in self.posts if post.edit is None or old.edit != post.edit]
        alike = [old for old in kept if old.role is post.role]
        if len(alike) >= _CAPACITY[post.role]:
            kept.remove(alike[0])
        self.posts = [*kept, replace(post, message=message, serial=self.serial)]

    def delete(self, message: int) -> None:
        self.add(Post(Role.DELETE, Message(""), edit=message))

    def remove(self, posts: list[Post]) -> None:
        serials = {post.serial for post in posts}
        self.posts = [post for post in self.posts if post.serial not in serials]

    def ready_at(self) -> float | None:
        """When there will next be something to do, if ever."""
        if self.jobs:
            return 0
        if not (posts := self._open()):
            return None
        only_edits = min(map(_rank, posts)) > 1
        return max(self.wary_until, self.pace.free_at(SPARED_BY_EDITS * only_edits))

    def outgoing(self) -> Outgoing:
        """The most urgent post, with as many of the next as one message can hold."""
        first, *rest = sorted(self._open(), key=_rank)
        posts, message = [first], first.message
        for post in rest if self.pace.failures < APART else ():
            merged = _merged(message, post) if _may_join(first, post) else None
            if merged is None:
                break
            posts.append(post)
            message = merged
        targets = {post.reply_to for post in posts} - {None}
        return Outgoing(
            posts,
            message,
            first.thread if first.role is Role.ASIDE else self.thread,
            targets.pop() if len(targets) == 1 else None,
            self.board if first.role is Role.BOARD else first.edit,
            self.pace.failures,
        )

    def _open(self) -> list[Post]:
        return [p for p in self.posts if p.role is Role.ASIDE] if self.blocked else self.posts


def _rank(post: Post) -> int:
    """The game's own messages go first, then answers to one person, then edits."""
    if post.edit is not None or post.role is Role.BOARD:
        return 2
    return 1 if post.role is Role.ASIDE else 0


def _may_join(first: Post, post: Post) -> bool:
    if _rank(first) == _rank(post) == 1:
        return first.thread == post.thread and not (first.message.keyboard or post.message.keyboard)
    return _rank(first) == _rank(post) == 0


def _merged(message: Message, post: Post) -> Message | None:
    """Nothing but a prompt follows a picture, which would seem to illustrate it."""
    if message.picture and post.role is not Role.PROMPT:
        return None
    text, picture = (
        paragraphs(message.text, post.message.text),
        message.picture or post.message.picture,
    )
    if exceeds(text, LONGEST_CAPTION if picture else LONGEST_TEXT) or mentions(text) > MENTIONS:
        return None
    return Message(
        text, message.keyboard + post.message.keyboard, picture, message.rings or post.message.rings
    )
