"""Gives each rule of a grammar its meaning, and rejects what is ill-typed.

The method that bears a rule's name is called with the rule's parts, `None` for one left out.
"""

from collections import Counter
from functools import reduce
from typing import Any

from msgspec.structs import replace

from grammar.ast import MOMENTS, POSITIONS, Attribute, Claim, Draw, Extreme, Order, Side
from grammar.phrases import (
    FIGURES,
    NOTHING,
    Bond,
    Clause,
    Joined,
    Phrase,
    Sentence,
    also,
    apart,
    card_counts,
    excluding,
    settled,
    unify,
)
from grammar.scales import EXTREMES, FIELDS, HOLDS, OPPOSITES, TURNED
from grammar.words.tokens import R, Token, Values, require

Parts = list[Any]

_FIELD_OF = {R.KIND: "kinds", R.MOMENT: "moments", R.POSITION: "positions"}
_ORDERS = {R.MORE: Order.MORE, R.LESS: Order.LESS, R.SAME: Order.EQUAL, R.DIFFERENT: Order.UNEQUAL}
_OR_EQUAL = {Order.MORE: Order.AT_LEAST, Order.LESS: Order.AT_MOST}
_BOUNDS = {
    "least": Order.AT_LEAST,
    "most": Order.AT_MOST,
    "above": Order.MORE,
    "below": Order.LESS,
    "exactly": Order.EQUAL,
}
_NONE: Values = frozenset()
_ZERO: Values = frozenset({0})
_THERE = frozenset({R.THERE})


