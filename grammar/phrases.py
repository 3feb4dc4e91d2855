"""What a stretch of a sentence says. Phrases combine only where they do not contradict."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grammar.ast import POSITIONS, Attribute, Extreme, Order, Side
from grammar.scales import EXTREMES, FIELDS, OFFSETS, OPPOSITES
from grammar.words.tokens import R, Values, require

FIGURES: Values = frozenset(range(11))
_NONE: Values = frozenset()


class Bond(NamedTuple):
    """A link to other cards, before it is known what is compared."""

    how: Order | Side
    other: "Phrase"
    denied: bool = False
    topic: Attribute | None = None


class Phrase(Struct, frozen=True):
    """An empty field says nothing. `notes` gathers the marks of its tokens, and these:

    `each`: the positions are meant one and all. `named`: a definite noun ("the dragon").
    `noun`: an indefinite one. `big`: a figure that no single card can bear.
    `counted`: its cards are counted against others. `guessed`: a "cards" that was not said.
    """

    positions: Values = _NONE
    kinds: Values = _NONE
    moments: Values = _NONE
    numbers: Values = _NONE
    counts: Values = _NONE
    variety: Values = _NONE
    total: Values = _NONE
    extreme: Extreme | None = None
    topic: Attribute | None = None
    mutual: Order | Side | None = None
    """What holds between its own cards. With a `topic`, `shared` adds further attributes."""
    shared: frozenset[Attribute] = frozenset()
    trend: Order | None = None
    bonds: tuple[Bond, ...] = ()
    members: tuple["Phrase", ...] = ()
    notes: frozenset[str] = frozenset()
    head: str = ""
    """The field that was said first, which is the subject."""

    def has(self, *notes: str) -> bool:
        return not self.notes.isdisjoint(notes)

    def noted(self, *notes: str) -> "Phrase":
        return replace(self, notes=self.notes.union(notes))

    @property
    def said(self) -> list[str]:
        return [field for field in FIELDS if getattr(self, field)]

    @property
    def describes(self) -> bool:
        return bool(self.kinds or self.moments or self.numbers or self.extreme)

    @property
    def relates(self) -> bool:
        return bool(self.bonds or self.mutual or self.trend or self.variety) or self.has(R.TOTAL)


NOTHING = Phrase()


class Clause(NamedTuple):
    phrase: Phrase
    denied: bool = False


class Joined(NamedTuple):
    """Clauses under AND, OR, IF (the first implies the second), IFF or NOT_BOTH."""

    joint: R
    left: "Sentence"
    right: "Sentence"


Sentence = Clause | Joined


def unify(a: Phrase | None, b: Phrase | None) -> Phrase:
    """Both, said of the same cards. A field may be said twice only with the same value."""
    if a is None or b is None:
        return a or b or NOTHING
    return Phrase(
        _one(a.positions, b.positions),
        _one(a.kinds, b.kinds),
        _one(a.moments, b.moments),
        _one(a.numbers, b.numbers),
        _one(a.counts, b.counts),
        _one(a.variety, b.variety),
        _one(a.total, b.total),
        _one(a.extreme, b.extreme),
        _one(a.topic, b.topic),
        _one(a.mutual, b.mutual),
        a.shared | b.shared,
        _one(a.trend, b.trend),
        a.bonds + b.bonds,
        _one(a.members, b.members),
        a.notes | b.notes,
        a.head or b.head,
    )


def settled(phrase: Phrase) -> Phrase:
    """Its topic goes to its bonds, so that a further bond may have another."""
    if not phrase.bonds:
        return phrase
    bonds = tuple(bond._replace(topic=bond.topic or phrase.topic) for bond in phrase.bonds)
    return replace(phrase, bonds=bonds, topic=None)


def _one(a: Any, b: Any) -> Any:
    require(not a or not b or a == b)
    return a or b


def card_counts(figures: Values, plain: bool) -> Values:
    """A plain count of cards means at least."""
    counts = [count for count in range(4) if count in figures]
    require(counts)
    return frozenset(range(counts[0], 4) if plain and counts[0] else counts)


def others_than(places: Values, others: Phrase) -> Values:
    """Where "the others" or "its neighbours" lie."""
    require(places)
    found = frozenset(POSITIONS) - places
    if others.has("neighbours"):
        require(len(places) == 1)
        side = next((side for side in Side if others.has(side)), Side.BESIDE)
        at = next(at for at, place in enumerate(POSITIONS) if place in places)
        found = frozenset(p for i, p in enumerate(POSITIONS) if i - at in OFFSETS[side])
    require(found)
    return found


def excluding(subject: Phrase, refused: Phrase) -> Phrase:
    """The cards that fit `subject` and not `refused`, which must be a single property."""
    require(not (refused.counts or refused.members or refused.mutual or refused.trend))
    said = refused.said
    require(len(said) + len(refused.bonds) + bool(refused.extreme) == 1)
    if refused.extreme:
        attribute, order = EXTREMES[refused.extreme]
        return unify(subject, Phrase(topic=attribute, bonds=(Bond(OPPOSITES[order], NOTHING),)))
    if refused.bonds:
        return unify(subject, replace(refused, bonds=(refused.bonds[0]._replace(denied=True),)))
    field = said[0]
    scale = FIGURES if field == "numbers" else frozenset(FIELDS[field])
    left = (getattr(subject, field) or scale) - getattr(refused, field)
    require(left)
    return replace(subject, **{field: left}, head=subject.head or field)
