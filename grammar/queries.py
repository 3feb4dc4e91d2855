"""From what a clause says to its query."""

from itertools import combinations, pairwise
from typing import Any

from msgspec.structs import replace

from grammar.ast import (
    NUMBERS,
    POSITIONS,
    Amount,
    And,
    Attribute,
    Cards,
    Compare,
    Link,
    Measure,
    Near,
    Not,
    Or,
    Order,
    Pair,
    Position,
    Query,
    Same,
    Side,
    Some,
    Trend,
    Twins,
    Unit,
    Versus,
)
from grammar.phrases import NOTHING, Bond, Phrase, others_than, unify
from grammar.scales import FIELDS, HOLDS, MIRRORED, OPPOSITES, TURNED, VARIETIES
from grammar.words.tokens import R, require

_EMPTY: frozenset[Any] = frozenset()
_UNITS = {attribute: unit for unit, attribute in VARIETIES.items()}
_EQUALITIES = (Order.EQUAL, Order.UNEQUAL)
_COMPARABLE = (*OPPOSITES, Order.DOUBLE, Order.HALF)


def query_of(phrase: Phrase) -> Query:
    """Raises `Unreadable` if the phrase asks nothing, or nothing that a hand can answer."""
    if phrase.trend:
        require(not (phrase.said or phrase.counts or phrase.members or phrase.bonds))
        require(phrase.topic is not Attribute.KIND)
        return Trend(phrase.topic or Attribute.NUMBER, phrase.trend)
    if phrase.variety:
        require(phrase.topic and phrase.mutual in (None, Order.UNEQUAL) and not phrase.bonds)
        require(not (phrase.members or phrase.counts or phrase.total or phrase.has("big")))
        # In "two kinds, with a dragon", the dragon is not what is counted.
        require(phrase.has("card", "named", R.HAND) or not phrase.describes)
        measure = Measure(_UNITS[phrase.topic or Attribute.KIND], _cards(phrase))
        return Amount(measure, _among(phrase.variety, range(4)))
    adds_up = phrase.total or _is_a_sum(phrase)
    if phrase.mutual and not (phrase.mutual is Side.BESIDE and adds_up):
        return _mutual(phrase)
    if phrase.has(R.ALL) and phrase.bonds and phrase.bonds[0].other.has("neighbours"):
        return _each_against_its_neighbour(phrase)
    if len(phrase.bonds) == 1 and (unit := _unit_compared(phrase, phrase.bonds[0])):
        return _compare(phrase, phrase.bonds[0], unit)
    if adds_up:
        require(not phrase.bonds)
        values = _among(phrase.total or phrase.numbers, range(10))
        if phrase.counts:  # "two cards that add up to five"
            require(min(phrase.counts) == 2 and not phrase.members)
            require(phrase.said == ([] if phrase.total else ["numbers"]))
            pairs = pairwise(POSITIONS) if phrase.mutual else combinations(POSITIONS, 2)
            return Or(tuple(Amount(Measure(Unit.PROTAGONISTS, Cards(p)), values) for p in pairs))
        require(not phrase.mutual)
        if any(m.kinds or m.has("noun") for m in phrase.members) and not phrase.has("plural"):
            return _sum_of_two(phrase, values)
        cards = _pooled(phrase if phrase.total else replace(phrase, numbers=_EMPTY))
        return Amount(Measure(Unit.PROTAGONISTS, _cards(cards)), values)
    each = all(member.has("one", "named") and not member.has("plural") for member in phrase.members)
    each = each or phrase.has("both")
    if phrase.members and not phrase.has(R.ONLY, R.NONE) and (each or not phrase.has(R.ALL)):
        if len(phrase.positions) == len(phrase.members) == 2 and phrase.has("each"):
            return _at_either_end(phrase)
        require(len(phrase.positions) != 1 or len({m.head for m in phrase.members}) > 1)
        require(not phrase.counts)
        rest = replace(phrase, members=(), notes=phrase.notes - {R.ALL, "both"})
        return And(tuple(query_of(unify(rest, member)) for member in phrase.members))
    return _some(_pooled(phrase))


def _each_against_its_neighbour(phrase: Phrase) -> Query:
    other = phrase.bonds[0].other
    require(not phrase.said and len(phrase.bonds) == 1)
    first, last = not other.has(Side.JUST_BEFORE), not other.has(Side.JUST_AFTER)
    places = POSITIONS[1 - first : 2 + last]
    one = replace(phrase, notes=phrase.notes - {R.ALL})
    return And(tuple(_some(replace(one, positions=frozenset({p}))) for p in places))


