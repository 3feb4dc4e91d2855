"""What a stretch of a sentence says. Phrases combine only where they do not contradict."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grammar.ast import POSITIONS, Attribute, Cards, Extreme, Order, Side
from grammar.scales import EXTREMES, FIELDS, OFFSETS, OPPOSITES
from grammar.words.tokens import R, Values, require

FIGURES: Values = frozenset(range(28))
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
    ranks: Values = _NONE
    topic: Attribute | None = None
    mutual: Order | Side | None = None
    """What holds between its own cards. With a `topic`, `shared` adds further attributes."""
    shared: frozenset[Attribute] = frozenset()
    further: tuple[Bond, ...] = ()
    """What else holds between them."""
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
        return bool(self.kinds or self.moments or self.numbers or self.extreme or self.ranks)

    @property
    def relates(self) -> bool:
        return bool(self.bonds or self.mutual or self.trend or self.variety) or self.has(R.TOTAL)


NOTHING = Phrase()
THAT_CARD = Phrase(notes=frozenset({"same"}))
"""The other card of the previous bond, or the subject that a nested bond points back to."""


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
        _one(a.ranks, b.ranks),
        _one(a.topic, b.topic),
        _one(a.mutual, b.mutual),
        a.shared | b.shared,
        a.further + b.further,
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
    *earlier, last = (bond._replace(topic=bond.topic or phrase.topic) for bond in phrase.bonds)
    bonds: tuple[Bond, ...] = (last,)
    if phrase.shared:  # "the same kind and moment as"
        require(not last.denied and isinstance(last.how, Order))
        bonds = bonds_to(last.other, replace(phrase, mutual=last.how, topic=last.topic))
    return replace(phrase, bonds=(*earlier, *bonds), topic=None, shared=frozenset())


def also(a: Phrase, b: Phrase) -> Phrase:
    """Two relations of the same cards. One with no "than" takes that of the other."""
    if a.mutual and b.mutual:
        require(not (b.counts or b.positions or b.members))
        rest = replace(b, mutual=None, topic=None, shared=frozenset(), notes=b.notes & {R.ALL})
        return unify(a, replace(rest, further=ties_of(b)))
    if a.mutual:
        require(len(b.bonds) == 1)
        a, b = (
            _against(a, b.bonds[0].other),
            replace(b, bonds=(b.bonds[0]._replace(other=THAT_CARD),)),
        )
    b = _against(b, THAT_CARD) if b.mutual else b
    topic = a.bonds[-1].topic or a.topic if a.bonds else None  # it holds until another is named
    if b.bonds and not b.topic and b.bonds[0].how in (Order.EQUAL, Order.UNEQUAL):
        b = replace(b, topic=topic)
    return unify(settled(a), settled(b))


def _against(phrase: Phrase, other: Phrase) -> Phrase:
    return replace(phrase, mutual=None, shared=frozenset(), bonds=bonds_to(other, phrase))


def ties_of(phrase: Phrase) -> tuple[Bond, ...]:
    """All that holds between its own cards, their places first. A pair is of one kind."""
    named = phrase.shared | {phrase.topic or (Attribute.KIND if phrase.has(R.PAIR) else None)}
    topics = [] if isinstance(phrase.mutual, Side) else [a for a in Attribute if a in named]
    how = phrase.mutual or Order.EQUAL
    ties = [Bond(how, NOTHING, topic=topic) for topic in topics] or [Bond(how, NOTHING)]
    ties += [*phrase.further, *[Bond(Side.BESIDE, NOTHING)] * phrase.has(R.ADJACENT)]
    return tuple(sorted(ties, key=lambda tie: isinstance(tie.how, Order)))


def bonds_to(other: Phrase, phrase: Phrase) -> tuple[Bond, ...]:
    """Its ties, as bonds to that one card."""
    first, *rest = ties_of(phrase)
    return first._replace(other=other), *(tie._replace(other=THAT_CARD) for tie in rest)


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
    require(not refused.ranks)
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


def cards_of(phrase: Phrase) -> Cards:
    require(not phrase.ranks)
    values: list[Any] = [
        among(said, scale) if (said := getattr(phrase, field)) else ()
        for field, scale in FIELDS.items()
    ]
    return Cards(values[0] if len(values[0]) < 3 else (), *values[1:], phrase.extreme)  # type: ignore[call-arg]


def among(values: Values, scale: Any) -> tuple[Any, ...]:
    found = tuple(value for value in scale if value in values)
    require(found)
    return found


def apart(a: Phrase, b: Phrase) -> bool:
    """Whether no card can fit both."""
    return any(getattr(a, f) and not getattr(a, f) & getattr(b, f) for f in b.said)


def pooled(phrase: Phrase) -> Phrase:
    """ "Only dragons and felons" lists what a card may be."""
    if not phrase.members:
        return phrase
    field = phrase.members[0].head
    require(all(member.said == [field] for member in phrase.members))
    values = _NONE.union(*(getattr(member, field) for member in phrase.members))
    return unify(replace(phrase, members=()), Phrase(**{field: values}))  # type: ignore[arg-type]
