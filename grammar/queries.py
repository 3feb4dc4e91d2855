"""From what a clause says to its query."""

from typing import Any

from msgspec.structs import replace

from grammar.ast import (
    POSITIONS,
    Amount,
    And,
    Attribute,
    Measure,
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
)
from grammar.links import EQUALITIES, links_of, rooted
from grammar.measures import comparison, is_a_sum, sum_of, unit_compared
from grammar.phrases import NOTHING, Bond, Phrase, among, bonds_to, cards_of, pooled, settled, unify
from grammar.scales import FIELDS, OFFSETS, TURNED, VARIETIES
from grammar.words.tokens import R, require

_EMPTY: frozenset[Any] = frozenset()
_UNITS = {attribute: unit for unit, attribute in VARIETIES.items()}


def query_of(phrase: Phrase) -> Query:
    """Raises `Unreadable` if the phrase asks nothing, or nothing that a hand can answer."""
    require(not phrase.shared or not (phrase.trend or phrase.variety or phrase.has(R.TOTAL)))
    require(not phrase.further or not (phrase.trend or phrase.variety))
    if phrase.trend:
        require(not (phrase.said or phrase.counts or phrase.members or phrase.bonds))
        require(phrase.topic is not Attribute.KIND)
        return Trend(phrase.topic or Attribute.NUMBER, phrase.trend)
    if phrase.variety:
        require(phrase.topic and phrase.mutual in (None, Order.UNEQUAL) and not phrase.bonds)
        require(not (phrase.members or phrase.counts or phrase.total or phrase.has("big")))
        # In "two kinds, with a dragon", the dragon is not what is counted.
        require(phrase.has("card", "named", R.HAND) or not phrase.describes)
        measure = Measure(_UNITS[phrase.topic or Attribute.KIND], cards_of(phrase))
        return Amount(measure, among(phrase.variety, range(4)))
    adds_up = phrase.total or is_a_sum(phrase)
    if phrase.mutual and not (phrase.mutual is Side.BESIDE and adds_up):
        return _mutual(phrase)
    if phrase.has(R.ALL) and phrase.bonds and phrase.bonds[0].other.has("neighbours"):
        return _each_against_its_neighbour(phrase)
    if len(phrase.bonds) == 1 and (unit := unit_compared(phrase, phrase.bonds[0])):
        return comparison(phrase, phrase.bonds[0], unit)
    if adds_up:
        require(not phrase.further)
        return sum_of(phrase)
    each = all(member.has("one", "named") and not member.has("plural") for member in phrase.members)
    each = each or phrase.has("both")
    if phrase.members and not phrase.has(R.ONLY, R.NONE) and (each or not phrase.has(R.ALL)):
        if len(phrase.positions) == len(phrase.members) == 2 and phrase.has("each"):
            return _at_either_end(phrase)
        require(len(phrase.positions) != 1 or len({m.head for m in phrase.members}) > 1)
        require(not phrase.counts)
        rest = replace(phrase, members=(), notes=phrase.notes - {R.ALL, "both"})
        return And(tuple(query_of(unify(rest, member)) for member in phrase.members))
    return _some(pooled(phrase))


def _each_against_its_neighbour(phrase: Phrase) -> Query:
    other = phrase.bonds[0].other
    require(not phrase.said and len(phrase.bonds) == 1)
    first, last = not other.has(Side.JUST_BEFORE), not other.has(Side.JUST_AFTER)
    places = POSITIONS[1 - first : 2 + last]
    one = replace(phrase, notes=phrase.notes - {R.ALL})
    return And(tuple(_some(replace(one, positions=frozenset({p}))) for p in places))


def _at_either_end(phrase: Phrase) -> Query:
    """Two cards lie at two places, in one order or the other."""
    require(phrase.has("among") and phrase.said == ["positions"])
    places = [Phrase(frozenset({p})) for p in POSITIONS if p in phrase.positions]
    orders = (map(unify, phrase.members, order) for order in (places, places[::-1]))
    return Or(tuple(And(tuple(map(_some, order))) for order in orders))


