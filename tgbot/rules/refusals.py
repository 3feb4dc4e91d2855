"""Why an action was not allowed. A refusal costs nothing and changes nothing."""

from enum import Enum, auto

from msgspec import Struct

from grammar.ast import Count


class No(Enum):
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    OVER = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    ALL_ASLEEP = auto()
    NO_PAUSE = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()
    NEXT_ROUND = auto()
    NARRATING = auto()
    OUT_OF_TURN = auto()
    MUST_DRAW = auto()
    NO_DRAW = auto()
    CARD_TAKEN = auto()
    NO_QUESTION = auto()
    UNTRUE = auto()
    NO_PASSING = auto()
    PURSE_EMPTY = auto()
    NO_HURRY = auto()
    NO_VOTE = auto()


class TooMuch(Struct, frozen=True):
    """The question asks two things at once."""

    parts: tuple[Count, ...]


class Wait(Enum):
    OWN_MOVE = auto()
    ROUND = auto()
    HURRY = auto()


class TooEarly(Struct, frozen=True):
    wait: Wait
    until: float


Refusal = No | TooMuch | TooEarly
