"""Why an action was not allowed. A refusal costs nothing and changes nothing."""

from enum import Enum, auto

from msgspec import Struct

from grammar.ast import Query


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
    ROSTER_FULL = auto()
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
    HELD = auto()
    HOLDING = auto()
    NO_HOLD = auto()
    HOLD_USED = auto()
    NOT_HOLDING = auto()
    NOTHING_TO_RETRACT = auto()
    FACT_STANDS = auto()
    HAND_SHOWN = auto()
    RETRACTED_ONCE = auto()
    NEEDS_ANOTHER = auto()
    NOBODY_RETRACTING = auto()


class TooMuch(Struct, frozen=True):
    """The question asks two things at once."""

    parts: tuple[Query, ...]


class Either(Struct, frozen=True):
    """The question is a choice between these."""

    parts: tuple[Query, ...]


class Wait(Enum):
    BREATH = auto()
    ROUND = auto()
    BELL = auto()
    HURRY = auto()


class TooEarly(Struct, frozen=True):
    wait: Wait
    until: float


Refusal = No | TooMuch | Either | TooEarly
