"""One input being decided: the record to change, who is acting, and the ways to answer them."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from random import Random

from tgbot.chat.inputs import Anonymous, Line, Person, Thread, Toast
from tgbot.chat.jobs import NoteGroup
from tgbot.chat.outbox import Post, Role
from tgbot.chat.record import Record
from tgbot.locales.catalogue import DEFAULT, tr
from tgbot.rules.game import Game
from tgbot.views.audience import Audience
from tgbot.views.message import Message, length, plain
from tgbot.views.names import as_text
from tgbot.views.rankings import DayBoard

LONGEST_TOAST = 200
GLANCE = 70  # a longer toast fades before it is read, so it becomes an alert
NOBODY = Person(0, "")


class Need(Enum):
    ADMIN = auto()
    DAY_SEED = auto()
    DAY_BOARD = auto()
    THREAD = auto()


class RestartNeeded(Exception):
    """Handlers do no I/O. This says what one lacks; the whole decision then runs again with it."""

    def __init__(self, need: Need) -> None:
        self.need = need


@dataclass
class Fetched:
    admin: bool | None = None
    day: date = date.min  # of the seed or the board that is wanted
    day_seed: str | None = None
    day_board: DayBoard | None = None
    in_thread: bool = False


@dataclass
class Context:
    chat: int
    record: Record
    audience: Audience
    rng: Random
    fetched: Fetched
    who: Person = NOBODY
    message: int | None = None
    thread: Thread = None
    pressed: bool = False
    line: Line | None = None
    moving: bool = False  # the line is meant as a move, not a command
    gameless: bool = False  # it needed a game, and the chat has none
    spoken: str = DEFAULT  # the language in which the line was read
    toast: Toast | None = None

    @property
    def now(self) -> float:
        return self.audience.now

    @property
    def group(self) -> bool:
        return self.chat < 0

    @property
    def game(self) -> Game:
        assert self.record.game is not None
        return self.record.game

    def is_admin_or_restart(self) -> bool:
        if self.who.anonymous or not self.audience.telegram_group:
            return self.who.anonymous is not Anonymous.CHANNEL
        if self.fetched.admin is None:
            raise RestartNeeded(Need.ADMIN)
        return self.fetched.admin

    def day_seed_or_restart(self, day: date) -> str:
        self.fetched.day = day
        if self.fetched.day_seed is None:
            raise RestartNeeded(Need.DAY_SEED)
        return self.fetched.day_seed

    def day_board_or_restart(self, day: date) -> DayBoard:
        self.fetched.day = day
        if self.fetched.day_board is None:
            raise RestartNeeded(Need.DAY_BOARD)
        return self.fetched.day_board

    def restart_in_thread(self) -> None:
        """Call before slow work, which on the event loop would hold up other chats."""
        if not self.fetched.in_thread:
            raise RestartNeeded(Need.THREAD)

    def note_group(self, user: int) -> None:
        """Record in this user's profile that the group holds data on them."""
        if self.group and user > 0:
            self.record.outbox.jobs.append(NoteGroup(user, self.chat))

    def announce(self, message: Message, reply_to: int | None = None) -> None:
        self.record.outbox.add(Post(Role.STORY, message, reply_to=reply_to))

    def show_toast(self, text: str, alert: bool = False) -> None:
        self.toast = Toast(plain(text), alert)

    def tell(self, text: str, alert: bool = False) -> None:
        """A short word to whoever acted: a toast if they pressed, else a line in the chat."""
        if self.pressed and length(text) <= LONGEST_TOAST:
            self.show_toast(text, alert or length(text) > GLANCE)
        elif self.group and not self.who.anonymous:
            self.answer(Message(tr("wording-addressed", who=as_text(self.who.name), text=text)))
        else:
            self.answer(Message(text))

    def answer(
        self,
        message: Message,
        menu: int | None = None,
        once: bool = False,
        friends_board: bool = False,
    ) -> bool:
        """In a group answers are rationed, except to the awaited player. False if not given."""
        record, game, who = self.record, self.record.game, self.who.id
        awaited = game and (game.hold.by if game.hold else game.awaited)
        urgent = awaited == who and (self.moving or menu is not None)
        rationed = self.audience.telegram_group and not urgent
        words = f"{game and game.turn}{message}"
        if rationed and not record.recent.allow_answer(self.now, who, words, once):
            if menu is not None:
                del record.menus[who]  # a menu that was never shown must not be confirmed
            self.show_toast(tr("refusals-slow-down"))
            return False
        reply_to = self.message if self.audience.telegram_group and not self.pressed else None
        record.outbox.add(
            Post(
                Role.ASIDE,
                message,
                thread=self.thread,
                reply_to=reply_to,
                menu=menu,
                friends_board=friends_board,
            )
        )
        return True

    def redraw(self, message: Message, menu: int | None = None) -> None:
        """Change the message whose button was pressed; failing that, answer with a new one."""
        if self.pressed and self.message is not None:
            self.record.outbox.add(
                Post(Role.ASIDE, message, thread=self.thread, edit=self.message, menu=menu)
            )
        else:
            self.answer(message, menu)
