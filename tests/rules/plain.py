"""The rules of knowledge said the slow, obvious way, to check the bit sets against."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

from grammar import ast
from grammar.ast import KINDS, MOMENTS, POSITIONS, Count, More, Pair, Same, Total
from tgbot.rules.cards import DECK, FACES, card_at
from tgbot.rules.moves import Asked, Claimed, Drew


def is_true(query, hand):
    match query:
        case Count():
            fitting = sum(
                (not query.positions or position in query.positions)
                and (not query.kinds or card.kind in query.kinds)
                and (not query.moments or card.moment in query.moments)
                and (not query.numbers or card.number in query.numbers)
                for position, card in zip(POSITIONS, hand, strict=True)
            )
            return fitting in query.counts if query.counts else fitting > 0
        case Same():
            named = [card_at(hand, position) for position in query.positions or POSITIONS]
            return len({getattr(card, query.attribute) for card in named}) == 1
        case Pair():
            return len({getattr(card, query.attribute) for card in hand}) < 3
        case More():
            return card_at(hand, query.a).number > card_at(hand, query.b).number
        case Total():
            return sum(card.number for card in hand) in query.totals
        case ast.Some(cards, links, counts):
            fitting = sum(
                all(_linked(link, hand, at) for link in links) for at in _places(cards, hand)
            )
            return fitting in counts if counts else fitting > 0
        case ast.Amount(measure, values):
            return _figure(measure, hand) in values
        case ast.Compare(a, order, b):
            return _stands(_figure(a, hand), order, _figure(b, hand))
        case ast.Trend(attribute, order):
            a, b, c = (_rank(card, attribute) for card in hand)
            return _stands(a, order, b) and _stands(b, order, c)
        case ast.Twins(attributes):
            return any(
                all(getattr(a, attribute) == getattr(b, attribute) for attribute in attributes)
                for a, b in combinations(hand, 2)
            )
        case ast.Not(inner):
            return not is_true(inner, hand)
        case ast.And(parts):
            return all(is_true(part, hand) for part in parts)
        case ast.Or(parts):
            return any(is_true(part, hand) for part in parts)
        case ast.Iff((a, b)):
            return is_true(a, hand) == is_true(b, hand)
    raise TypeError(query)


def _places(cards, hand):
    """The indexes of the cards that fit a description."""
    numbers, hours = ([_rank(card, name) for card in hand] for name in ("number", "moment"))
    return [
        at
        for at, card in enumerate(hand)
        if POSITIONS[at] in (cards.positions or POSITIONS)
        and card.kind in (cards.kinds or KINDS)
        and card.moment in (cards.moments or MOMENTS)
        and card.number in (cards.numbers or (1, 2, 3))
        and {
            None: True,
            "most": numbers[at] == max(numbers),
            "fewest": numbers[at] == min(numbers),
            "earliest": hours[at] == min(hours),
            "latest": hours[at] == max(hours),
        }[cards.extreme]
    ]


def _linked(link, hand, at):
    others = [
        other
        for other in _places(link.other, hand)
        if other != at
        and all(_stands(_rank(hand[at], a), how, _rank(hand[other], a)) for a, how in link.also)
    ]
    if isinstance(link, ast.Near):
        return link.absent != any(
            {
                "before": at < other,
                "after": at > other,
                "just_before": at + 1 == other,
                "just_after": at - 1 == other,
                "beside": abs(at - other) == 1,
            }[link.side]
            for other in others
        )
    ranks = [_rank(card, link.attribute) for card in hand]
    return (all if link.every else any)(_stands(ranks[at], link.order, ranks[o]) for o in others)


def _figure(measure, hand):
    cards = [hand[at] for at in _places(measure.cards, hand)]
    if measure.ranks:
        cards = [sorted(hand, key=lambda card: card.number)[rank] for rank in measure.ranks]
    if measure.unit == "cards":
        return len(cards)
    if measure.unit == "protagonists":
        return measure.times * sum(card.number for card in cards)
    if measure.unit == "product":
        return prod(card.number for card in cards)
    return len({getattr(card, measure.unit.removesuffix("s")) for card in cards})


def _rank(card, attribute):
    value = getattr(card, attribute)
    return MOMENTS.index(value) if attribute == "moment" else value


def _stands(a, order, b):
    if order in ("equal", "unequal"):
        return (a == b) == (order == "equal")
    return {
        "less": a < b,
        "at_most": a <= b,
        "at_least": a >= b,
        "more": a > b,
        "one_more": a - b == 1,
        "two_more": a - b == 2,
        "one_less": b - a == 1,
        "two_less": b - a == 2,
        "one_apart": a - b in (1, -1),
        "two_apart": a - b in (2, -2),
        "double": a == b + b,
        "half": a + a == b,
        "same_parity": (a + b) % 2 == 0,
    }[order]


def fits(move, hand):
    match move:
        case Asked() if move.answer is not None:
            return is_true(move.query, hand) == move.answer
        case Claimed(right=False):
            real = card_at(hand, move.position)
            return real != move.card and real.number == move.radotage
        case Claimed() | Drew():
            return card_at(hand, move.position) == move.card
    return True


@cache
def sorted_hands():
    rank = {moment: index for index, moment in enumerate(MOMENTS)}
    return [
        (a, b, c)
        for a, b, c in product(FACES, repeat=3)
        if rank[a.moment] <= rank[b.moment] <= rank[c.moment]
    ]


def dealable(out=()):
    deck = DECK - Counter(out)
    return [
        (a, b, c)
        for a, b, c in sorted_hands()
        if deck[a] and deck[b] > (a == b) and deck[c] > (a == c) + (b == c)
    ]


def obvious(query, hands):
    """The answer that all these hands give, or None."""
    first = is_true(query, hands[0])
    return first if all(is_true(query, hand) == first for hand in hands) else None
