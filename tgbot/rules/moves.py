"""What a round remembers. All of it is public, and part of the record format."""

from msgspec import Struct

from grammar.ast import Position, Query
from tgbot.rules.cards import Card


class _Move(Struct, frozen=True, omit_defaults=True, tag_field="act", tag=str.lower):
    by: int


class Asked(_Move, frozen=True):
    """`answer` is None where the question was radotage."""

    query: Query
    answer: bool | None
    radotage: int = 0
    retracted: bool = False


class Claimed(_Move, frozen=True):
    """A wrong claim costs the real card's number, so `radotage` is also a fact about the hand."""

    position: Position
    card: Card
    right: bool
    radotage: int = 0


class Passed(_Move, frozen=True):
    radotage: int = 0
    timed_out: bool = False
    retracted: bool = False


class Drew(_Move, frozen=True):
    position: Position
    card: Card
    at_random: bool = False


Played = Asked | Claimed | Passed | Drew


def taken(move: Played) -> Card | None:
    """The card that a move gave its author."""
    match move:
        case Drew() | Claimed(right=True):
            return move.card
    return None


def gain(move: Played) -> int:
    """What a move did to its author's score."""
    card = taken(move)
    return card.worth if card else -getattr(move, "radotage", 0)
