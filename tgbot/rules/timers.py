"""What a game is waiting for the clock to do."""

from enum import Enum, auto
from typing import NamedTuple

from tgbot.rules.hours import HOUR, SHORT, waking

LAST_CALL = HOUR  # before a bell


class Due(Enum):
    TIME_OUT = auto()
    RELEASE = auto()
    PAUSE = auto()
    STOP = auto()
    ROUND = auto()
    LAST_CALL = auto()
    BELL = auto()


class Timer(NamedTuple):
    at: float
    due: Due
    sleeps: bool = True  # it never rings during the quiet hours


def countdown(start: float, seconds: float, zone: str, due: Due) -> Timer:
    if seconds <= SHORT:
        return Timer(start + seconds, due, sleeps=False)
    return Timer(waking(start, zone, seconds), due)