class Meaning:
    # The acts

    def question(self, parts: Parts) -> Sentence:
        sentence: Sentence = parts[0]
        return sentence

    def claim(self, parts: Parts) -> Claim:
        """The article alone stands for the number 1, but is not enough to be `sure` of it."""
        phrase = parts[0] or NOTHING
        require(not (phrase.relates or phrase.counts or phrase.members or phrase.extreme))
        require(not (phrase.ranks or phrase.has(R.ALL, R.OTHER, R.OTHERS)))
        values: Parts = [[v for v in FIELDS[f] if v in getattr(phrase, f)] for f in FIELDS]
        require(
            all(len(v) == bool(getattr(phrase, f)) for v, f in zip(values, FIELDS, strict=True))
        )
        position, kind, moment, number = (some[0] if some else None for some in values)
        return Claim(position, kind, moment, number or int(phrase.has("one")) or None, all(values))

    def draw(self, parts: Parts) -> list[Draw]:
        denied, phrase = parts[0], parts[1] or NOTHING
        require(not (phrase.describes or phrase.relates or phrase.counts or phrase.has("each")))
        require(phrase.positions or not denied)
        places = [p for p in POSITIONS if (p in phrase.positions) != bool(denied)]
        return [Draw(position) for position in places] or [Draw()]

    def answer(self, parts: Parts) -> bool:
        """The fact that follows a yes or a no must not say the opposite."""
        yes, fact = parts[0].role is R.YES, parts[1]
        if fact is not None:
            require(
                isinstance(fact, Clause) and yes != (fact.denied or fact.phrase.counts == _ZERO)
            )
        return yes

    # Clauses together

    def both(self, parts: Parts) -> Joined:
        return Joined(R.AND, parts[0], parts[-1])

    def either(self, parts: Parts) -> Joined:
        return Joined(R.OR, parts[0], parts[-1])

    def implies(self, parts: Parts) -> Joined:
        return Joined(R.IF, parts[-3], parts[-1])

    def provided(self, parts: Parts) -> Joined:
        return Joined(R.IF, parts[-1], parts[0])

    def equivalent(self, parts: Parts) -> Joined:
        return Joined(R.IFF, parts[0], parts[-1])

    def exclusive(self, parts: Parts) -> Sentence:
        match parts[0]:
            case Clause(phrase, False) if len(phrase.positions) == 2 and not phrase.counts:
                return Clause(replace(phrase, counts=frozenset({1})))
            case Clause(phrase, False):
                field = "kinds" if len(phrase.kinds) == 2 else "moments"
                require(len(getattr(phrase, field)) == 2)
                values = (v for v in FIELDS[field] if v in getattr(phrase, field))
                a, b = (Clause(replace(phrase, **{field: frozenset({v})})) for v in values)
                return Joined(R.NOT_BOTH, a, b)
        require(isinstance(parts[0], Joined) and parts[0].joint is R.OR)
        return Joined(R.NOT_BOTH, parts[0].left, parts[0].right)

    # One clause

    def affirmed(self, parts: Parts) -> Sentence:
        return Clause(parts[0]) if isinstance(parts[0], Phrase) else parts[0]

    def denied(self, parts: Parts) -> Clause:
        """The whole clause is denied, unless its subject is only some cards or other."""
        subject, word, fact = parts[0], parts[1], parts[2]
        if fact is None:
            require(subject and not subject.counts and not word.has(R.COMMA))
            return Clause(subject, denied=True)
        require(isinstance(fact, Phrase))
        if fact.has(R.NONE):
            return Clause(unify(subject, fact))  # "without any" denies once
        if subject is None:
            return Clause(fact.noted(*word.marks), denied=True)
        if word.has(R.COMMA) and len(fact.said) == 1 and fact.head in subject.said:
            return Clause(excluding(subject, fact))  # "morning or evening, not noon"
        fact = _as_a_total(fact) if subject.has(R.TOTAL) else fact
        some = subject.counts or subject.has("noun", "each") or word.has(R.WHO)
        whole = (
            fact.has(R.ALL) or fact.mutual or fact.counts or R.TOTAL in fact.notes | subject.notes
        )
        tied = word.has(R.WHO) or subject.has("card", "each") or not word.has("verb")
        if some and tied and not (whole or word.has(R.MAYBE, R.THERE) or _is_a_card(subject)):
            return Clause(excluding(subject, fact))
        require(not subject.has(R.NONE) and not (whole and word.has(R.WHO)))
        fact = fact.noted("verb") if word.has("verb", R.NOR) else fact
        return Clause(unify(subject, fact), denied=True)

    def sequence(self, parts: Parts) -> Sentence:
        places = (Phrase(frozenset({position}), head="positions") for position in POSITIONS)
        cards = parts[::2]
        require(all(phrase.describes for phrase in cards))
        if parts[1].has("unordered"):
            bare = Counter(
                Phrase(_NONE, c.kinds, c.moments, c.numbers, notes=_THERE) for c in cards
            )
            return _all_of([replace(card, counts=frozenset({n})) for card, n in bare.items()])
        return _all_of(list(map(unify, places, cards)))

    def steps(self, parts: Parts) -> Sentence:
        rest = unify(parts[0], parts[4])
        require(not (rest.said or rest.describes or rest.counts or rest.topic is Attribute.KIND))
        places = [Phrase(frozenset({position}), head="positions") for position in POSITIONS]
        bonds = (Bond(_step(word), b) for word, b in zip(parts[1::2], places[1:], strict=True))
        topic = rest.topic or Attribute.NUMBER
        return _all_of(
            [replace(a, topic=topic, bonds=(b,)) for a, b in zip(places, bonds, strict=False)]
        )

    def related(self, parts: Parts) -> Phrase:
        """Of "every dragon", it says that no dragon is otherwise."""
        subject, relation = parts
        every = subject and subject.has(R.ALL) and not (subject.positions or subject.has(R.TOTAL))
        if every and subject.describes and len(relation.bonds) == 1 and not relation.said:
            none = excluding(subject, relation)
            return replace(none, counts=_ZERO, notes=none.notes - {R.ALL, "plural"})
        return unify(subject, relation)

    def twice_related(self, parts: Parts) -> Phrase:
        require(parts[0].counts != _ZERO or parts[0].has(R.NONE))
        return also(parts[0], unify(*parts[2:]))

    def nested(self, parts: Parts) -> Phrase:
        """The second relation is of the card that the first one leads to."""
        outer, inner = settled(parts[0]), settled(unify(*parts[2:]))
        require(outer.bonds and inner.bonds)
        last = outer.bonds[-1]
        other = unify(last.other, replace(inner, notes=frozenset()))
        return replace(outer, bonds=(*outer.bonds[:-1], last._replace(other=other)))

    def only(self, parts: Parts) -> Phrase | Joined:
        """All the cards are so; or, of a place or a named card, it is so and no other is."""
        before, word, after = parts[0] or NOTHING, parts[1], parts[2] or NOTHING
        whole = unify(before, after)
        require(not (whole.counts or whole.relates or (whole.members and before.said)))
        if "sole" in word.values:
            field = "positions" if whole.positions else before.head if after.said else ""
            if field not in FIELDS or not whole.describes:
                return replace(whole, counts=frozenset({1})).noted("sole")
            rest = replace(whole, **{field: frozenset()}, counts=frozenset({1}), notes=_THERE)
            return Joined(R.AND, Clause(whole), Clause(rest))
        narrows = after.head == "positions" or after.has("named") or before.describes
        if not narrows:
            require(whole.members or len(whole.said) == 1 + bool(whole.positions))
            return whole.noted(R.ALL, R.ONLY)
        require(after.head in FIELDS and (len(whole.said) > 1 or whole.extreme))
        rest = replace(whole, **{after.head: frozenset()}, notes=_THERE)
        others = excluding(rest, Phrase(**{after.head: getattr(whole, after.head)}))
        return Joined(R.AND, Clause(whole), Clause(replace(others, counts=_ZERO)))

    def only_except(self, parts: Parts) -> Phrase | Sentence:
        rule = self.only(parts[:3])
        require(isinstance(rule, Phrase))
        return self.excepted([rule, *parts[3:]])

    def related_except(self, parts: Parts) -> Phrase | Joined:
        """The other two are alike, and this one is not like them, unless it is merely `aside`."""
        rule, word, exception = parts
        require(rule.mutual is Order.EQUAL and rule.has(R.ALL) and _is_a_card(exception))
        alike = excluding(replace(rule, notes=frozenset({"each"})), exception)
        odd = Clause(replace(exception, mutual=Order.UNEQUAL))
        return alike if word.has("aside") else Joined(R.AND, Clause(alike), odd)

    def excepted(self, parts: Parts) -> Phrase | Sentence:
        """What is said of all, or of none, is false of an exception that is not merely `aside`."""
        rule, exception = unify(parts[0], parts[4] if parts[3:] else None), parts[2]
        if (
            rule.has(R.ALL)
            and exception.has("one", "card")
            and exception.has(R.A)
            and apart(rule, exception)
        ):
            require(not (rule.positions or parts[1].has("aside")))  # "all dragons but a felon"
            return _all_of(
                [replace(rule, counts=frozenset({2}), notes=_THERE), exception.noted(R.THERE)]
            )
        set_off = parts[1].has("firm") or (parts[0] and parts[1].has(R.COMMA))
        subject = parts[3:] and exception.said == ["positions"] and not set_off
        if (
            subject
            or parts[1].has("aside")
            or not (rule.has(R.ALL, R.NONE) and rule.describes)
            or (set(exception.said) <= set(rule.said) and exception.said)
        ):
            places = frozenset() if exception.head == "positions" else exception.positions
            rule = unify(
                rule, Phrase(places, notes=exception.notes & {"each"} if places else frozenset())
            )
            return excluding(rule, replace(exception, positions=exception.positions - places))
        if exception.counts or exception.numbers == {1} or not exception.said:
            require(not exception.kinds and not exception.moments and not exception.positions)
            count = 1 if rule.has(R.NONE) else 2
            return replace(rule, counts=frozenset({count}), notes=rule.notes - {R.ALL, R.NONE})
        require(len(exception.said) == 1 and not rule.positions)
        said = replace(rule, counts=frozenset(), notes=_THERE)
        if exception.positions:
            odd = Clause(unify(said, exception), denied=rule.has(R.ALL))
            return Joined(R.AND, Clause(excluding(rule, exception)), odd)
        unlike = excluding(Phrase(notes=_THERE), said) if rule.has(R.ALL) else said
        others = replace(excluding(unlike, exception), counts=_ZERO)
        return Joined(R.AND, Clause(others), Clause(unify(unlike, exception)))

    def beside(self, parts: Parts) -> Phrase:
        """Before or after a moment, with no card named, is a span of the day."""
        word, other = parts[0], parts[1]
        side = next(side for side in Side if side in word.values)
        side = TURNED[side] if word.has("mirrored") else side
        rest = parts[3] if parts[2:] else None
        if other.head == "moments" and not other.has("card") and side in (Side.BEFORE, Side.AFTER):
            require(not other.topic)
            order = Order.LESS if side is Side.BEFORE else Order.MORE
            return unify(
                _span(other, _OR_EQUAL[order] if "or_then" in word.values else order), rest
            )
        return unify(Phrase(bonds=(Bond(side, other),), notes=word.marks), rest)

    def between(self, parts: Parts) -> Phrase:
        require(len(parts[1].members) in (0, 2))
        rest = parts[3] if parts[2:] else None
        require(not (rest and rest.extreme and rest.said))  # "between these two, the biggest is…"
        sides = parts[1].members
        if not sides:  # "between two dragons"
            require(parts[1].describes and 1 not in parts[1].counts)
            require(parts[1].counts or parts[1].has("plural"))
            one = replace(parts[1], counts=frozenset(), notes=frozenset())
            return unify(Phrase(bonds=(Bond(Side.AFTER, one), Bond(Side.BEFORE, one))), rest)
        bonds = tuple(Bond(Side.BESIDE, side) for side in sides)
        require(sides[0].said == sides[1].said or not any(side.positions for side in sides))
        return unify(Phrase(bonds=bonds, notes=frozenset({R.BETWEEN})), rest)

    def compared(self, parts: Parts) -> Phrase:
        word, middle, other = parts[0], parts[1], parts[3]
        order = _order(word)
        require(not word.has(R.OF) or word.role in (R.SAME, R.DIFFERENT) or order not in OPPOSITES)
        rest = unify(middle, parts[5] if parts[4:] else None)
        if "moment" in word.values and other.said == ["moments"] and not other.has("card"):
            return unify(_span(other, order), rest)
        notes = {"many"} & word.values | word.marks
        if (
            middle
            and not middle.topic
            and (middle.has("first_of") or ("many" in notes and middle.has("noun")))
        ):
            notes |= {"counted"}
        topic = _topic(word) or other.topic
        said = Phrase(topic=topic, shared=_topics(word), notes=frozenset(notes))
        return unify(replace(said, bonds=(Bond(order, other),)), rest)

    def mutual(self, parts: Parts) -> Phrase:
        word = parts[0]
        notes = word.marks | {"many"} & word.values
        said = Phrase(topic=_topic(word), mutual=_order(word), shared=_topics(word), notes=notes)
        return unify(said, parts[1])

    def repeated(self, parts: Parts) -> Phrase:
        word = parts[0]
        return unify(
            Phrase(mutual=Order.EQUAL, notes=word.marks & {"exactly"} | {word.role}), parts[1]
        )

    def adjacent(self, parts: Parts) -> Phrase:
        return unify(Phrase(mutual=Side.BESIDE), parts[1])

    def trend(self, parts: Parts) -> Phrase:
        order = _step(parts[0])
        require(order is not Order.EQUAL)
        return unify(Phrase(topic=_topic(parts[0]), trend=order), parts[1])

    # What is said of cards

    def predicated(self, parts: Parts) -> Phrase:
        """Of "all the dragons", it says that no dragon is otherwise."""
        subject, predicate = parts[0], parts[2]
        if subject.has(R.TOTAL):
            predicate = _as_a_total(predicate)
        if subject.has(R.CARDINAL) and subject.numbers and predicate.said == ["numbers"]:
            predicate = Phrase(counts=card_counts(predicate.numbers, plain=False))
        if subject.describes and predicate.notes >= {
            "sum",
            R.IT,
        }:  # "all the dragons, that makes 3"
            subject = replace(subject, notes=subject.notes - {R.ALL})
        if subject.describes and predicate.said and subject.has("plural", R.ALL):
            universal = R.ALL in subject.notes | predicate.notes and not subject.positions
            universal = universal and R.TOTAL not in subject.notes | predicate.notes
            if universal and (subject.has("named") or subject.has(R.ALL)):
                none = excluding(subject, predicate)
                return replace(none, counts=_ZERO, notes=frozenset({R.THERE}))
        reopens = predicate.has("noun") and bool(predicate.notes & subject.notes & {R.THERE, R.YOU})
        require(not (subject.has(R.NONE) and predicate.has(R.NONE) and predicate.has(R.COMMA)))
        recalls = predicate.has(R.COMMA) and predicate.has("named") and not predicate.has("verb")
        require(not reopens and (recalls or not (subject.kinds and predicate.said == ["kinds"])))
        return unify(subject, predicate)

    def qualified(self, parts: Parts) -> Phrase:
        first, second = parts
        require(not (first.kinds and second.kinds and second.has(R.IN)))
        return unify(first, replace(second, notes=second.notes - {"first_of"}))

    def together(self, parts: Parts) -> Phrase:
        first, word, second = parts[0], parts[1], parts[2]
        notes = first.notes | second.notes | word.marks
        if first.said == second.said == ["positions"] and not first.positions & second.positions:
            places = first.positions | second.positions
            return Phrase(places, notes=notes | {"each"}, head="positions")
        require(all(p.said or p.members or p.describes for p in (first, second)))
        return Phrase(members=(*(first.members or (first,)), second), notes=notes, head="members")

    def aspect(self, parts: Parts) -> Phrase:
        word = parts[0]
        topic = Attribute.NUMBER if word.role is R.PEOPLE else _topic(word)
        notes = word.marks - {R.THE, "plural"} | {word.role}
        several = frozenset(filter(word.values.__contains__, Attribute)) - {topic}
        return Phrase(topic=topic, shared=several, notes=notes)

    def noun(self, parts: Parts) -> Phrase:
        word = parts[0]
        if "neighbours" in word.values:
            return Phrase(notes=word.marks | {R.OTHERS, *word.values})
        return Phrase(notes=_notes(word.marked("card", word.role)))

    def extreme(self, parts: Parts) -> Phrase:
        word = parts[0]
        notes = _notes(word.marked("card", R.THE))
        if ranks := word.values & {0, 1, 2}:
            return Phrase(ranks=ranks, notes=notes)
        extreme = _extreme(word)
        if word.has("strict"):
            topic, order = EXTREMES[extreme]
            strictly = Order.MORE if order is Order.AT_LEAST else Order.LESS
            bond = Bond(strictly, Phrase(notes=frozenset({R.OTHERS})), topic=topic)
            return Phrase(bonds=(bond,), notes=notes)
        return Phrase(extreme=extreme, notes=notes, head="extreme")

    def ranked(self, parts: Parts) -> Phrase:
        """No other card of its sort lies further that way, or goes further."""
        word: Token = parts[0]
        sort: Phrase = parts[1]
        require(len(sort.said) == 1 and sort.describes)
        peers = replace(sort, notes=frozenset({"card"}))
        if word.values & {"first", "last"}:
            bond = Bond(Side.AFTER if "first" in word.values else Side.BEFORE, peers, denied=True)
        else:
            topic, order = EXTREMES[_extreme(word)]
            bond = Bond(order, peers.noted(R.ALL), topic=topic)
        return replace(sort, bonds=(bond,), notes=word.marks | {"named", "card", "ranked"})

    def headcount(self, parts: Parts) -> Phrase:
        amount, people = parts
        notes = _notes(amount) | {R.PEOPLE} if people else _notes(amount)
        return Phrase(numbers=amount.values, notes=notes, head="numbers")

    def headcounts(self, parts: Parts) -> Phrase:
        return self.headcount([replace(parts[0], values=parts[0].values | parts[3].values), True])

    def value(self, parts: Parts) -> Phrase:
        word = parts[0]
        field, notes = _FIELD_OF[word.family], _notes(word)
        if word.role is R.POSITIONS and word.has(R.IN, R.SOME, R.OF):
            notes |= {"each", "among"}
        elif word.role is R.POSITIONS:
            notes |= {"each"}
        values = frozenset(FIELDS[field]) - word.values if word.has("all_but") else word.values
        moments = values.intersection(MOMENTS) if word.role is R.KIND else _NONE  # "morning dragon"
        return Phrase(**{"moments": moments, field: values - moments}, notes=notes, head=field)

    def listed(self, parts: Parts) -> Phrase:
        first: Phrase = parts[0]
        second = self.value(parts[2:])
        require(first.head == second.head and not first.has("each") and not second.has("each"))
        require(first.head != "moments" or first.moments != second.moments)
        values = getattr(first, first.head) | getattr(second, first.head)
        return replace(first, **{first.head: values}, notes=first.notes | second.notes | {R.ALT})

    def quantity(self, parts: Parts) -> Phrase:
        word = parts[0]
        counts = _ZERO if word.role is R.NONE else frozenset()
        if word.role is R.OTHER and word.values:
            return Phrase(counts=word.values, notes=word.marks | {R.OTHER})  # "a third"
        return Phrase(counts=counts, notes=word.marks - {R.THE} | {word.role})

    def counted(self, parts: Parts) -> Phrase:
        amount, noun = parts[0], parts[1]
        counts = card_counts(amount.values, amount.has("plain"))
        return Phrase(counts=counts, notes=amount.marks | noun.marks | {"card"})

    def variety(self, parts: Parts) -> Phrase:
        return Phrase(variety=parts[0].values, topic=_topic(parts[1]), notes=parts[0].marks)

    def figure(self, parts: Parts) -> Token:
        word: Token = parts[0]
        if word.role is not R.NUM:
            return word.cast(R.NUM, *word.values or (1,))
        return (
            word.marked("plain", "big")
            if word.values.isdisjoint(range(4))
            else word.marked("plain")
        )

    def or_figure(self, parts: Parts) -> Token:
        first, second = parts[0], self.figure(parts[2:])
        marks = (first.marks | second.marks | {R.ALT}) - {"plain"}
        return Token(R.NUM, first.values | second.values, marks)

    def span(self, parts: Parts) -> Token:
        ends = self.or_figure(parts)
        return ends.cast(R.NUM, *range(int(min(ends.values)), int(max(ends.values)) + 1))

    def bounded(self, parts: Parts) -> Token:
        word, amount = parts[0], parts[1]
        holds = HOLDS[next(order for name, order in _BOUNDS.items() if name in word.values)]
        values = frozenset(n for n in FIGURES if any(holds(int(n), v) for v in amount.values))
        require(values)
        return Token(R.NUM, values, (amount.marks | word.marks | word.values) - {"plain"})


