"""What can be done to a game."""

from msgspec import Struct

from grammar.ast import Position, Query
from tgbot.rules.cards import Card
from tgbot.rules.game import Level


class _By(Struct, frozen=True):
    by: int


class Join(_By, frozen=True):
    name: str
    level: Level | None = None


class Leave(_By, frozen=True):
    pass


class Start(_By, frozen=True):
    pass


class Ask(_By, frozen=True):
    query: Query


class Claim(_By, frozen=True):
    position: Position
    card: Card


class Pass(_By, frozen=True):
    pass


class Draw(_By, frozen=True):
    position: Position | None  # None leaves it to chance


class Answer(_By, frozen=True):
    """The narrator's answer."""

    answer: bool


class Wake(_By, frozen=True):
    pass


class Hurry(_By, frozen=True):
    """With the clock off, time out whoever is awaited."""


class Hold(_By, frozen=True):
    """Make the table wait, to claim out of turn."""


class Release(_By, frozen=True):
    """Give up a hold."""


class Retract(_By, frozen=True):
    """Ask to take back one's last move."""


class Believe(_By, frozen=True):
    """Grant another player's `Retract`."""


class Vote(_By, frozen=True):
    content: int


class Pause(Struct, frozen=True):
    pass


class Resume(Struct, frozen=True):
    by: int | None = None


class Stop(Struct, frozen=True):
    """End the game, or close its vote."""


class Tick(Struct, frozen=True):
    """The game's timer is due."""


Turn = Ask | Claim | Pass | Draw | Answer
BySeated = Leave | Start | Wake | Hurry | Vote | Hold | Release | Retract | Believe
Action = Turn | BySeated | Join | Pause | Resume | Stop | Tick
