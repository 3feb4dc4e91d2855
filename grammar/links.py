"""From the bonds of a phrase to the links of its card."""

from msgspec.structs import replace

from grammar.ast import Attribute, Cards, Link, Near, Order, Side, Versus
from grammar.phrases import NOTHING, Bond, Phrase, cards_of, others_than
from grammar.scales import OPPOSITES, TURNED
from grammar.words.tokens import R, require

EQUALITIES = (Order.EQUAL, Order.UNEQUAL)


def rooted(phrase: Phrase) -> Phrase:
    """A chain of three cards is told from the middle one, since a linked card has no link."""
    inner = [bond for outer in phrase.bonds for bond in outer.other.bonds]
    if all(bond.other.has("same") for bond in inner):
        return phrase
    (how, other, denied, topic), *more = phrase.bonds
    require(not (more or denied or phrase.counts or other.counts or other.members))
    require(not (phrase.has(R.ALL, "each") or other.has(R.ALL, "each", R.OTHERS)))
    first = replace(phrase, bonds=(), topic=None, notes=frozenset({"noun"}))
    return replace(other, bonds=(Bond(TURNED[how], first, topic=topic or phrase.topic), *inner))


def links_of(phrase: Phrase) -> tuple[Link, ...]:
    links: list[Link] = []
    for bond in phrase.bonds:
        if bond.other.has("same"):
            again = [bond]
        else:
            links += _links(phrase, bond._replace(other=replace(bond.other, bonds=())))
            again = [back._replace(how=TURNED[back.how]) for back in bond.other.bonds]
        for more in again:
            require(links and not bond.other.members)
            links[-1] = _joined(links[-1], _links(phrase, more._replace(other=NOTHING))[0])
    return tuple(links)


def _joined(link: Link, more: Link) -> Link:
    """Both, with the same other card."""
    require(not (link.absent if isinstance(link, Near) else link.every))
    if isinstance(more, Versus):
        return replace(link, also=(*link.also, (more.attribute, more.order)))
    require(isinstance(link, Versus) and not more.absent)
    assert isinstance(link, Versus)
    return Near(more.side, link.other, also=((link.attribute, link.order), *link.also))


def _links(subject: Phrase, bond: Bond) -> list[Link]:
    other = bond.other
    counted = other.notes >= {R.OF, "card", "plural"} and not other.has(R.THE, R.ALL, R.OTHERS)
    require(not (other.relates or other.has("big") or (counted and subject.has(R.PEOPLE))))
    require(
        other.said or other.describes or other.topic is None or other.has(R.OTHERS, R.ALL, R.THE)
    )
    if other.members:
        return [link for m in other.members for link in _links(subject, bond._replace(other=m))]
    if len(other.positions) == 1 and other.numbers:  # the figure is more likely a gap or a factor
        require(other.has("noun", R.OF, R.ALL, R.NONE))
    none = other.counts == {0}
    require(none or not other.counts or (other.has(R.OTHERS) and min(other.counts) == 2))
    if other.has(R.OTHER) and not other.describes and subject.kinds and not other.has("card"):
        other = replace(other, kinds=subject.kinds)
    if other.has("rival"):  # "of the dragon and the felon, is the dragon bigger?"
        require(subject.kinds and subject.kinds < other.kinds)
        other = replace(other, kinds=other.kinds - subject.kinds)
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
            return [Near(TURNED[bond.how], Cards(), absent=True)]  # "after all the others"
        require(not other.has(R.ALL, "each"))
        return [Near(bond.how, cards_of(other), bond.denied != none)]
    attribute = bond.topic or subject.topic or Attribute.NUMBER
    require(bond.topic or subject.topic or bond.how not in EQUALITIES)
    require(attribute is not Attribute.KIND or bond.how in EQUALITIES)
    every = other.has(R.ALL, R.OTHERS, "each") and not (
        other.has("among") and other.has("card", "neighbours")
    )
    every = every and not (other.has("neighbours") and len(other.positions) == 1)
    require(
        bond.how in OPPOSITES
        or (not (every or none or bond.denied) and attribute is Attribute.NUMBER)
    )
    order = OPPOSITES[bond.how] if bond.denied != none else bond.how
    return [Versus(attribute, order, cards_of(other), every != (bond.denied != none))]
