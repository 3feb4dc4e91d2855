"""What everybody knows: the hands that the public facts leave possible, and their odds."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from grammar.ast import POSITIONS, Attribute, Pair, Position, Same
from tgbot.rules.cards import DECK, Card
from tgbot.rules.hands import (
    ANY,
    SORTED,
    Hands,
    at_least,
    having,
    showing,
    some_card,
    union,
    where,
    without,
)
from tgbot.rules.moves import Asked, Claimed, Drew, Played

Out = tuple[Card, ...]


def _within(copies: Iterable[tuple[Card, int]]) -> Hands:
    """The hands that hold no more than so many copies of these faces."""
    return ANY ^ union(
        at_least(count + 1, [showing(position, face) for position in POSITIONS])
        for face, count in copies
    )


DEALABLE = _within(DECK.items())
FRESH = SORTED & DEALABLE


def sparing(out: Out) -> Hands:
    """The hands that need none of the cards already won."""
    return _within((face, DECK[face] - won) for face, won in Counter(out).items())


@lru_cache(maxsize=1024)
def dealt(out: Out) -> Hands:
    """What is possible before anybody has spoken."""
    return FRESH & sparing(out)


def learn(hands: Hands, move: Played) -> Hands:
    match move:
        case Asked(answer=True):
            return hands & where(move.query)
        case Asked(answer=False):
            return without(hands, where(move.query))
        case Claimed(right=False):
            numbered = hands & having(move.position, Attribute.NUMBER, move.radotage)
            return without(numbered, showing(move.position, move.card))
        case Claimed() | Drew():
            return hands & showing(move.position, move.card)
    return hands


def trail(out: Out, moves: Iterable[Played]) -> list[Hands]:
    """What was possible before the first move, and after each."""
    return list(accumulate(moves, learn, initial=dealt(out)))


def certain_card(hands: Hands, position: Position) -> Card | None:
    face = some_card(hands, position)
    return face if hands & showing(position, face) == hands else None


def deals(hands: Hands, out: Out) -> int:
    """How many ordered draws from the deck lead to these hands: their relative probability."""
    return sum(weight * (hands & alike).bit_count() for weight, alike in weights(out))


@lru_cache(maxsize=64)
def weights(out: Out) -> tuple[tuple[int, Hands], ...]:
    """The dealable hands, grouped by the number of ordered draws that lead to each."""
    # The sort hides the order of the draw, except between cards of one moment.
    one, two = where(Same(Attribute.MOMENT)), where(Pair(Attribute.MOMENT))
    groups = {1: dealt(out) & one, 3: dealt(out) & (two ^ one), 6: without(dealt(out), two)}
    for face, copies in (DECK - Counter(out)).items():
        shown = [showing(position, face) for position in POSITIONS]
        for held in range(min(copies - 1, len(POSITIONS))):
            groups = _multiplied(groups, at_least(held + 1, shown), copies - held)
    return tuple(groups.items())


def _multiplied(groups: dict[int, Hands], hands: Hands, factor: int) -> dict[int, Hands]:
    result: dict[int, Hands] = {}
    for weight, group in groups.items():
        for new, part in ((weight * factor, group & hands), (weight, without(group, hands))):
            if part:
                result[new] = result.get(new, 0) | part
    return result
