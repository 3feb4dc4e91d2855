"""The normal form of a query, and its limits.

A query that one of the five first forms can say takes that form. `Not` stands only on a simple
query or an `Iff`, and an `And` never holds an `And`, nor an `Or` an `Or`.
"""

from collections.abc import Iterator
from functools import reduce

from msgspec.json import encode
from msgspec.structs import astuple, replace

from grammar.ast import (
    NUMBERS,
    POSITIONS,
    TOTALS,
    Amount,
    And,
    Attribute,
    Cards,
    Compare,
    Count,
    Extreme,
    Iff,
    Measure,
    More,
    Near,
    Not,
    Or,
    Order,
    Pair,
    Query,
    Same,
    Side,
    Some,
    Total,
    Twins,
    Unit,
    Versus,
)
from grammar.scales import FIELDS, OFFSETS, OPPOSITES, VARIETIES

MOST_CLAUSES, MOST_LINKS, MOST_DEPTH = 6, 2, 2
MOST_BYTES = 380
"""Of its clauses as stored, which keeps the written question short enough to read. `Twins` counts
twice, and a `Total` as the longest, since its denial is written as the other totals."""


def simplify(query: Query) -> Query:
    match query:
        case Not(inner):
            return negate(simplify(inner))
        case And(parts) | Or(parts):
            joined = type(query)
            flat = [simplify(part) for part in parts]
            flat = [p for part in flat for p in (part.parts if type(part) is joined else (part,))]
            merged: list[Query] = reduce(lambda done, p: _absorb(done, p, joined is And), flat, [])
            return merged[0] if len(merged) == 1 else joined(tuple(merged))
        case Iff((a, b)):
            return Iff((simplify(a), simplify(b)))
        case Some():
            return _some(query)
        case Twins((attribute,)):
            return Pair(attribute)
        case Amount():
            return _amount(query)
        case Compare(a, order, b) if a.times == b.times > 1 and order in OPPOSITES:
            return simplify(Compare(replace(a, times=1), order, replace(b, times=1)))
        case Compare(a, order, b) if a != b and all(map(_is_one_number, (a, b))):
            return _some(Some(a.cards, (Versus(Attribute.NUMBER, order, b.cards),)))
    return query


def negate(query: Query) -> Query:
    """The opposite of a query in normal form, in normal form."""
    match query:
        case Not(inner):
            return inner
        case And(parts):
            return Or(tuple(map(negate, parts)))
        case Or(parts):
            return And(tuple(map(negate, parts)))
    return Not(query)


def clauses_of(query: Query) -> Iterator[Query]:
    """The simple queries that it is made of."""
    match query:
        case Not(inner):
            yield from clauses_of(inner)
        case And(parts) | Or(parts) | Iff(parts):
            for part in parts:
                yield from clauses_of(part)
        case _:
            yield query


def within_limits(query: Query) -> bool:
    """Whether a query in normal form can be said in one sentence that reads in only one way."""
    clauses = list(clauses_of(query))
    links = max(len(clause.links) if isinstance(clause, Some) else 0 for clause in clauses)
    weighed = [Total(TOTALS) if isinstance(clause, Total) else clause for clause in clauses]
    size = sum(len(encode(clause)) * (1 + isinstance(clause, Twins)) for clause in weighed)
    short = len(clauses) <= MOST_CLAUSES and size <= MOST_BYTES
    comparisons = [c for c in clauses if isinstance(c, Compare) and not is_like_for_like(c)]
    simple = all(map(_is_simple, comparisons)) and links <= MOST_LINKS
    return short and simple and _depth(query) <= MOST_DEPTH


def is_like_for_like(query: Compare) -> bool:
    """Whether it is "more of these than of those", or the like."""
    alike = all(side == Measure(query.a.unit, side.cards) for side in (query.a, query.b))
    plain = query.order in (*OPPOSITES, Order.DOUBLE, Order.HALF)
    return alike and plain and query.a.unit in (Unit.CARDS, Unit.PROTAGONISTS)


def _is_simple(query: Compare) -> bool:
    """Each side names its cards by one list at most and is no product. Only sums are multiplied."""
    sides = query.a, query.b
    for unit, cards, _, times in map(astuple, sides):
        said = [field for field in FIELDS if getattr(cards, field)]
        if said[1:] or cards.extreme or (unit is Unit.CARDS and said in ([], ["positions"])):
            return False
        if (said and unit in VARIETIES) or unit is Unit.PRODUCT:
            return False
        if times > 1 and (query.order not in OPPOSITES or query.a.unit is not query.b.unit):
            return False
    return True


def _depth(query: Query) -> int:
    """An `Iff` counts double: it has simple parts, and is no part of anything."""
    match query:
        case Not(inner):
            return _depth(inner)
        case And(parts) | Or(parts) | Iff(parts):
            return 1 + isinstance(query, Iff) + max(map(_depth, parts))
    return 0


