"""A question may add only one new thing to what is established."""

from itertools import combinations

from msgspec.structs import replace

from grammar.ast import (
    MOMENTS,
    POSITIONS,
    Amount,
    And,
    Attribute,
    Cards,
    Compare,
    Count,
    Extreme,
    Iff,
    Measure,
    Near,
    Not,
    Or,
    Query,
    Some,
    Twins,
    Unit,
)
from grammar.scales import EXTREMES, VARIETIES
from grammar.simplify import clauses_of, simplify
from tgbot.rules.hands import VALUES, Hands
from tgbot.rules.radotage import foregone

MOST_PARTS = 6

_FIELDS = {f"{attribute}s": len(values) for attribute, values in VALUES.items()}


def is_one_thing(hands: Hands, query: Query) -> bool:
    match query:
        case Count() if len(named := _named(query)) > 1:
            return any(foregone(hands, replace(query, counts=(), **{f: ()})) for f in named)
        case Twins(attributes):
            rests = (Twins(some) for some in combinations(attributes, len(attributes) - 1))
            return any(foregone(hands, rest) for rest in rests)
        case Not(inner):
            return is_one_thing(hands, inner)
        case And(clauses) | Or(clauses) | Iff(clauses):
            unsettled = [clause for clause in clauses if foregone(hands, clause) is None]
            return len(unsettled) < 2 and all(is_one_thing(hands, c) for c in unsettled)
        case Some() | Amount() | Compare():
            known = all(foregone(hands, card) is not None for card in _presumed(query))
            return known and len(_compared_by(query)) < 2
    return True


def parts(hands: Hands, query: Query) -> tuple[Query, ...]:
    """Questions to offer in place of one that asks too much.

    An obvious one stays in: leaving it out would give a deduction away.
    """
    match query:
        case Count():
            return _smaller_counts(hands, query)
        case Some(cards, links, counts):
            plain = replace(cards, extreme=None)
            singles = [Some(plain, (replace(link, also=()),), counts) for link in links]
            singles.append(Some(cards, (), counts))
            pieces = [*_presumed(query), *(simplify(one) for one in singles if one != query)]
        case Twins(attributes):
            pieces = [
                simplify(Twins(some)) for some in combinations(attributes, len(attributes) - 1)
            ]
        case Amount():
            pieces = [*_presumed(query)]
        case Compare():
            varieties = [Amount(m, (1, 2)) for m in _measures(query) if m.unit in VARIETIES]
            pieces = [*_presumed(query), *map(simplify, varieties)]
        case _:
            pieces = [clause for clause in clauses_of(query) if clause != query]
    if isinstance(query, Some | Amount | Compare):
        extremes = [cards.extreme for cards in _described(query) if cards.extreme]
        pieces += [Some(Cards((at,), extreme=extreme)) for extreme in extremes for at in POSITIONS]
    offers: list[Query] = []
    for piece in pieces:
        if piece != query:
            offers += (piece,) if is_one_thing(hands, piece) else parts(hands, piece)
    return tuple(dict.fromkeys(offers))[:MOST_PARTS]


def _described(query: Some | Amount | Compare) -> list[Cards]:
    if isinstance(query, Some):
        return [query.cards, *(link.other for link in query.links)]
    return [measure.cards for measure in _measures(query)]


def _measures(query: Amount | Compare) -> list[Measure]:
    return [query.measure] if isinstance(query, Amount) else [query.a, query.b]


def _presumed(query: Some | Amount | Compare) -> list[Count]:
    """The cards that the question names by what they are, and so takes to be there."""
    described = _described(query)
    match query:
        case Some(Cards(extreme=Extreme() as extreme) as cards, ()):
            described = [replace(cards, **{f"{EXTREMES[extreme][0]}s": ()})]  # "the biggest is a 2"
        case Compare(a, _, b) if a.unit is b.unit is Unit.CARDS:
            if len({*_named(a.cards), *_named(b.cards)}) < 2:
                return []  # cards counted by one attribute
    return [Count(c.positions, c.kinds, c.moments, c.numbers) for c in described if _named(c)]


def _compared_by(query: Some | Amount | Compare) -> set[Attribute | None]:
    """What cards are compared by. `None` is their place."""
    by: set[Attribute | None] = {EXTREMES[c.extreme][0] for c in _described(query) if c.extreme}
    if isinstance(query, Some):
        by |= {attribute for link in query.links for attribute, _ in link.also}
        return by | {None if isinstance(link, Near) else link.attribute for link in query.links}
    units = {measure.unit for measure in _measures(query)} - {Unit.CARDS}
    return by | {VARIETIES.get(unit, Attribute.NUMBER) for unit in units}


def _smaller_counts(hands: Hands, query: Count) -> tuple[Count, ...]:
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
    # Each part may have been said for this count, but never for "at least one".
    smaller += [replace(question, counts=()) for question in smaller if question.counts]
    return tuple(question for question in smaller if is_one_thing(hands, question))[:MOST_PARTS]


def _named(cards: Count | Cards) -> list[str]:
    return [field for field, size in _FIELDS.items() if 0 < len(getattr(cards, field)) < size]