def _sum_of_two(phrase: Phrase, sums: tuple[int, ...]) -> Query:
    """ "The dragon and the felon make four" holds of some card of each kind."""
    require(len(phrase.members) == 2 and set(phrase.said) <= {"numbers"})
    a, b = map(_cards, phrase.members)
    field = "kinds" if a.kinds else "moments"
    require(getattr(a, field) and getattr(b, field))
    require(set(getattr(a, field)).isdisjoint(getattr(b, field)))
    require(not (a.numbers or b.numbers))
    ways = [
        And((Some(replace(a, numbers=(n,))), Some(replace(b, numbers=rest))))
        for n in NUMBERS
        if (rest := tuple(m for m in NUMBERS if n + m in sums))
    ]
    require(ways)
    return Or(tuple(ways))


def _at_either_end(phrase: Phrase) -> Query:
    """Two cards lie at two places, in one order or the other."""
    require(phrase.has("among") and phrase.said == ["positions"])
    places = [Phrase(frozenset({p})) for p in POSITIONS if p in phrase.positions]
    orders = (map(unify, phrase.members, order) for order in (places, places[::-1]))
    return Or(tuple(And(tuple(map(_some, order))) for order in orders))


def _some(phrase: Phrase) -> Some:
    if phrase.has(R.CARDINAL) and not phrase.counts:
        require(not phrase.has(R.PEOPLE))
        phrase = replace(phrase, counts=frozenset(_among(phrase.numbers, range(4))), numbers=_EMPTY)
    require(phrase.describes or phrase.bonds or phrase.has(R.ANY))
    require(not phrase.has(R.OTHERS, "big"))
    require(not (phrase.extreme and phrase.topic is Attribute.KIND) or phrase.bonds)
    require(not phrase.has("guessed") or len(phrase.positions) != 1)
    require(not phrase.has("both") or len(phrase.positions) == 2 or phrase.has("one", "named"))
    if phrase.topic and not (phrase.bonds or phrase.extreme):  # it must have been given a value
        counts_cards = phrase.topic is Attribute.NUMBER and phrase.counts
        # "A joust of knights"
        epithet = (
            phrase.has(R.PEOPLE) and phrase.has(R.A, R.OF, R.COMMA) and not phrase.has(R.TOPIC)
        )
        require(getattr(phrase, f"{phrase.topic}s") or counts_cards or epithet)
    if phrase.counts == {0} and not phrase.said and len(phrase.bonds) == 1:
        how, other = phrase.bonds[0][:2]
        named = other.has("named") and not (other.has("noun") or other.counts)
        if named and (turned := TURNED.get(how)):  # "nothing beats the dragon"
            return _some(replace(other, topic=phrase.topic, bonds=(Bond(turned, NOTHING, True),)))
    counts = _among(phrase.counts, range(4)) if phrase.counts else ()
    among = phrase.has("among")
    each_of_some = counts == (2, 3) and not phrase.positions  # "two cards have three each"
    if not each_of_some and (phrase.has(R.ALL) or (phrase.has("each") and not (counts or among))):
        span = len(phrase.positions) or 3
        require(not counts or span in counts or counts == (0,))
        counts = (span,) * (span > 1) if counts != (0,) else counts
    elif phrase.has(R.OTHER) and not phrase.has("still"):
        require(counts in ((), (3,)) and not phrase.positions)
        counts = counts or (() if phrase.bonds else (2, 3))
    links = tuple(link for bond in phrase.bonds for link in _links(phrase, bond))
    cards = _cards(phrase)
    if phrase.has(R.BETWEEN):
        require(phrase.positions in (_EMPTY, {POSITIONS[1]}))
        cards = replace(cards, positions=POSITIONS[1:2])
    return Some(cards, links, () if counts == (1, 2, 3) else counts)


def _cards(phrase: Phrase) -> Cards:
    values: list[Any] = [
        _among(said, scale) if (said := getattr(phrase, field)) else ()
        for field, scale in FIELDS.items()
    ]
    return Cards(values[0] if len(values[0]) < 3 else (), *values[1:], phrase.extreme)  # type: ignore[call-arg]


def _among(values: frozenset[Any], scale: Any) -> tuple[Any, ...]:
    among = tuple(value for value in scale if value in values)
    require(among)
    return among


def _pooled(phrase: Phrase) -> Phrase:
    """ "Only dragons and felons" lists what a card may be."""
    if not phrase.members:
        return phrase
    field = phrase.members[0].head
    require(all(member.said == [field] for member in phrase.members))
    values = _EMPTY.union(*(getattr(member, field) for member in phrase.members))
    return unify(replace(phrase, members=()), Phrase(**{field: values}))  # type: ignore[arg-type]


