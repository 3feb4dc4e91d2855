"""Sets of hands as integers, one bit a hand.

Every triple of faces has a bit, sorted or not, so that the sorting is a fact like any other.
The sorted triples take the lowest bits: what is known in a game is then a short integer, and an
AND costs only as much as its shorter operand.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations, pairwise, product
from math import prod
from operator import and_, or_
from typing import assert_never

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Amount,
    And,
    Attribute,
    Cards,
    Compare,
    Count,
    Iff,
    Link,
    Measure,
    More,
    Near,
    Not,
    Or,
    Order,
    Pair,
    Position,
    Query,
    Same,
    Some,
    Total,
    Trend,
    Twins,
    Unit,
    Versus,
)
from grammar.scales import EXTREMES, HOLDS, OFFSETS, OPPOSITES, VARIETIES
from tgbot.rules.cards import FACES, Card, Hand

Hands = int

_PLACES = range(len(POSITIONS))
VALUES: dict[Attribute, tuple[object, ...]] = {
    Attribute.KIND: KINDS,
    Attribute.MOMENT: MOMENTS,
    Attribute.NUMBER: NUMBERS,
}

_FIGURES: dict[Unit, Callable[[list[int]], int]] = {
    Unit.CARDS: len,
    Unit.PROTAGONISTS: sum,
    Unit.PRODUCT: prod,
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


def some_card(hands: Hands, position: Position) -> Card:
    """The card there in one of these hands."""
    return FACES[_COLUMNS[position][hands.bit_length() - 1]]


def at_least(count: int, sets: list[Hands]) -> Hands:
    return union(map(common, combinations(sets, count)))


@lru_cache(maxsize=1024)
def where(query: Query) -> Hands:
    """The hands for which the answer is yes."""
    match query:
        case Count(positions, kinds, moments, numbers, counts):
            return where(Some(Cards(positions, kinds, moments, numbers), (), counts))
        case Some(cards, links, counts):
            fits = [
                _fitting(cards, at) & common(_linked(link, at) for link in links) for at in _PLACES
            ]
            if not counts:
                return union(fits)
            return union(at_least(n, fits) ^ at_least(n + 1, fits) for n in counts)
        case Same(attribute, positions):
            first, *rest = (POSITIONS.index(position) for position in positions or POSITIONS)
            return common(_ordered(attribute, Order.EQUAL, first, at) for at in rest)
        case Pair(attribute):
            return where(Twins((attribute,)))
        case Twins(attributes):
            return union(
                common(_ordered(attribute, Order.EQUAL, *two) for attribute in attributes)
                for two in combinations(_PLACES, 2)
            )
        case More(a, b):
            return _ordered(Attribute.NUMBER, Order.MORE, POSITIONS.index(a), POSITIONS.index(b))
        case Total(totals):
            return where(Amount(Measure(Unit.PROTAGONISTS), totals))
        case Amount(measure, values):
            return union(hands for value, hands in _measured(measure).items() if value in values)
        case Compare(a, order, b):
            pairs = product(_measured(a).items(), _measured(b).items())
            return union(xs & ys for (x, xs), (y, ys) in pairs if HOLDS[order](x, y))
        case Trend(attribute, order):
            return common(_ordered(attribute, order, *two) for two in pairwise(_PLACES))
        case Not(inner):
            return ANY ^ where(inner)
        case And(parts):
            return common(map(where, parts))
        case Or(parts):
            return union(map(where, parts))
        case Iff((first, second)):
            return ANY ^ where(first) ^ where(second)
    assert_never(query)


def _fitting(cards: Cards, at: int) -> Hands:
    """The hands whose card at this place fits the description."""
    if cards.positions and POSITIONS[at] not in cards.positions:
        return 0
    fields = zip(Attribute, (cards.kinds, cards.moments, cards.numbers), strict=True)
    fits = common(
        union(having(POSITIONS[at], attribute, value) for value in values)
        for attribute, values in fields
        if values
    )
    if cards.extreme:
        fits &= _linked(Versus(*EXTREMES[cards.extreme], Cards(), every=True), at)
    return fits


def _linked(link: Link, at: int) -> Hands:
    others = {
        other: _fitting(link.other, other) & common(_ordered(*tie, at, other) for tie in link.also)
        for other in _PLACES
        if other != at
    }
    if isinstance(link, Near):
        found = union(fits for other, fits in others.items() if at - other in OFFSETS[link.side])
        return ANY ^ found if link.absent else found
    # It holds of every other card where its opposite holds of none.
    order = OPPOSITES[link.order] if link.every else link.order
    found = union(
        fits & _ordered(link.attribute, order, at, other) for other, fits in others.items()
    )
    return ANY ^ found if link.every else found


@cache
def _ordered(attribute: Attribute, order: Order, a: int, b: int) -> Hands:
    return union(
        having(POSITIONS[a], attribute, x) & having(POSITIONS[b], attribute, y)
        for (i, x), (j, y) in product(enumerate(VALUES[attribute], 1), repeat=2)
        if HOLDS[order](i, j)
    )


def _measured(measure: Measure) -> dict[int, Hands]:
    """The hands, by the figure that they give."""
    attribute = VARIETIES.get(measure.unit, Attribute.NUMBER)
    groups: dict[tuple[int, ...], Hands] = {(): ANY}  # by the sorted values of the cards that fit
    for at, position in enumerate(POSITIONS):
        fits, before, groups = _fitting(measure.cards, at), groups, defaultdict(int)
        for values, hands in before.items():
            groups[values] |= without(hands, fits)
            for rank, value in enumerate(VALUES[attribute], 1):
                if part := hands & fits & having(position, attribute, value):
                    groups[tuple(sorted((*values, rank)))] |= part
    figures: dict[int, Hands] = defaultdict(int)
    for values, hands in groups.items():
        taken = [value for rank, value in enumerate(values) if rank in (measure.ranks or _PLACES)]
        figure = _FIGURES[measure.unit](taken) if measure.unit in _FIGURES else len(set(taken))
        figures[figure * measure.times] |= hands
    return figures


def faces_of_sorted_hands() -> list[tuple[int, int, int]]:
    """For each bit of `SORTED`, lowest first, the index in `FACES` of each card."""
    return list(zip(*(column[:_IN_ORDER] for column in _COLUMNS.values()), strict=True))