def _notes(word: Token) -> frozenset[str]:
    """A noun is `named` by a definite article, and a new `noun` otherwise."""
    notes = set(word.marks)
    if word.role is R.KIND or "card" in notes or (word.role is R.NUM and R.A in notes):
        definite = word.has(R.THE, R.THIS, "that") and R.A not in notes
        notes.add("named" if definite else "noun")
        if word.role is R.KIND and R.A in notes:
            notes.add("one")
    if word.has(R.OF, R.SOME):
        notes.add("first_of")
    return frozenset(notes)


def _as_a_total(phrase: Phrase) -> Phrase:
    bare = phrase.said == ["numbers"] and not phrase.has("card", R.CARDINAL)
    return replace(phrase, numbers=frozenset(), total=phrase.numbers) if bare else phrase


def _is_a_card(phrase: Phrase) -> bool:
    return len(phrase.positions) == 1 and phrase.said == ["positions"]


def _all_of(phrases: list[Phrase]) -> Sentence:
    clauses: list[Sentence] = list(map(Clause, phrases))
    return reduce(lambda left, right: Joined(R.AND, left, right), clauses)


def _step(word: Token) -> Order:
    return next(order for order in Order if order in word.values)


def _order(word: Token) -> Order:
    order = next((order for order in Order if order in word.values), _ORDERS[word.role])
    return _OR_EQUAL[order] if "or_equal" in word.values else order


def _extreme(word: Token) -> Extreme:
    require(found := word.values.intersection(Extreme))
    return Extreme(str(min(found)))


def _topic(word: Token) -> Attribute | None:
    return next((attribute for attribute in Attribute if attribute in word.values), None)


def _topics(word: Token) -> frozenset[Attribute]:
    return frozenset(attribute for attribute in Attribute if word.has(attribute))


def _span(moment: Phrase, order: Order) -> Phrase:
    require(len(moment.moments) == 1)
    rank = next(at for at, value in enumerate(MOMENTS) if value in moment.moments)
    span = frozenset(value for at, value in enumerate(MOMENTS) if HOLDS[order](at, rank))
    require(span)
    return replace(moment, moments=span)