def _some(phrase: Phrase) -> Some:
    phrase = rooted(settled(phrase) if phrase.shared else phrase)
    require(not (phrase.shared or phrase.has(*VARIETIES)))
    if phrase.has(R.CARDINAL) and not phrase.counts:
        require(not phrase.has(R.PEOPLE))
        phrase = replace(phrase, counts=frozenset(among(phrase.numbers, range(4))), numbers=_EMPTY)
    require(phrase.describes or phrase.bonds or phrase.has(R.ANY))
    require(not phrase.has(R.OTHERS, "big", "same", "share"))
    require(not (phrase.extreme and phrase.topic is Attribute.KIND) or phrase.bonds)
    require(not phrase.has("guessed") or len(phrase.positions) != 1)
    require(not phrase.has("both") or len(phrase.positions) == 2)
    if phrase.topic and not (phrase.bonds or phrase.extreme):  # it must have been given a value
        counts_cards = phrase.topic is Attribute.NUMBER and phrase.counts
        # "A joust of knights"
        epithet = (
            phrase.has(R.PEOPLE) and phrase.has(R.A, R.OF, R.COMMA) and not phrase.has(R.TOPIC)
        )
        require(getattr(phrase, f"{phrase.topic}s") or counts_cards or epithet)
    if phrase.counts == {0} and not phrase.said and len(phrase.bonds) == 1:
        how, other = phrase.bonds[0][:2]
        named = other.has("named") and not (other.has("noun") or other.counts or other.positions)
        if named and (how in OFFSETS or how in (Order.MORE, Order.LESS)) and not other.bonds:
            bond = Bond(TURNED[how], NOTHING, denied=True)  # "nothing beats the dragon"
            return _some(replace(other, topic=phrase.topic, bonds=(bond,)))
    counts = among(phrase.counts, range(4)) if phrase.counts else ()
    require(counts != (2, 3) or len(phrase.positions) != 1 or phrase.has("least"))
    any_of = phrase.has("among")
    each_of_some = counts == (2, 3) and not phrase.positions  # "two cards have three each"
    if not each_of_some and (phrase.has(R.ALL) or (phrase.has("each") and not (counts or any_of))):
        span = len(phrase.positions) or 3
        require(not counts or span in counts or counts == (0,))
        counts = (span,) * (span > 1) if counts != (0,) else counts
    elif phrase.has(R.OTHER) and not phrase.has("still"):
        require(counts in ((), (3,)) and not phrase.positions)
        counts = counts or (() if phrase.bonds else (2, 3))
    cards, links = cards_of(phrase), links_of(phrase)
    if phrase.has(R.BETWEEN):
        require(phrase.positions in (_EMPTY, {POSITIONS[1]}))
        cards = replace(cards, positions=POSITIONS[1:2])
    return Some(cards, links, () if counts == (1, 2, 3) else counts)


def _mutual(phrase: Phrase) -> Query:
    """What holds between the cards that are spoken of, with no "than"."""
    how, none = phrase.mutual, phrase.counts == {0}
    require(how and not phrase.bonds and not phrase.total)
    plain = Phrase(**{field: getattr(phrase, field) for field in (*FIELDS, "extreme", "ranks")})
    positions = tuple(p for p in POSITIONS if p in phrase.positions)
    if len(positions) == 2 and (how not in EQUALITIES or phrase.further):
        members = tuple(Phrase(frozenset({p})) for p in positions)
        return _mutual(replace(phrase, positions=_EMPTY, members=members))
    if phrase.members:
        require(len(phrase.members) == 2 and not plain.said)
        a, b = phrase.members
        bonds = bonds_to(b, phrase)
        many = a.has("plural") and b.has("plural") and phrase.topic is Attribute.NUMBER
        if phrase.has(R.CARDINAL, "adds") or (many and not phrase.has(R.PEOPLE)):
            require(len(bonds) == 1 and isinstance(how, Order))
            return comparison(a, bonds[0], Unit.PROTAGONISTS if phrase.has("adds") else Unit.CARDS)
        return _some(replace(a, bonds=bonds, notes=_EMPTY))
    some_two = 2 in phrase.counts or phrase.has(R.PAIR)
    if phrase.further and not (some_two or phrase.describes):
        each = (replace(phrase, mutual=t.how, topic=t.topic, further=()) for t in phrase.further)
        return And(tuple(map(_mutual, (replace(phrase, further=()), *each))))
    linked = bool(phrase.further) or (phrase.has(R.ADJACENT) and how not in EQUALITIES)
    linked = linked or (some_two and bool(phrase.shared) and how is Order.UNEQUAL)
    if not (phrase.describes or linked):
        found = _pattern(phrase, positions)
    elif phrase.has(R.PAIR, R.TRIPLE) and not (linked or phrase.topic or phrase.has(R.ADJACENT)):
        require(len(positions) != 1)
        counts = {3} if phrase.has(R.TRIPLE) else {2} if phrase.has("exactly") else {2, 3}
        found = _some(replace(plain, counts=frozenset(counts)))
    elif how is Order.EQUAL and not phrase.topic and phrase.has(R.ALL, "each"):
        return _some(replace(phrase, mutual=None))  # "all of the same morning"
    else:
        require(not positions and (some_two or phrase.has("plural")) and phrase.counts != {3})
        require(not phrase.has(R.TRIPLE) and not (phrase.has(R.ALL) and how in EQUALITIES))
        require(not phrase.has(R.TOTAL) and not (phrase.further and phrase.counts == {2}))
        require(isinstance(how, Side) or not getattr(phrase, f"{phrase.topic}s", None))
        found = _some(replace(plain, bonds=bonds_to(plain, phrase)))
    return Not(found) if none else found


def _pattern(phrase: Phrase, positions: tuple[Position, ...]) -> Query:
    """Cards that are alike or not, whatever their values."""
    require(phrase.mutual in EQUALITIES and len(positions) != 1 and not phrase.has(R.ALT))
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
        require(0 not in phrase.counts or len(phrase.counts) == 1)
        return alike(()) if 0 < size < 3 else And(tuple(Not(Pair(a)) for a in attributes))
    return Twins(attributes) if some and not phrase.has(R.TRIPLE) else alike(())
