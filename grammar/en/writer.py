"""Moves, facts and names in English."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from grammar import ast
from grammar.ast import Attribute, Cards, Extreme, Kind, Moment, Order, Position, Query, Side, Unit
from grammar.scales import FIELDS
from grammar.simplify import negate

_NAMES: dict[object, str] = {
    Position.LEFT: "left",
    Position.CENTRE: "centre",
    Position.RIGHT: "right",
    Kind.FELON: "villain",
    Kind.TREASURE: "treasure",
    Kind.DRAGON: "dragon",
    Kind.DONZELLE: "damsel",
    Kind.TOURNAMENT: "tournament",
    Moment.MORNING: "morning",
    Moment.NOON: "noon",
    Moment.EVENING: "evening",
}
_FIGURES = ("zero", "one", "two", "three")
_PREPOSITIONS: dict[object, str] = {
    Position.LEFT: "on the",
    Position.CENTRE: "in the",
    Position.RIGHT: "on the",
    Moment.MORNING: "in the",
    Moment.NOON: "at",
    Moment.EVENING: "in the",
}
_ATTRIBUTES = {
    Attribute.KIND: "kind",
    Attribute.MOMENT: "time of day",
    Attribute.NUMBER: "number of characters",
}
_VARIETIES = {
    Unit.KINDS: ("kind", "kinds"),
    Unit.MOMENTS: ("time of day", "times of day"),
    Unit.NUMBERS: ("value", "values"),
}
_SIDES = {
    Side.BEFORE: "to the left of",
    Side.AFTER: "to the right of",
    Side.JUST_BEFORE: "just before",
    Side.JUST_AFTER: "just after",
    Side.BESIDE: "next to",
}
_EXTREMES = {
    Extreme.MOST: "among those with the most characters",
    Extreme.FEWEST: "among those with the fewest characters",
    Extreme.EARLIEST: "among the earliest",
    Extreme.LATEST: "among the latest",
}
_QUANTITIES = {
    Order.LESS: "fewer {} than",
    Order.AT_MOST: "at most as many {} as",
    Order.EQUAL: "as many {} as",
    Order.UNEQUAL: "a different number of {} than",
    Order.AT_LEAST: "at least as many {} as",
    Order.MORE: "more {} than",
    Order.DOUBLE: "twice as many {} as",
    Order.HALF: "half as many {} as",
}
_LINKS = {
    Attribute.KIND: {
        Order.EQUAL: "of the same kind as",
        Order.UNEQUAL: "of a different kind from",
    },
    Attribute.MOMENT: {
        Order.LESS: "earlier than",
        Order.AT_MOST: "at least as early as",
        Order.EQUAL: "at the same time of day as",
        Order.UNEQUAL: "at a different time of day from",
        Order.AT_LEAST: "at least as late as",
        Order.MORE: "later than",
    },
    Attribute.NUMBER: {
        **{order: f"with {words.format('characters')}" for order, words in _QUANTITIES.items()},
        Order.ONE_MORE: "with exactly one more character than",
        Order.TWO_MORE: "with two more characters than",
        Order.ONE_LESS: "with exactly one character fewer than",
        Order.TWO_LESS: "with two characters fewer than",
        Order.ONE_APART: "one character away from",
        Order.TWO_APART: "two characters away from",
        Order.SAME_PARITY: "with the same parity as",
    },
}
_TRENDS = {
    Order.LESS: "strictly rising",
    Order.AT_MOST: "rising or level",
    Order.AT_LEAST: "falling or level",
    Order.MORE: "strictly falling",
}
_AUXILIARIES = {"has": ("does", "have"), "have": ("do", "have"), "equals": ("does", "equal")}


class _Forms(NamedTuple):
    """A query as it is asked, affirmed and denied."""

    asked: str
    affirmed: str
    denied: str


def write(move: ast.Move) -> str:
    if isinstance(move, ast.Question):
        return f"{_forms(move.query).asked.capitalize()}?"
    if isinstance(move, ast.Claim):
        return _claim(move)
    if isinstance(move, ast.Draw):
        return f"I take {name_position(move.position)}." if move.position else "I draw."
    return "I pass."


def state(query: Query, answer: bool) -> str:
    forms = _forms(query)
    return forms.affirmed if answer else forms.denied


def name_card(kind: Kind, moment: Moment, number: int) -> str:
    return f"{_so_many((number,), name_value(kind))} {_at((moment,))}"


def name_position(position: Position) -> str:
    return f"the {name_value(position)} card"


def name_value(value: Position | Kind | Moment | int) -> str:
    return _NAMES.get(value, str(value))


def _claim(claim: ast.Claim) -> str:
    noun = name_value(claim.kind) if claim.kind else "character"
    when = _at((claim.moment,)) if claim.moment else ""
    if claim.number:
        card = _words(_so_many((claim.number,), noun), when)
    elif claim.kind:
        card = _words(f"{noun}s", when)
    elif claim.moment:
        card = _a(f"{name_value(claim.moment)} card")
    else:
        return f"I claim {name_position(claim.position)}." if claim.position else "I make a claim."
    return f"I claim {card}, {_at((claim.position,))}." if claim.position else f"I claim {card}."


def _forms(query: Query) -> _Forms:
    match query:
        case ast.Count():
            return _count(query)
        case ast.Some():
            return _linked(query)
        case ast.Same(attribute, places):
            return _same(attribute, places)
        case ast.Pair(attribute):
            return _twins((attribute,))
        case ast.Twins(attributes):
            return _twins(attributes)
        case ast.More(a, b):
            return _clause(name_position(a), "has", f"more characters than {name_position(b)}")
        case ast.Total(totals):
            return _total(totals)
        case ast.Amount(measure, values):
            return _amount(measure, values)
        case ast.Compare(a, order, b):
            return _comparison(a, order, b)
        case ast.Trend(attribute, order):
            subject = "the times of day" if attribute is Attribute.MOMENT else "the numbers"
            return _clause(subject, "are", f"{_TRENDS[order]} from left to right")
        case ast.Not(inner):
            return _is_it_true(state(inner, False), state(inner, True))
        case ast.Iff((a, b)):
            one, other = state(a, True), state(b, True)
            return _is_it_true(
                f"{one} if and only if {other}", f"either {one}, or {other}, but not both"
            )
        case _:
            return _is_it_true(_joined(query), _joined(negate(query)))


def _joined(query: Query) -> str:
    """Of two joints, the looser takes a comma."""
    match query:
        case ast.And(parts) | ast.Or(parts):
            comma = "," * any(isinstance(part, ast.And | ast.Or) for part in parts)
            return f"{comma} {type(query).__name__.lower()} ".join(map(_joined, parts))
    return state(query, True)


# Questions that count cards


def _count(query: ast.Count) -> _Forms:
    # A list of every value says nothing, and would be heard as an open question.
    lists: list[tuple[object, ...]] = [getattr(query, field) for field in FIELDS]
    said = (
        () if some == every else some for some, every in zip(lists, FIELDS.values(), strict=True)
    )
    cards = Cards(*said)  # type: ignore[arg-type]
    possible = range((len(cards.positions) or 3) + 1)
    asked = query.counts or (1, 2, 3)
    yes = [count for count in possible if count in asked]
    no = [count for count in possible if count not in asked]
    counted = _so_many_cards(asked, cards)
    if cards == Cards(cards.positions):
        return counted
    if [0] in (yes, no):
        some = _each(cards) if len(cards.positions) == 1 else _any(cards)
        if no == [0]:
            return some
        return _Forms(f"is there {_no(cards)}", some.denied, some.affirmed)
    if yes == [possible[-1]]:
        return _each(cards)
    if no == [possible[-1]]:
        every = _each(cards)
        return _Forms(counted.asked, every.denied, every.affirmed)
    if len(yes) > 1 and len(no) > 1:
        return counted._replace(denied=_so_many_cards(no, cards).affirmed)
    return counted


def _any(cards: Cards) -> _Forms:
    forms = _there("is", _one(cards))._replace(denied=f"there is {_no(cards)}")
    if sum(len(getattr(cards, field)) for field in FIELDS) > 1:
        return forms
    return forms._replace(affirmed=f"there is at least one {_one(cards).partition(' ')[2]}")


def _each(cards: Cards) -> _Forms:
    """Every card that is pointed at fits."""
    places, card = cards.positions, replace(cards, positions=())
    only_numbers = not (card.kinds or card.moments)
    characters = _so_many(card.numbers, "character") if card.numbers else ""
    if len(places) != 1:
        subject, each = _subject(places), "both" if len(places) == 2 else "all"
        if only_numbers:
            return _clause(subject, "have", f"{characters} each")
        if card.kinds:
            nouns = _or(f"{name_value(kind)}s" for kind in card.kinds)
            return _clause(subject, "are", f"{each} {_qualified(nouns, card)}")
        return _clause(subject, "are", f"{each} {_cards(card)}")
    subject = name_position(places[0])
    if only_numbers:
        forms = _clause(subject, "has", characters)
        others = [number for number in ast.NUMBERS if number not in card.numbers]
        return forms._replace(denied=f"{subject} has {_so_many(others, 'character')}")
    forms = _clause(subject, "is", _one(card))
    if len(card.kinds) > 1 and card == Cards(kinds=card.kinds):
        neither = " nor ".join(_a(name_value(kind)) for kind in card.kinds)
        return forms._replace(denied=f"{subject} is neither {neither}")
    return forms


def _so_many_cards(counts: Sequence[int], cards: Cards, links: str = "") -> _Forms:
    amount = _range(counts, range(4), _FIGURES)
    amount = amount if amount.startswith("at ") else f"exactly {amount}"
    single = amount.endswith(" one")
    nouns = _cards(cards, "card" if single else "cards", bare=bool(links))
    return _there("is" if single else "are", _words(amount, nouns, links))


def _linked(query: ast.Some) -> _Forms:
    cards, links = query.cards, " and ".join(map(_link, query.links))
    if query.counts:
        return _so_many_cards(query.counts, cards, links)
    if cards.extreme and _is_a_place(replace(cards, extreme=None)) and not links:
        return _clause(name_position(cards.positions[0]), "is", _EXTREMES[cards.extreme])
    if _is_a_place(cards) and len(query.links) == 1:
        verb = "has" if links.startswith("with ") else "is"
        return _clause(name_position(cards.positions[0]), verb, links.removeprefix("with "))
    forms = _there("is", _words(_one(cards), links))
    if cards == Cards():  # "no card is next to…" would be heard as a fact about the other card
        return forms
    return forms._replace(denied=_words("there is", _no(cards), links))


def _link(link: ast.Link) -> str:
    other = link.other
    if _is_a_place(other):
        target = name_position(other.positions[0])
    else:
        target = "another card" if other == Cards() else _one(other)
    if isinstance(link, ast.Near):
        return f"{_SIDES[link.side]} {_no(other) if link.absent else target}"
    if link.every:
        target = _qualified("every other card", other, kinds=True)
    return f"{_LINKS[link.attribute][link.order]} {target}"


# Questions that compare and add


def _same(attribute: Attribute, places: Sequence[Position]) -> _Forms:
    same = f"the same {_ATTRIBUTES[attribute]}"
    if len(places) == 1:
        return _clause(name_position(places[0]), "has", f"{same} as {name_position(places[0])}")
    subject = _subject(places) if len(places) == 2 else "all three cards"
    verb = "have" if attribute is Attribute.NUMBER else "are"
    rest = f"at {same}" if attribute is Attribute.MOMENT else same
    forms = _clause(subject, verb, rest)
    if len(places) == 2:
        return forms
    not_all = "do not all have" if verb == "have" else "are not all"
    return forms._replace(denied=f"{_subject(())} {not_all} {rest}")


def _twins(attributes: Sequence[Attribute]) -> _Forms:
    shared = " and ".join(f"the same {_ATTRIBUTES[attribute]}" for attribute in attributes)
    forms = _there("are", f"at least two cards with {shared}")
    return forms._replace(denied=f"there are no two cards with {shared}")


def _total(totals: Sequence[int]) -> _Forms:
    def forms(some: Sequence[int]) -> _Forms:
        return _there("are", f"{_range(some or (0,), ast.TOTALS)} characters in total")

    others = [total for total in ast.TOTALS if total not in totals]
    if len(totals) > 1 and others:
        return forms(totals)._replace(denied=forms(others).affirmed)
    return forms(totals)


def _amount(measure: ast.Measure, values: Sequence[int]) -> _Forms:
    if measure.unit is Unit.PROTAGONISTS:
        subject = f"the total of the characters on {_pointed(measure.cards)}"
        return _clause(subject, "equals", _range(values, range(10)))
    several = max(values) > 1
    among = f"among the {_cards(measure.cards)}" if measure.cards != Cards() else ""
    figures = _or(_FIGURES[value] for value in values)
    rest = _words("exactly", figures, _VARIETIES[measure.unit][several], among)
    return _there("are" if several else "is", rest)


def _comparison(a: ast.Measure, order: Order, b: ast.Measure) -> _Forms:
    if a.unit is Unit.CARDS:
        first, second = _cards(a.cards), _cards(b.cards)
    else:
        first = f"characters in total on {_pointed(a.cards)}"
        second = name_position(b.cards.positions[0]) if _is_a_place(b.cards) else _pointed(b.cards)
        second = f"on {second}"
    verb = "is" if order is Order.UNEQUAL else "are"
    return _there(verb, f"{_QUANTITIES[order].format(first)} {second}")


# Noun phrases


def _one(cards: Cards) -> str:
    """ "A dragon at noon", "an evening card with two characters"."""
    if cards.kinds:
        return _qualified(_or(_a(name_value(kind)) for kind in cards.kinds), cards)
    return _a(_cards(cards, "card", bare=True))


def _no(cards: Cards) -> str:
    if len(cards.kinds) == 1:
        return _qualified(f"no {name_value(cards.kinds[0])}", cards)
    return f"no {_cards(cards, 'card', bare=True)}"


def _cards(cards: Cards, noun: str = "cards", bare: bool = False) -> str:
    """ "Dragon cards at noon", "evening cards". Unless `bare`, the noun never stands alone."""
    if cards.kinds:
        return _words(_or(map(name_value, cards.kinds)), noun, _at(cards.moments), _rest(cards))
    anything = "of any sort" * (not bare and cards == Cards(cards.positions))
    return _words(_or(map(name_value, cards.moments)), noun, anything, _rest(cards))


def _qualified(noun: str, cards: Cards, kinds: bool = False) -> str:
    if kinds and cards.kinds:
        noun = f"{noun.removesuffix('card')}{_or(map(name_value, cards.kinds))} card"
    elif len(cards.kinds) > 1 and (cards.moments or cards.numbers):
        noun += ","  # what follows holds for every kind listed
    return _words(noun, _at(cards.moments), _rest(cards))


def _rest(cards: Cards) -> str:
    characters = f"with {_so_many(cards.numbers, 'character')}" if cards.numbers else ""
    return _words(
        characters, _at(cards.positions), _EXTREMES[cards.extreme] if cards.extreme else ""
    )


def _pointed(cards: Cards) -> str:
    if len(cards.positions) == 2 and cards == Cards(cards.positions):
        return _subject(cards.positions)
    return f"the {_cards(cards)}"


def _subject(places: Sequence[Position]) -> str:
    if len(places) == 2:
        return f"the {name_value(places[0])} and {name_value(places[1])} cards"
    return "the three cards"


def _is_a_place(cards: Cards) -> bool:
    return cards == Cards(cards.positions[:1]) != Cards()


def _at(values: Iterable[Position | Moment]) -> str:
    return _or(f"{_PREPOSITIONS[value]} {name_value(value)}" for value in values)


def _so_many(numbers: Sequence[int], noun: str) -> str:
    return f"{_or(_FIGURES[number] for number in numbers)} {noun}{'s' * (max(numbers) > 1)}"


def _range(values: Sequence[int], scale: Sequence[int], names: Sequence[str] = "0123456789") -> str:
    """ "At least two", "at most 5", or the plain list."""
    if 1 < len(values) < len(scale):
        if list(values) == list(scale[-len(values) :]):
            return f"at least {names[values[0]]}"
        if list(values) == list(scale[: len(values)]):
            return f"at most {names[values[-1]]}"
    return _or(names[value] for value in values)


# Clauses


def _clause(subject: str, verb: str, rest: str) -> _Forms:
    affirmed = f"{subject} {verb} {rest}"
    if verb in _AUXILIARIES:
        verb, infinitive = _AUXILIARIES[verb]
        rest = f"{infinitive} {rest}"
    return _Forms(f"{verb} {subject} {rest}", affirmed, f"{subject} {verb} not {rest}")


def _there(verb: str, rest: str) -> _Forms:
    return _clause("there", verb, rest)


def _is_it_true(affirmed: str, denied: str) -> _Forms:
    return _Forms(f"is it true that {affirmed}", affirmed, denied)


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _or(choices: Iterable[str]) -> str:
    return " or ".join(", ".join(choices).rsplit(", ", 1))


def _words(*parts: str) -> str:
    return " ".join(part for part in parts if part)
