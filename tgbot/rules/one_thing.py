"""A question may add only one new attribute to what is established."""

from itertools import combinations

from msgspec.structs import replace

from grammar.ast import MOMENTS, POSITIONS, Count, Query
from tgbot.rules.hands import VALUES, Hands
from tgbot.rules.radotage import foregone

_FIELDS = {f"{attribute}s": len(values) for attribute, values in VALUES.items()}


def is_one_thing(hands: Hands, query: Query) -> bool:
    if not isinstance(query, Count) or len(named := _named(query)) < 2:
        return True
    return any(foregone(hands, replace(query, counts=(), **{field: ()})) for field in named)


def parts(hands: Hands, query: Count) -> tuple[Count, ...]:
    """Questions to offer in place of one that asks too much. None of them is radotage."""
    named = _named(query)
    smaller = [
        replace(query, **dict.fromkeys(dropped, ()))
        for size in range(1, len(named))
        for dropped in combinations(reversed(named), size)
    ]
    if len(query.moments) == 1 and not query.positions and not query.counts:
        # Newcomers say « la carte du matin » for the left one.
        position = POSITIONS[MOMENTS.index(query.moments[0])]
        smaller.append(replace(query, moments=(), positions=(position,)))
    offers = tuple(q for q in smaller if is_one_thing(hands, q) and foregone(hands, q) is None)
    # Every part may be known for this count, but never for "at least one".
    return parts(hands, replace(query, counts=())) if query.counts and not offers else offers


def _named(query: Count) -> list[str]:
    return [field for field, size in _FIELDS.items() if 0 < len(getattr(query, field)) < size]
