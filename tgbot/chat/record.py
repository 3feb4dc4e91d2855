"""All that we keep on one chat. Field names and defaults are part of the record format."""

from msgspec import Struct, field

from grammar.ast import Claim, Count, Move
from tgbot.chat.friends import Friends
from tgbot.chat.inputs import Line, Thread
from tgbot.chat.limits import Recent
from tgbot.chat.outbox import Outbox, Post
from tgbot.locales.catalogue import languages
from tgbot.rules.days import Run
from tgbot.rules.game import Game, Options, Secret
from tgbot.rules.modes import MODES
from tgbot.rules.titles import Tally

VERSION = 2


class Menu(Struct, omit_defaults=True):
    """A move that one player is putting together: readings to pick from, a question or a claim."""

    serial: int
    turn: int
    offers: tuple[Move, ...] = ()
    query: Count | None = None
    claim: Claim | None = None
    messages: tuple[int, ...] = ()  # those that show it, to delete once it is spent


class Reminder(Struct, omit_defaults=True):
    hour: int
    minute: int
    due: float = 0
    ignored: int = 0  # in a row


class Shelved(Struct, omit_defaults=True):
    """A game set aside for another."""

    game: Game
    secret: Secret
    thread: Thread = None
    leavers: list[int] = []  # who have left the group meanwhile


class Profile(Struct, omit_defaults=True):
    """A player's own record, kept in his private chat."""

    tally: Tally = field(default_factory=Tally)
    counted: list[str] = []  # the last games credited, so that none counts twice
    groups: list[int] = []
    best: int | None = None
    tried: str = ""  # the day of the last défi begun
    finished: str = ""  # and of the last one finished
    ranked: int | None = None  # its score, unless it was aided
    streak: int = 0
    public: bool = False  # strangers may see his name in the défi's ranking
    extended: str = ""  # the last day that counted for the streak
    run: Run | None = None  # the last défi finished
    boards: list[int] = []  # the groups where he has chosen to show his runs
    reminder: Reminder | None = None


class Record(Struct, omit_defaults=True):
    version: int
    game: Game | None = None
    secret: Secret | None = None
    previous: Game | None = None  # for its review, until the next game has one of its own
    menus: dict[int, Menu] = {}
    unread: list[int] = []  # this turn's messages that an edit may still fix
    outbox: Outbox = field(default_factory=Outbox)
    seen: list[int] = []
    recent: Recent = field(default_factory=Recent)
    round_opened: float = 0
    board_stale: float | None = None  # when time alone makes the status message untrue
    options: Options = field(default_factory=Options)
    daily: float | None = None  # when the next journée opens by itself
    idle_days: int = 0
    waiting: dict[int, str] = {}  # to call at the next game
    reminded: dict[int, str] = {}  # to call during a journée
    ranking: dict[int, Tally] = {}
    profile: Profile = field(default_factory=Profile)
    forgetting: list[int] = []  # to erase from the running game once it ends
    moved_to: int | None = None
    moved_from: int | None = None
    digests: dict[int, int] = {}  # of the texts in `unread`, to tell an edit from a reaction
    early: list[Line] = []  # lines that may have outrun the news of the group's upgrade
    shelved: Shelved | None = None
    friends: Friends = field(default_factory=Friends)
    language: str = "fr"
    language_settled: bool = False  # by a game or a choice; until then it is a guess
    switch_offered: bool = False

    def __post_init__(self) -> None:
        if any(
            game and game.mode not in MODES
            for game in (self.game, self.previous, self.shelved and self.shelved.game)
        ):
            raise ValueError("unknown mode")
        if self.language not in languages():
            raise ValueError("unknown language")

    @property
    def running(self) -> Game | None:
        return self.game if self.game and self.game.running else None

    @property
    def lasting(self) -> bool:
        """Whether it holds anything worth keeping once its messages are out."""
        return bool(
            self.game
            or self.daily
            or self.waiting
            or self.reminded
            or self.ranking
            or self.language_settled
            or self.friends.people
            or self.moved_to
        ) or (self.options, self.profile) != (Options(), Profile(tried=self.profile.tried))

    @property
    def emptied(self) -> bool:
        """It holds a forwarding address at most."""
        return self == Record(VERSION, moved_to=self.moved_to)

    def note_sent(self, posts: list[Post], message: int) -> None:
        """Keep the id of a message that will have to be changed or deleted."""
        for post in posts:
            menu = next((menu for menu in self.menus.values() if menu.serial == post.menu), None)
            if post.friends_board:
                self.friends.message = message
            elif menu and message not in menu.messages:
                menu.messages = (*menu.messages[-3:], message)
            elif post.menu and not menu:
                self.outbox.delete(message)  # it closed while on its way

    def become(self, other: "Record") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(other, name))
