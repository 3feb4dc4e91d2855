"""Moves to try the writer and the rules on: every simple one, and any query at random."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import Any

from grammar import ast
from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Attribute, Order, Question, Unit
from grammar.scales import COMPARABLE, OPPOSITES, PRODUCTS, VARIETIES
from grammar.simplify import simplify, within_limits

_COUNT_FIELDS = (POSITIONS, KINDS, MOMENTS, NUMBERS, range(4))
_TOPICS = list(Attribute)
_ORDERS = {
    Attribute.KIND: (Order.EQUAL, Order.UNEQUAL),
    Attribute.MOMENT: tuple(OPPOSITES),
    Attribute.NUMBER: tuple(Order),
}


def every_count() -> Iterator[ast.Count]:
    return (ast.Count(*fields) for fields in product(*map(_subsets, _COUNT_FIELDS)))


def random_count(rng: Random) -> ast.Count:
    """Short lists are the likeliest, as they are in play."""
    return ast.Count(*(tuple(v for v in field if rng.random() < 0.3) for field in _COUNT_FIELDS))


def every_move_but_counts() -> Iterator[ast.Move]:
    for attribute in Attribute:
        yield Question(ast.Pair(attribute))
        yield from (Question(ast.Same(attribute, ps)) for ps in _subsets(POSITIONS) if len(ps) != 1)
    yield from (Question(ast.More(a, b)) for a, b in product(POSITIONS, repeat=2) if a != b)
    yield from (Question(ast.Total(totals)) for totals in _subsets(range(3, 10)) if totals)
    for a, b, attribute in product(ast.Extreme, ast.Extreme, Attribute):
        links = (ast.Versus(attribute, order, ast.Cards(extreme=b)) for order in _ORDERS[attribute])
        yield from (Question(ast.Some(ast.Cards(extreme=a), (link,))) for link in links)
    for values in product(*((None, *scale) for scale in (POSITIONS, KINDS, MOMENTS, NUMBERS))):
        yield ast.Claim(*values)
    yield from (ast.Draw(position) for position in (None, *POSITIONS))
    yield ast.Pass()


def raw_query(rng: Random, depth: int = 2) -> ast.Query:
    """Of any form, and not simplified."""
    if depth == 0 or rng.random() < 0.5:
        query = _simple(rng)
    elif rng.random() < 0.15:
        query = ast.Iff((raw_query(rng, 0), raw_query(rng, 0)))
    else:
        parts = tuple(raw_query(rng, depth - 1) for _ in range(rng.choice([2, 2, 3])))
        query = rng.choice([ast.And, ast.Or])(parts)
    return ast.Not(query) if rng.random() < 0.25 else query


def random_query(rng: Random) -> ast.Query:
    """In normal form, and within the limits."""
    while not within_limits(query := simplify(raw_query(rng))):
        pass
    return query


def _simple(rng: Random) -> ast.Query:
    attribute = rng.choice(list(Attribute))
    match rng.randrange(14):
        case 0:
            return ast.Same(attribute, rng.choice([(), *combinations(POSITIONS, 2)]))
        case 1:
            return ast.Twins(_some(rng, Attribute, 3))
        case 2:
            return ast.More(*rng.sample(POSITIONS, 2))
        case 3:
            return ast.Amount(ast.Measure(Unit.PROTAGONISTS, _cards(rng)), _some(rng, range(10), 4))
        case 4:
            unit = rng.choice([Unit.KINDS, Unit.MOMENTS, Unit.NUMBERS])
            return ast.Amount(ast.Measure(unit, _cards(rng)), _some(rng, NUMBERS, 2))
        case 5:
            unit = rng.choice([Unit.CARDS, Unit.PROTAGONISTS])
            order = rng.choice([*OPPOSITES, Order.DOUBLE, Order.HALF])
            return ast.Compare(
                ast.Measure(unit, _cards(rng)), order, ast.Measure(unit, _cards(rng))
            )
        case 6:
            order = rng.choice([Order.LESS, Order.AT_MOST, Order.AT_LEAST, Order.MORE])
            return ast.Trend(rng.choice([Attribute.MOMENT, Attribute.NUMBER]), order)
        case 7:
            if rng.random() < 0.5:
                size = len((measure := _ranked(rng)).ranks)
                return ast.Amount(measure, _some(rng, range(size, 3 * size + 1), 2))
            cards = ast.Cards(rng.choice([(), *combinations(POSITIONS, 2)]))
            return ast.Amount(ast.Measure(Unit.PRODUCT, cards), _some(rng, PRODUCTS, 3))
        case 8:
            return ast.Compare(_measure(rng), rng.choice(COMPARABLE), _measure(rng))
    links = tuple(_link(rng) for _ in range(rng.choice([0, 0, 1, 1, 2])))
    counts = _some(rng, range(4), 2) if rng.random() < 0.3 else ()
    cards = _cards(rng)
    if not links and cards == ast.Cards(cards.positions):
        cards = ast.Cards(cards.positions, _some(rng, KINDS, 2))
    return ast.Some(cards, links, counts)


def _measure(rng: Random) -> ast.Measure:
    match rng.randrange(5):
        case 0:
            return ast.Measure(rng.choice(list(VARIETIES)), rng.choice([ast.Cards(), _cards(rng)]))
        case 1:
            return _ranked(rng)
        case 2:
            return ast.Measure(Unit.CARDS, _cards(rng))
    return ast.Measure(Unit.PROTAGONISTS, _cards(rng), times=rng.choice([1, 1, 2, 3]))


def _ranked(rng: Random) -> ast.Measure:
    return ast.Measure(Unit.PROTAGONISTS, ranks=_some(rng, range(3), 2))


def _link(rng: Random) -> ast.Link:
    ties = [(attribute, rng.choice(_ORDERS[attribute])) for attribute in rng.sample(_TOPICS, 3)]
    (attribute, order), also = ties[0], tuple(ties[1 : rng.choice([1, 1, 1, 2, 3])])
    every = not also and rng.random() < 0.2
    if rng.random() < 0.4:
        return ast.Near(rng.choice(list(ast.Side)), _cards(rng), every, also)
    return ast.Versus(attribute, order, _cards(rng), every and order in OPPOSITES, also)


def _cards(rng: Random) -> ast.Cards:
    fields = (_some(rng, field, 2) if rng.random() < 0.35 else () for field in _COUNT_FIELDS[:4])
    return ast.Cards(*fields, rng.choice(list(ast.Extreme)) if rng.random() < 0.15 else None)


def _some(rng: Random, scale: Any, most: int) -> tuple[Any, ...]:
    chosen = rng.sample(list(scale), rng.randint(1, most))
    return tuple(value for value in scale if value in chosen)


def _subsets(scale: Any) -> list[tuple[Any, ...]]:
    return [subset for size in range(len(scale) + 1) for subset in combinations(scale, size)]
