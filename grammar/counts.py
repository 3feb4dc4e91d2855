"""Questions that count the cards fitting a description: most of what is asked."""

from msgspec.structs import replace

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Count, Query
from grammar.followups import inherited, is_elliptical
from grammar.sentence import Sentence, require
from grammar.tokens import Token

_SOME = (1, 2, 3)


def read_count(sentence: Sentence, after: Query | None) -> list[Count]:
    """Every honest reading. A negation of the whole question is dropped: polarity is free."""
    said = Count(
        sentence.values("POSITION", POSITIONS),
        sentence.values("KIND", KINDS),
        sentence.values("MOMENT", MOMENTS),
        sentence.values("NUMBER", NUMBERS),
    )
    readings = []
    for base in inherited(sentence, after):
        query = Count(
            said.positions or base.positions,
            said.kinds or base.kinds,
            said.moments or base.moments,
            said.numbers or base.numbers,
            base.counts,
        )
        if _recounts(sentence, base):
            if base.numbers or (base.kinds and not base.counts):
                readings.append(query)
            query = replace(base, counts=card_counts(sentence.all("NUMBER")[0]))
        for counted in _with_amount(sentence, query):
            readings += _with_counts(sentence, counted)
    for query in readings:
        require(query.describes or sentence.has("ANY"))
    return [
        replace(query, counts=()) if query.counts in (_SOME, (0,)) else query for query in readings
    ]


def _recounts(sentence: Sentence, base: Count) -> bool:
    """« et trois ? » after « deux cartes du soir ? »."""
    only_a_figure = sentence.marked("NUMBER", "bare") and is_elliptical(sentence)
    bounded = not sentence.marked("NUMBER", "plain", "alone") and bool(base.moments or base.kinds)
    of_cards = (bool(base.counts) and not sentence.has("PEOPLE")) or (bounded and not base.numbers)
    return (
        only_a_figure
        and of_cards
        and not base.positions
        and not sentence.has("POSITION", "KIND", "MOMENT")
        and not (base.numbers and sentence.marked("NUMBER", "AT"))
    )


def _with_amount(sentence: Sentence, query: Count) -> list[Count]:
    """« deux dragons » is a card's number, a count of cards, or either."""
    amounts = sentence.all("COUNTED")
    if not amounts:
        return [query]
    require(len({amount.values for amount in amounts}) == 1)
    amount = amounts[0]
    counts = card_counts(amount)
    numbers = tuple(number for number in NUMBERS if number in amount.values)
    if counts == (0,) or (
        counts == _SOME and not (amount.has("plain") and len(query.positions) == 1)
    ):
        return [query]
    require(numbers and counts)
    by_cards, by_number = replace(query, counts=counts), replace(query, numbers=numbers)
    if sentence.has("NUMBER"):
        if query.numbers == numbers and len(query.positions) == 1:
            return [query]
        require(len(query.positions) != 1)
        return [by_cards]
    if len(query.positions) == 1 or sentence.has("CARD", "CARDS", "ALL"):
        return [by_number]
    return [by_cards, by_number]


def _with_counts(sentence: Sentence, query: Count) -> list[Count]:
    span = len(query.positions) or 3
    every = replace(query, counts=(span,) if span > 1 else ())
    amounts = sentence.all("CARDS")
    if amounts:
        require(len(amounts) == 1 and not sentence.has("ALL"))
        counts = card_counts(amounts[0])
        require(counts and (counts[0] <= span or not amounts[0].has("plain")))
        return [replace(query, counts=counts)]
    if sentence.has("ONLY") or sentence.marked("NUMBER", "universal"):
        # « que des dragons » is clear, « que des dragons le soir » is not.
        require(sum(map(bool, (query.kinds, query.moments, query.numbers))) == 1)
        require(sentence.role_at(sentence.first("ONLY") + 1) != "POSITION")
        return [every]
    if sentence.has("ALL"):
        require(not sentence.marked("KIND", "THE"))  # « tous les dragons sont… »
        neither = span == 2 and sentence.since(sentence.first("ALL")).has("NOT")
        return [query, every] if neither else [every]
    if sentence.marked("POSITION", "both"):
        return _both(sentence, query, every)
    if not sentence.has("POSITION") and _speaks_of_the_cards(sentence):
        return [every]
    return [query]


def _both(sentence: Sentence, some: Count, every: Count) -> list[Count]:
    """« les deux premières sont… » means both; « … dans les deux premières » means either."""
    some = replace(some, counts=())
    among = sentence.has("AMONG") or sentence.marked("POSITION", "IN")
    if (
        sentence.has("NONE", "SOMETHING")
        or sentence.marked("CARD", "ONE")
        or (among and sentence.has("NOT"))
    ):
        return [some]
    one = sentence.marked("KIND", "ONE", "THE") or sentence.marked("NUMBER", "ONE")
    if among:
        return [some, every] if sentence.has("IT") and not one else [some]
    if sentence.has("NOT") and not sentence.has("MAYBE"):
        return [some, every]
    return [every]


def _speaks_of_the_cards(sentence: Sentence) -> bool:
    """« tes cartes sont du soir ? », unlike « tes cartes contiennent un dragon ? »."""
    subject = any(
        card.has("THE") and card.has("plural") and not card.has("IN", "AT")
        for card in sentence.all("CARD")
    )
    return subject and not (
        sentence.marked("KIND", "ONE")
        or sentence.has("THERE", "NONE", "SOMETHING")
        or sentence.marked("CARD", "ONE")
    )


def card_counts(amount: Token) -> tuple[int, ...]:
    """A plain count of cards means at least."""
    counts = tuple(count for count in range(4) if count in amount.values)
    if amount.has("plain") and counts and counts != (0,):
        return tuple(range(counts[0], 4))
    return counts