def is_a_place(cards: Cards) -> bool:
    return len(cards.positions) == 1 and cards == Cards(cards.positions)


def _is_one_number(measure: Measure) -> bool:
    return is_a_place(measure.cards) and measure == Measure(Unit.PROTAGONISTS, measure.cards)


def _some(query: Some) -> Query:
    cards, links, counts = query.cards, query.links, query.counts
    if counts == (0,):
        return negate(_some(Some(cards, links)))
    match links:
        case (link,) if link.also:
            if is_a_place(cards) and is_a_place(link.other) and not counts:
                each = [replace(link, also=()), *(Versus(*tie, link.other) for tie in link.also)]
                return simplify(And(tuple(Some(cards, (one,)) for one in each)))
        case (Near(side, other, absent),) if is_a_place(other):
            if places := _places(cards, side, POSITIONS.index(other.positions[0]), absent):
                cards, links = replace(cards, positions=() if places == POSITIONS else places), ()
        case (Versus(attribute, order, other),) if (
            is_a_place(cards) and is_a_place(other) and cards != other and not counts
        ):
            a, b = cards.positions[0], other.positions[0]
            if order in (Order.EQUAL, Order.UNEQUAL):
                same = Same(attribute, tuple(p for p in POSITIONS if p in (a, b)))
                return same if order is Order.EQUAL else Not(same)
            if attribute is Attribute.NUMBER and order in OPPOSITES:
                more = More(a, b) if order in (Order.MORE, Order.AT_MOST) else More(b, a)
                return more if order in (Order.MORE, Order.LESS) else Not(more)
    if links or cards.extreme:
        return Some(cards, links, counts)
    return Count(cards.positions, cards.kinds, cards.moments, cards.numbers, counts)


def _places(cards: Cards, side: Side, other: int, absent: bool) -> tuple[object, ...]:
    allowed = cards.positions or POSITIONS
    return tuple(p for p in allowed if (POSITIONS.index(p) - other in OFFSETS[side]) != absent)


def _amount(query: Amount) -> Query:
    unit, cards, ranks, times = astuple(query.measure)
    if ranks in ((0,), (2,)) and set(query.values) <= set(NUMBERS):
        return Some(
            Cards(numbers=query.values, extreme=Extreme.MOST if ranks[0] else Extreme.FEWEST)
        )
    if ranks or times > 1 or unit is Unit.PRODUCT:
        return query
    if unit is Unit.CARDS:
        return _some(Some(cards, (), query.values)) if max(query.values) <= 3 else query
    if unit is Unit.PROTAGONISTS:
        totals = tuple(total for total in TOTALS if total in query.values)
        return Total(totals) if totals and cards in (Cards(), Cards(POSITIONS)) else query
    span = len(cards.positions) or 3
    if cards == Cards(cards.positions) and span > 1:
        same, pair = (
            Same(VARIETIES[unit], cards.positions[: 2 * (span == 2)]),
            Pair(VARIETIES[unit]),
        )
        forms: dict[tuple[int, ...], Query] = {(3,): Not(pair), (1, 2): pair} if span == 3 else {}
        forms |= {(1,): same, tuple(range(2, span + 1)): Not(same)}
        return forms.get(tuple(v for v in query.values if 0 < v <= span), query)
    return query


def _absorb(done: list[Query], part: Query, both: bool) -> list[Query]:
    """Adds a part to a conjunction (`both`) or a disjunction, as one `Count` where it can."""
    for at, earlier in enumerate(done):
        if merged := earlier if earlier == part else _merge(earlier, part, both):
            return [*done[:at], merged, *done[at + 1 :]]
    return [*done, part]


def _merge(a: Query, b: Query, both: bool) -> Query | None:
    if both and isinstance(a, Not) and isinstance(b, Not):
        either = _merge(a.query, b.query, both=False)
        return Not(either) if either else None
    if not (isinstance(a, Count) and isinstance(b, Count)):
        return None
    differ = [field for field in FIELDS if getattr(a, field) != getattr(b, field)]
    values = [(getattr(a, field), getattr(b, field)) for field in differ]
    if both and len(a.positions) == 1 and a.positions == b.positions and not (a.counts or b.counts):
        if not any(x and y for x, y in values):
            return replace(a, **{f: x or y for f, (x, y) in zip(differ, values, strict=True)})
    elif len(differ) == 1 and all(values[0]):
        union = tuple(v for v in FIELDS[differ[0]] if v in values[0][0] + values[0][1])
        if not (both or a.counts or b.counts) and len(union) < len(FIELDS[differ[0]]):
            return replace(a, **{differ[0]: union})
        each = all((q.counts or (1,)) == (len(q.positions),) for q in (a, b))
        if both and each and differ == ["positions"] and (a.counts or len(a.positions) == 1):
            return replace(a, positions=union, counts=(len(union),))
    return None
