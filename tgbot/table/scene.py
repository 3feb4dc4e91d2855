"""One input being decided: the record to change, who is acting, and the ways to answer them."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from tgbot.rules.game import Game
from tgbot.table.errands import Known
from tgbot.table.inputs import Line, Mask, Person, Toast
from tgbot.table.outbox import Post, Role
from tgbot.table.record import Record
from tgbot.views import refusals
from tgbot.views.honours import DayBoard
from tgbot.views.message import Message, length, plain
from tgbot.views.names import as_text
from tgbot.views.room import Room

LONGEST_TOAST = 200
GLANCE = 70  # a longer toast fades before it is read, so it becomes an alert
NOBODY = Person(0, "")


class Need(Enum):
    ADMIN = auto()
    DAY_SEED = auto()
    DAY_BOARD = auto()
    THREAD = auto()


class Missing(Exception):
    """Deciding does no I/O. It says what it lacks, and is run afresh once that has been fetched."""

    def __init__(self, need: Need) -> None:
        self.need = need


@dataclass
class Fetched:
    admin: bool | None = None
    day_seed: str | None = None
    day_board: DayBoard | None = None
    in_thread: bool = False


@dataclass
class Scene:
    chat: int
    record: Record
    room: Room
    chance: Random
    fetched: Fetched
    who: Person = NOBODY
    message: int | None = None
    thread: int | None = None
    pressed: bool = False
    line: Line | None = None
    moving: bool = False  # the line is meant as a move, not a command
    toast: Toast | None = None

    @property
    def now(self) -> float:
        return self.room.now

    @property
    def group(self) -> bool:
        return self.chat < 0

    @property
    def game(self) -> Game:
        assert self.record.game is not None
        return self.record.game

    @property
    def is_admin(self) -> bool:
        if self.who.mask or not self.room.telegram_group:
            return self.who.mask is not Mask.CHANNEL
        if self.fetched.admin is None:
            raise Missing(Need.ADMIN)
        return self.fetched.admin

    def ponder(self) -> None:
        """What follows is slow, and must not run where it would hold up other chats."""
        if not self.fetched.in_thread:
            raise Missing(Need.THREAD)

    def remember(self, user: int) -> None:
        if self.group and user > 0:
            self.record.outbox.errands.append(Known(user, self.chat))

    def announce(self, message: Message, reply_to: int | None = None) -> None:
        self.record.outbox.add(Post(Role.STORY, message, reply_to=reply_to))

    def flash(self, text: str, alert: bool = False) -> None:
        self.toast = Toast(plain(text), alert)

    def tell(self, text: str, alert: bool = False) -> None:
        """A short word to whoever acted: a toast if they pressed, else a line in the chat."""
        if self.pressed and length(text) <= LONGEST_TOAST:
            self.flash(text, alert or length(text) > GLANCE)
        elif self.group and not self.who.mask:
            self.answer(Message(f"{as_text(self.who.name)} · {text}"))
        else:
            self.answer(Message(text))

    def answer(self, message: Message, menu: int | None = None, once: bool = False) -> None:
        """In a group answers are rationed, except those to the awaited player's moves."""
        record, game, who = self.record, self.record.game, self.who.id
        urgent = game and game.awaited == who and (self.moving or menu is not None)
        rationed = self.room.telegram_group and not urgent
        words = f"{game and game.turn}{message}"
        if rationed and not record.recent.allow_answer(self.now, who, words, once):
            if menu is not None:
                del record.menus[who]  # nobody may say « oui » to what he was never shown
            self.flash(refusals.SLOW_DOWN)
            return
        reply_to = self.message if self.room.telegram_group and not self.pressed else None
        record.outbox.add(
            Post(Role.ASIDE, message, thread=self.thread, reply_to=reply_to, menu=menu)
        )

    def redraw(self, message: Message, menu: int | None = None) -> None:
        """Change the message whose button was pressed; failing that, answer with a new one."""
        if self.pressed and self.message is not None:
            self.record.outbox.add(
                Post(Role.ASIDE, message, thread=self.thread, edit=self.message, menu=menu)
            )
        else:
            self.answer(message, menu)
