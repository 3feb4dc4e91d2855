"""Sums, products and counts: of some cards, or of some against others."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import ceil, floor, prod

from msgspec.structs import replace

from grammar.ast import (
    NUMBERS,
    POSITIONS,
    Amount,
    And,
    Attribute,
    Cards,
    Compare,
    Extreme,
    Measure,
    Or,
    Order,
    Query,
    Side,
    Some,
    Unit,
)
from grammar.phrases import Bond, Phrase, among, apart, cards_of, pooled
from grammar.scales import COMPARABLE, FIELDS, PRODUCTS, VARIETIES
from grammar.words.tokens import R, require

_RANKS: dict[Extreme | None, int] = {Extreme.FEWEST: 0, Extreme.MOST: 2}
_SHARES = {
    "twice": Fraction(2),
    "thrice": Fraction(3),
    "half": Fraction(1, 2),
    "third": Fraction(1, 3),
}


def is_a_sum(phrase: Phrase) -> bool:
    if phrase.has(R.CARDINAL) or phrase.topic not in (None, Attribute.NUMBER):
        return False
    if phrase.numbers and (phrase.ranks or (phrase.members and all(map(_ranks, phrase.members)))):
        return phrase.has(R.TOTAL, "sum") or len(phrase.ranks) == 1
    if phrase.has(R.TOTAL):
        one_card = len(phrase.positions) == 1
        adds = phrase.has("big") or (phrase.has("sum", "adds") and not phrase.has(R.AT))
        return (adds or not phrase.counts) and not one_card and bool(phrase.numbers or phrase.bonds)
    if phrase.has("parity") and phrase.notes >= {R.TOPIC, R.PEOPLE}:  # "an odd number of people"
        of_a_card = phrase.has("card", R.IT) or phrase.kinds or phrase.positions
        return not phrase.has(R.ALL) and (phrase.has("each") or not of_a_card)
    several = phrase.has("each") or (
        phrase.has("named") and (phrase.has("plural") or phrase.members)
    )
    if several and phrase.numbers and len(phrase.numbers.intersection(NUMBERS)) in (0, 3):
        return True  # it would be true of any card, or of none
    if phrase.has("big"):
        hours = phrase.moments and not phrase.has(R.PEOPLE, "sum")
        return bool(
            several
            or (len(phrase.positions) > 1 and not phrase.has(R.ALT))
            or not (phrase.positions or phrase.kinds or phrase.extreme or hours)
        )
    return bool(phrase.has("sum") and several and phrase.numbers and not phrase.has(R.ALL))


def sum_of(phrase: Phrase) -> Query:
    figures = phrase.total or phrase.numbers
    summed = phrase if phrase.total else replace(phrase, numbers=frozenset())
    values = among(figures, PRODUCTS if phrase.has("product") else range(10))
    require(not phrase.bonds)
    if (share := _share(phrase)) != 1:
        up, down = phrase.has("above", "most"), phrase.has("below", "least")
        require(not phrase.has(R.ALT))  # a span would hold fractions too
        rounded = ceil if up else floor if down else Fraction
        values = among(frozenset(n for n in range(10) if rounded(n * share) in figures), range(10))
    elif len(_ranks(summed)) == 1:
        values = among(figures, NUMBERS)
    if phrase.counts:  # "two cards that add up to five"
        require(min(phrase.counts) == 2 and not (phrase.members or summed.said or share != 1))
        pairs = pairwise(POSITIONS) if phrase.mutual else combinations(POSITIONS, 2)
        sums = (_measure(replace(summed, positions=frozenset(pair))) for pair in pairs)
        return Or(tuple(Amount(measure, values) for measure in sums))
    require(not phrase.mutual)
    if any(m.kinds or m.has("noun") for m in phrase.members) and not phrase.has("plural"):
        require(not (summed.said or phrase.has("product")))
        return _sum_of_two(phrase.members, values)
    return Amount(_measure(summed), values)


def _sum_of_two(members: tuple[Phrase, ...], sums: tuple[int, ...]) -> Query:
    """ "The dragon and the felon make four" holds of some card of each kind."""
    require(len(members) == 2 and apart(*members) and not any(m.numbers for m in members))
    a, b = map(cards_of, members)
    ways = [
        And((Some(replace(a, numbers=(n,))), Some(replace(b, numbers=rest))))
        for n in NUMBERS
        if (rest := tuple(m for m in NUMBERS if n + m in sums))
    ]
    require(ways)
    return Or(tuple(ways))


def unit_compared(phrase: Phrase, bond: Bond) -> Unit | None:
    """What is counted on either side, unless it is one card against another."""
    if isinstance(bond.how, Side) or bond.denied:
        return None
    if phrase.has("ranked") or phrase.shared or bond.other.bonds or bond.other.has("same"):
        return None
    extremes = _ranks(phrase) and _ranks(bond.other) and not bond.other.has("noun")
    ranked = phrase.ranks or bond.other.ranks or extremes
    sides = (phrase, bond.other)
    counted = any(map(_counts_cards, sides)) and phrase.topic in (None, Attribute.NUMBER)
    scaled = any(side.has(*_SHARES, "mean", "product") for side in sides)
    require(not (counted and scaled))
    if counted and any(map(_weighs, sides)):
        return Unit.CARDS
    if phrase.has("people") or ((ranked or scaled) and phrase.topic in (None, Attribute.NUMBER)):
        return Unit.PROTAGONISTS
    placed = phrase.positions or bond.other.positions
    if any(side.has(R.CARDINAL) for side in sides) or phrase.has("counted"):
        if placed and not phrase.has("card", R.CARDINAL):
            return None
        return Unit.CARDS
    if phrase.topic not in (None, Attribute.NUMBER):
        return None
    people = phrase.has(R.PEOPLE) and not phrase.numbers
    many = phrase.has("many", R.EN) or (
        phrase.numbers and not (phrase.has("named") or phrase.counts)
    )
    cards = phrase.notes >= {"card", "plural"} or phrase.notes >= {"many", R.SOME}
    if ((counted and not phrase.counts) or (many and cards)) and not (placed or people):
        return Unit.CARDS
    if any(side.has(R.TOTAL) or (side.has("sum") and side.has("each")) for side in sides):
        return Unit.PROTAGONISTS
    if all(side.has("each") for side in sides) and not any(side.has(R.ALL) for side in sides):
        return Unit.PROTAGONISTS  # "the first two weigh more than the last two"
    if placed or phrase.counts or any(side.has(R.OTHERS, R.ALL, R.OTHER) for side in sides):
        return None
    if phrase.has("plural") and not phrase.has(R.A) and phrase.describes and bond.other.describes:
        if phrase.has(R.PEOPLE) or (phrase.has("named") and not phrase.has("many", R.TOPIC)):
            return Unit.PROTAGONISTS
        return Unit.CARDS
    hours = all(side.said == ["moments"] and not side.has("card") for side in sides)
    return Unit.PROTAGONISTS if hours else None


def _counts_cards(side: Phrase) -> bool:
    counted = side.notes >= {R.OF, "card", "plural"} and not side.has(R.THE, R.PEOPLE, R.TOTAL)
    return side.has(R.CARDINAL, *VARIETIES) or (counted and side.describes and not side.positions)


def _weighs(side: Phrase) -> bool:
    """Whether it is plainly a number of protagonists."""
    one = side.said == ["positions"] or (side.has(R.TOTAL) and not side.has(R.OTHERS, R.OTHER))
    summed = side.has(R.PEOPLE, R.TOPIC) and one and not side.notes >= {R.OF, "plural", R.A}
    return not _counts_cards(side) and bool(summed or _ranks(side))


def comparison(a: Phrase, bond: Bond, unit: Unit) -> Query:
    b, order = bond.other, Order(bond.how)
    if a.has("tripled"):  # between two cards that is a gap of two, but not between sums
        b, order = b.noted("thrice"), Order.EQUAL
    require(order in COMPARABLE and not (a.counts or b.counts or b.bonds or b.mutual))
    a, b = (side if _ranks(side) else pooled(side) for side in (a, b))
    if b.has(R.OTHERS):
        if a.has("noun") and not (a.said or a.extreme):  # if any card does, the biggest does
            require(order in (Order.EQUAL, Order.AT_LEAST, Order.MORE) and _share(b) == 1)
            a = replace(a, extreme=Extreme.MOST)
        b = replace(b, **_complement(a, unit))
    elif set(b.said) < set(a.said) and not (b.has("card", R.TOTAL) or b.kinds or _ranks(b)):
        b = replace(a, **{field: getattr(b, field) for field in b.said})
    first, second = (_measure(side, _unit(side, unit)) for side in (a, b))
    for side in a, b:
        # In "more than the last by 2", the figure is a margin.
        require(
            side.has("plural", R.CARDINAL)
            or not (side.numbers and (side.positions or side.extreme))
        )
        require(side.said or side.describes or side.has(R.ANY, R.TOTAL, *VARIETIES))
    ratio = _share(a) / _share(b)
    one_of_a_sort = not (a.positions or a.has("plural") or first.ranks or a.said == ["moments"])
    require(ratio == 1 or (max(ratio.as_integer_ratio()) < 4 and not (one_of_a_sort and a.said)))
    first, second = replace(first, times=ratio.numerator), replace(second, times=ratio.denominator)
    return Compare(first, order, second)


def _complement(phrase: Phrase, unit: Unit) -> dict[str, frozenset[object]]:
    if ranks := _ranks(phrase):
        return {"ranks": frozenset(range(3)).difference(ranks)}
    several = unit is Unit.CARDS or phrase.has("plural")
    require(phrase.said == ["positions"] or (len(phrase.said) == 1 and several))
    field = phrase.said[0]
    return {field: frozenset(FIELDS[field]) - getattr(phrase, field)}


def _unit(side: Phrase, unit: Unit) -> Unit:
    if unit is not Unit.CARDS or _weighs(side):
        return Unit.PROTAGONISTS
    require(side.has("plural", R.ANY) or side.describes or not side.positions)
    return next((variety for variety in VARIETIES if side.has(variety)), unit)


def _measure(phrase: Phrase, unit: Unit = Unit.PROTAGONISTS) -> Measure:
    unit = Unit.PRODUCT if phrase.has("product") else unit
    if unit is Unit.PROTAGONISTS and (ranks := _ranks(phrase)):
        return Measure(unit, ranks=ranks)
    cards = cards_of(pooled(phrase))
    require(unit is not Unit.PRODUCT or cards == Cards(cards.positions))
    return Measure(unit) if cards == Cards() else Measure(unit, cards)  # a default is not stored


def _ranks(phrase: Phrase) -> tuple[int, ...]:
    """Which of the hand's numbers it names by their size. "The biggest cards" may be several."""
    if phrase.said or (phrase.notes >= {"card", "plural"} and not phrase.ranks):
        return ()
    if phrase.members:
        each = [_ranks(member) for member in phrase.members]
        return tuple(sorted(set().union(*each))) if all(each) else ()
    return tuple(rank for rank in range(3) if rank in (*phrase.ranks, _RANKS.get(phrase.extreme)))


def _share(phrase: Phrase) -> Fraction:
    share = Fraction(prod(share for name, share in _SHARES.items() if phrase.has(name)))
    if not phrase.has("mean"):
        return share
    require(not (phrase.kinds or phrase.moments or phrase.members or phrase.extreme))
    return share / (len(phrase.positions or phrase.ranks) or 3)
