"""The questions that bot knights ask. Each names one attribute, so none asks too much at once."""

from collections.abc import Collection, Iterable
from itertools import combinations, permutations

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS_FROM,
    Attribute,
    Count,
    More,
    Pair,
    Position,
    Query,
)
from tgbot.rules.hands import VALUES, Hands
from tgbot.rules.radotage import foregone


def about(positions: tuple[Position, ...], values: Collection[object]) -> Count:
    """Whether a card at these positions, or anywhere for none, has one of these values."""
    return Count(
        positions,
        tuple(kind for kind in KINDS if kind in values),
        tuple(moment for moment in MOMENTS if moment in values),
        tuple(number for number in NUMBERS if number in values),
    )


_SINGLES = [(value,) for values in VALUES.values() for value in values]

ANYWHERE = tuple(about((), values) for values in _SINGLES)
PLAIN = {p: tuple(about((p,), values) for values in _SINGLES) for p in POSITIONS}
EVERY: tuple[Query, ...] = (  # the plainest first
    *ANYWHERE,
    *(query for queries in PLAIN.values() for query in queries),
    *(about((position,), two) for position in POSITIONS for two in combinations(KINDS, 2)),
    *(Pair(attribute) for attribute in Attribute),
    *(More(a, b) for a, b in permutations(POSITIONS, 2)),
    *TOTALS_FROM,
)


def unanswered(hands: Hands, queries: Iterable[Query]) -> list[Query]:
    """Those that would not be radotage."""
    return [query for query in queries if foregone(hands, query) is None]