def _is_a_sum(phrase: Phrase) -> bool:
    if phrase.has(R.CARDINAL) or phrase.topic not in (None, Attribute.NUMBER):
        return False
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


def _links(subject: Phrase, bond: Bond) -> list[Link]:
    other = bond.other
    counted = other.notes >= {R.OF, "card", "plural"} and not other.has(R.THE, R.ALL, R.OTHERS)
    require(not (other.relates or other.has("big") or (counted and subject.has(R.PEOPLE))))
    if other.members:
        return [link for m in other.members for link in _links(subject, bond._replace(other=m))]
    if len(other.positions) == 1 and other.numbers:  # the figure is more likely a gap or a factor
        require(other.has("noun", R.OF, R.ALL, R.NONE))
    none = other.counts == {0}
    require(none or not other.counts or (other.has(R.OTHERS) and min(other.counts) == 2))
    if other.has(R.OTHER) and not other.describes and subject.kinds and not other.has("card"):
        other = replace(other, kinds=subject.kinds)
    if other.has("neighbours"):
        other = replace(other, positions=others_than(subject.positions, other))
    require(
        other.said
        or other.extreme
        or other.has(R.OTHERS, R.OTHER, R.ALL, "noun")
        or bond.denied
        or not other.notes
    )
    if isinstance(bond.how, Side):
        if other.has(R.OTHERS, R.ALL) and not (other.said or other.extreme):
            require(bond.how in (Side.BEFORE, Side.AFTER) and not (bond.denied or none))
            return [Near(MIRRORED[bond.how], Cards(), absent=True)]  # "after all the others"
        require(not other.has(R.ALL, "each"))
        return [Near(bond.how, _cards(other), bond.denied != none)]
    attribute = bond.topic or subject.topic or Attribute.NUMBER
    require(bond.topic or subject.topic or bond.how not in _EQUALITIES)
    require(attribute is not Attribute.KIND or bond.how in _EQUALITIES)
    every = other.has(R.ALL, R.OTHERS, "each") and not (
        other.has("among") and other.has("card", "neighbours")
    )
    every = every and not (other.has("neighbours") and len(other.positions) == 1)
    require(
        bond.how in OPPOSITES
        or (not (every or none or bond.denied) and attribute is Attribute.NUMBER)
    )
    order = OPPOSITES[bond.how] if bond.denied != none else bond.how
    return [Versus(attribute, order, _cards(other), every != (bond.denied != none))]


def _unit_compared(phrase: Phrase, bond: Bond) -> Unit | None:
    """What is counted on either side, unless it is one card against another."""
    if isinstance(bond.how, Side) or bond.denied:
        return None
    if phrase.has("people"):
        return Unit.PROTAGONISTS
    sides = (phrase, bond.other)
    placed = phrase.positions or bond.other.positions
    if any(side.has(R.CARDINAL) for side in sides) or phrase.has("counted"):
        if placed and not phrase.has("card", R.CARDINAL):
            return None
        return Unit.CARDS
    if phrase.topic not in (None, Attribute.NUMBER):
        return None
    people = phrase.has(R.PEOPLE) and not phrase.numbers
    many = phrase.has("many") or (phrase.numbers and not (phrase.has("named") or phrase.counts))
    cards = phrase.notes >= {"card", "plural"} or phrase.notes >= {"many", R.SOME}
    if many and cards and not (placed or people):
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


def _compare(phrase: Phrase, bond: Bond, unit: Unit) -> Query:
    a, b = _pooled(phrase), _pooled(bond.other)
    require(not (a.counts or b.counts or b.bonds))
    if unit is Unit.CARDS:  # "more dragon cards than people on the left" mixes two units
        require(all(s.has("plural", R.ANY) or s.describes or not s.positions for s in (a, b)))
        units = [next((u for u in VARIETIES if side.has(u)), unit) for side in (a, b)]
        if bond.how not in _COMPARABLE or units != [unit, unit]:
            require(all(s.describes or s.has(*VARIETIES) for s in (a, b)))
            return _by_cases(Order(bond.how), *map(Measure, units, map(_cards, (a, b))))
    require(bond.how in _COMPARABLE)
    if b.has(R.OTHERS):
        require(a.said == ["positions"] or (len(a.said) == 1 and unit is Unit.CARDS))
        field = a.said[0]
        b = Phrase(**{field: frozenset(FIELDS[field]) - getattr(a, field)})
    elif set(b.said) < set(a.said) and not b.has("card") and not b.kinds:
        b = replace(a, **{field: getattr(b, field) for field in b.said})
    require((a.said or a.extreme or a.has(R.ANY)) and (b.said or b.extreme or b.has(R.ANY)))
    return Compare(Measure(unit, _cards(a)), Order(bond.how), Measure(unit, _cards(b)))


