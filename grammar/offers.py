"""Yes-or-no questions to put on buttons, when a line asked for more than that."""

from msgspec.structs import replace

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS_FROM,
    Count,
    Open,
    Query,
    Question,
)
from grammar.followups import inherited
from grammar.sentence import Sentence, Value

MOST_OFFERS = 6


def narrow(sentence: Sentence, after: Query | None) -> Open:
    """« c'est quoi, à gauche ? » gets one question for each kind that could be there."""
    base = inherited(sentence, after)[0]
    card = Count(
        _named(sentence, "POSITION", POSITIONS) or base.positions,
        _named(sentence, "KIND", KINDS) or base.kinds,
        _named(sentence, "MOMENT", MOMENTS) or base.moments,
        _named(sentence, "NUMBER", NUMBERS) or base.numbers,
    )
    return Open(tuple(Question(query) for query in _choices(sentence, card)[:MOST_OFFERS]))


def _choices(sentence: Sentence, card: Count) -> list[Query]:
    wanted = {value for role in ("WH", "TOPIC") for p in sentence.all(role) for value in p.values}
    described = card.describes
    if sentence.has("TOTAL"):
        return list(TOTALS_FROM)
    if "number" in wanted or sentence.has("PEOPLE"):
        of_cards = sentence.has("CARD", "THERE", "YOU", "EN") or sentence.marked("KIND", "AT")
        if of_cards and described and not card.positions and not sentence.has("PEOPLE"):
            return [replace(card, counts=counts) for counts in ((), (2, 3), (3,))]
        return [replace(card, numbers=(number,)) for number in NUMBERS]
    if "moment" in wanted:
        return [replace(card, moments=(moment,)) for moment in MOMENTS]
    asks_where = "position" in wanted or sentence.has("WHERE") or card.kinds or card.numbers
    if described and not card.positions and asks_where and "kind" not in wanted:
        return [replace(card, positions=(position,)) for position in POSITIONS]
    if card.kinds or any(len(phrase.values) == 3 for phrase in sentence.all("MOMENT")):
        return [replace(card, moments=(moment,)) for moment in MOMENTS]
    if sentence.has("NUMBER") and not card.numbers:
        return [replace(card, numbers=(number,)) for number in NUMBERS]
    return [replace(card, kinds=(kind,)) for kind in KINDS]


def _named(sentence: Sentence, role: str, scale: tuple[Value, ...]) -> tuple[Value, ...]:
    """The values that the line names, unless it lists them all to choose from."""
    named = sentence.mentions(role, scale)
    return named if len(named) < len(scale) else ()
