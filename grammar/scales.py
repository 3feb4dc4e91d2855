"""What the enums of the AST stand for, for whoever builds, writes or evaluates a query."""

import operator
from collections.abc import Callable
from typing import Any

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Attribute, Extreme, Order, Side, Unit

FIELDS: dict[str, tuple[Any, ...]] = {
    "positions": POSITIONS,
    "kinds": KINDS,
    "moments": MOMENTS,
    "numbers": NUMBERS,
}
HOLDS: dict[Order, Callable[[int, int], bool]] = {
    Order.LESS: operator.lt,
    Order.AT_MOST: operator.le,
    Order.EQUAL: operator.eq,
    Order.UNEQUAL: operator.ne,
    Order.AT_LEAST: operator.ge,
    Order.MORE: operator.gt,
    Order.ONE_MORE: lambda a, b: a == b + 1,
    Order.TWO_MORE: lambda a, b: a == b + 2,
    Order.ONE_LESS: lambda a, b: a == b - 1,
    Order.TWO_LESS: lambda a, b: a == b - 2,
    Order.ONE_APART: lambda a, b: abs(a - b) == 1,
    Order.TWO_APART: lambda a, b: abs(a - b) == 2,
    Order.DOUBLE: lambda a, b: a == 2 * b,
    Order.HALF: lambda a, b: 2 * a == b,
    Order.SAME_PARITY: lambda a, b: a % 2 == b % 2,
}
OPPOSITES = {
    Order.LESS: Order.AT_LEAST,
    Order.AT_MOST: Order.MORE,
    Order.EQUAL: Order.UNEQUAL,
    Order.UNEQUAL: Order.EQUAL,
    Order.AT_LEAST: Order.LESS,
    Order.MORE: Order.AT_MOST,
}
"""The plain orders, which hold between moments too. Only these are said of `every` card."""

COMPARABLE = [o for o in Order if o not in (Order.ONE_APART, Order.TWO_APART, Order.SAME_PARITY)]
"""The orders between two measures."""

OFFSETS = {
    Side.BEFORE: (-2, -1),
    Side.AFTER: (1, 2),
    Side.JUST_BEFORE: (-1,),
    Side.JUST_AFTER: (1,),
    Side.BESIDE: (-1, 1),
}
"""A card's place less that of the other card."""

EXTREMES = {
    Extreme.MOST: (Attribute.NUMBER, Order.AT_LEAST),
    Extreme.FEWEST: (Attribute.NUMBER, Order.AT_MOST),
    Extreme.EARLIEST: (Attribute.MOMENT, Order.AT_MOST),
    Extreme.LATEST: (Attribute.MOMENT, Order.AT_LEAST),
}
"""How such a card stands to both of the others."""

VARIETIES = {
    Unit.KINDS: Attribute.KIND,
    Unit.MOMENTS: Attribute.MOMENT,
    Unit.NUMBERS: Attribute.NUMBER,
}
PRODUCTS = (1, 2, 3, 4, 6, 8, 9, 12, 18, 27)

_CONVERSES = [
    (Side.BEFORE, Side.AFTER),
    (Side.JUST_BEFORE, Side.JUST_AFTER),
    (Order.LESS, Order.MORE),
    (Order.AT_MOST, Order.AT_LEAST),
    (Order.ONE_LESS, Order.ONE_MORE),
    (Order.TWO_LESS, Order.TWO_MORE),
    (Order.HALF, Order.DOUBLE),
]
TURNED: dict[Any, Any] = {how: how for how in (*Side, *Order)}
TURNED |= dict(_CONVERSES) | {b: a for a, b in _CONVERSES}
"""A side or an order, seen from the other card."""
