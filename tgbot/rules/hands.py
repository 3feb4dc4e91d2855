"""Sets of hands as integers, one bit a hand.

Every triple of faces has a bit, sorted or not, so that the sorting is a fact like any other.
The sorted triples take the lowest bits: what is known in a game is then a short integer, and an
AND costs only as much as its shorter operand.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations, product
from operator import and_, or_
from typing import assert_never

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Attribute,
    Count,
    More,
    Pair,
    Position,
    Query,
    Same,
    Total,
)
from tgbot.rules.cards import FACES, Card, Hand

Hands = int

VALUES: dict[Attribute, tuple[object, ...]] = {
    Attribute.KIND: KINDS,
    Attribute.MOMENT: MOMENTS,
    Attribute.NUMBER: NUMBERS,
}


def _lay_out() -> tuple[dict[Position, bytes], int]:
    """For each position, the index of its face in every hand; and how many hands are sorted."""
    by_moment = [[i for i, face in enumerate(FACES) if face.moment is m] for m in MOMENTS]
    left, centre, right = bytearray(), bytearray(), bytearray()
    in_order = 0
    for days in sorted(product(range(len(MOMENTS)), repeat=3), key=lambda d: list(d) != sorted(d)):
        a, b, c = (by_moment[moment] for moment in days)
        left += b"".join(bytes([i]) * len(b) * len(c) for i in a)
        centre += b"".join(bytes([i]) * len(c) for i in b) * len(a)
        right += bytes(c) * len(a) * len(b)
        if list(days) == sorted(days):
            in_order = len(left)
    return dict(zip(POSITIONS, map(bytes, (left, centre, right)), strict=True)), in_order


_COLUMNS, _IN_ORDER = _lay_out()
ANY: Hands = (1 << len(FACES) ** 3) - 1
SORTED: Hands = (1 << _IN_ORDER) - 1


def union(sets: Iterable[Hands]) -> Hands:
    return reduce(or_, sets, 0)


def common(sets: Iterable[Hands]) -> Hands:
    return reduce(and_, sets, ANY)


def without(hands: Hands, others: Hands) -> Hands:
    return hands ^ (hands & others)


@cache
def having(position: Position, attribute: Attribute, value: object) -> Hands:
    digits = bytes(ord("0") + (getattr(face, attribute) == value) for face in FACES)
    return int(_COLUMNS[position].translate(digits.ljust(256))[::-1], 2)


@cache
def showing(position: Position, card: Card) -> Hands:
    return common(having(position, attribute, getattr(card, attribute)) for attribute in Attribute)


def only(hand: Hand) -> Hands:
    return common(map(showing, POSITIONS, hand))


def at_least(count: int, sets: list[Hands]) -> Hands:
    return union(map(common, combinations(sets, count)))


@lru_cache(maxsize=1024)
def where(query: Query) -> Hands:
    """The hands for which the answer is yes."""
    match query:
        case Count():
            fits = [_fitting(position, query) for position in query.positions or POSITIONS]
            if not query.counts:
                return union(fits)
            return union(at_least(n, fits) ^ at_least(n + 1, fits) for n in query.counts)
        case Same():
            return _sharing(query.attribute, query.positions or POSITIONS)
        case Pair():
            return union(_sharing(query.attribute, two) for two in combinations(POSITIONS, 2))
        case More():
            a, b = POSITIONS.index(query.a), POSITIONS.index(query.b)
            return _numbered(lambda numbers: numbers[a] > numbers[b])
        case Total():
            return _numbered(lambda numbers: sum(numbers) in query.totals)
    assert_never(query)


def _fitting(position: Position, query: Count) -> Hands:
    return common(
        union(having(position, attribute, value) for value in values)
        for attribute, values in zip(
            Attribute, (query.kinds, query.moments, query.numbers), strict=True
        )
        if values
    )


def _sharing(attribute: Attribute, positions: tuple[Position, ...]) -> Hands:
    return union(
        common(having(position, attribute, value) for position in positions)
        for value in VALUES[attribute]
    )


def _numbered(holds: Callable[[tuple[int, ...]], bool]) -> Hands:
    return union(
        common(having(p, Attribute.NUMBER, n) for p, n in zip(POSITIONS, numbers, strict=True))
        for numbers in product(NUMBERS, repeat=3)
        if holds(numbers)
    )