def _by_cases(order: Order, a: Measure, b: Measure) -> Query:
    """A comparison of two small figures that `Compare` cannot hold."""
    of_a, of_b = (range(m.unit is not Unit.CARDS, 4) for m in (a, b))
    cases = [(n, tuple(m for m in of_b if HOLDS[order](n, m))) for n in of_a]
    return Or(tuple(And((Amount(a, (n,)), Amount(b, some))) for n, some in cases if some))


def _mutual(phrase: Phrase) -> Query:
    """What holds between the cards that are spoken of, with no "than"."""
    how, none = phrase.mutual, phrase.counts == {0}
    require(how and not phrase.bonds and not phrase.total)
    bond = Bond(how or Order.EQUAL, NOTHING)
    plain = replace(phrase, mutual=None, members=(), counts=_EMPTY, notes=_EMPTY)
    positions = tuple(p for p in POSITIONS if p in phrase.positions)
    if len(positions) == 2 and how not in _EQUALITIES:
        return _mutual(
            replace(
                phrase, positions=_EMPTY, members=tuple(Phrase(frozenset({p})) for p in positions)
            )
        )
    if phrase.members:
        require(len(phrase.members) == 2 and not plain.said and phrase.shared <= {phrase.topic})
        require(not phrase.has(R.ADJACENT))  # each link would find a card of its own
        a, b = phrase.members
        if phrase.has(R.CARDINAL) or (
            all(m.has("plural") for m in (a, b))
            and phrase.topic is Attribute.NUMBER
            and not phrase.has(R.PEOPLE)
        ):
            return _compare(a, bond._replace(other=b), Unit.CARDS)
        return _some(replace(a, topic=phrase.topic, bonds=(bond._replace(other=b),), notes=_EMPTY))
    if not phrase.describes:
        found = _pattern(phrase, positions)
    elif phrase.has(R.PAIR, R.TRIPLE):
        require(len(positions) != 1)
        counts = {3} if phrase.has(R.TRIPLE) else {2} if phrase.has("exactly") else {2, 3}
        found = _some(replace(plain, counts=frozenset(counts)))
    elif how is Order.EQUAL and not phrase.topic and phrase.has(R.ALL, "each"):
        return _some(replace(phrase, mutual=None))  # "all of the same morning"
    else:
        require(
            not positions
            and (2 in phrase.counts or phrase.has("plural"))
            and len(phrase.shared) < 2
        )
        require(not phrase.has(R.ALL, R.ADJACENT) and phrase.counts != {3})
        require(isinstance(how, Side) or not getattr(phrase, f"{phrase.topic}s", None))
        found = _some(replace(plain, bonds=(bond._replace(other=replace(plain, topic=None)),)))
    return Not(found) if none else found


def _pattern(phrase: Phrase, positions: tuple[Position, ...]) -> Query:
    """Cards that are alike or not, whatever their values."""
    require(phrase.mutual in _EQUALITIES and len(positions) != 1 and not phrase.has(R.ALT))
    named = phrase.shared | {phrase.topic} - {None}
    attributes = tuple(a for a in Attribute if a in (named or {Attribute.KIND}))
    differ, size = phrase.mutual is Order.UNEQUAL, min(map(int, phrase.counts), default=3)
    some = (
        size < 3
        or phrase.has(R.PAIR)
        or (phrase.has("noun") and not (phrase.has(R.ALL) or phrase.counts))
    )

    def alike(places: tuple[Position, ...]) -> Query:
        each = (Same(attribute, places) for attribute in attributes)
        return And(tuple(map(Not, each) if differ else each))

    if phrase.has(R.ADJACENT):
        require((not positions and size < 3) or phrase.has("plural", R.ALL))
        return (And if phrase.has(R.ALL) else Or)((alike(POSITIONS[:2]), alike(POSITIONS[1:])))
    if len(positions) == 2:
        return alike(positions)
    if phrase.counts == {2} or phrase.has("exactly"):
        require(not differ and len(attributes) == 1)
        return Amount(Measure(_UNITS[attributes[0]]), (2,))
    if differ:
        return alike(()) if 0 < size < 3 else And(tuple(Not(Pair(a)) for a in attributes))
    return Twins(attributes) if some and not phrase.has(R.TRIPLE) else alike(())
