"""What happened, for the views to tell. Nothing here is secret."""

from enum import Enum, auto

from msgspec import Struct

from tgbot.rules.moves import Played
from tgbot.rules.radotage import Reason


class Change(Enum):
    JOINED = auto()
    CAME_BACK = auto()
    LEFT = auto()
    FELL_ASLEEP = auto()
    WOKE = auto()
    STOOD_IN_FOR = auto()  # the bot answered for this narrator
    HELD = auto()
    RELEASED = auto()
    ASKED_TO_RETRACT = auto()
    RETRACTED = auto()


class PlayerChanged(Struct, frozen=True):
    player: int
    change: Change


class Moved(Struct, frozen=True):
    """`reason` is set where a question was obvious, whether it was charged or forgiven."""

    move: Played
    reason: Reason | None = None


class RoundOpened(Struct, frozen=True):
    index: int


class RoundClosed(Struct, frozen=True):
    index: int


class Milestone(Enum):
    PAUSED = auto()
    DOZED_OFF = auto()  # paused, for want of anybody awake
    RESUMED = auto()
    LAST_CALL = auto()
    BELL = auto()
    FINISHED = auto()
    CROWNED = auto()


Event = PlayerChanged | Moved | RoundOpened | RoundClosed | Milestone
