"""The rules of knowledge said the slow, obvious way, to check the bit sets against."""

from collections import Counter
from functools import cache
from itertools import product

from grammar.ast import MOMENTS, POSITIONS, Count, More, Pair, Same, Total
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
