"""Yes-or-no questions to put on buttons, when a line asked for more than that."""

from typing import Any

from msgspec.structs import replace

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS_FROM,
    Cards,
    Count,
    Extreme,
    Open,
    Query,
    Question,
    Some,
)
from grammar.words.tokens import Line, R

MOST_OFFERS = 6


def narrow(line: Line, after: Query | None) -> Open:
    """ "What is on the left?" gets one question for each kind that could be there."""
    card = Count(
        _named(line, R.POSITION, POSITIONS),
        _named(line, R.KIND, KINDS),
        _named(line, R.MOMENT, MOMENTS),
        _named(line, R.NUM, NUMBERS),
    )
    if isinstance(after, Count) and not (card.positions or card.kinds or line.has(R.CARD, R.HAND)):
        kept = Count(after.positions) if after.positions else replace(after, counts=())
        card = replace(
            kept, moments=card.moments or kept.moments, numbers=card.numbers or kept.numbers
        )
    return Open(tuple(Question(query) for query in _choices(line, card)[:MOST_OFFERS]))


def _choices(line: Line, card: Count) -> list[Query]:
    wanted = {
        value for token in line.tokens if token.role in (R.WH, R.TOPIC) for value in token.values
    }
    if line.has(R.TOTAL):
        return list(TOTALS_FROM)
    if extreme := next((extreme for extreme in Extreme if line.says(R.EXTREME, extreme)), None):
        return [Some(Cards((position,), extreme=extreme)) for position in POSITIONS]
    if "number" in wanted or line.has(R.PEOPLE):
        of_cards = line.has(R.CARD, R.THERE, R.YOU, R.EN, R.OF)
        if of_cards and card.describes and not card.positions and not line.has(R.PEOPLE):
            return [replace(card, counts=counts) for counts in ((), (2, 3), (3,))]
        return [replace(card, numbers=(number,)) for number in NUMBERS]
    if "moment" in wanted:
        return [replace(card, moments=(moment,)) for moment in MOMENTS]
    asks_where = "position" in wanted or card.kinds or card.numbers
    if card.describes and not card.positions and asks_where and "kind" not in wanted:
        return [replace(card, positions=(position,)) for position in POSITIONS]
    if card.kinds or line.roles.count(R.MOMENT) == len(MOMENTS):
        return [replace(card, moments=(moment,)) for moment in MOMENTS]
    if line.has(R.NUM) and not card.numbers:
        return [replace(card, numbers=(number,)) for number in NUMBERS]
    return [replace(card, kinds=(kind,)) for kind in KINDS]


def _named(line: Line, family: R, scale: tuple[Any, ...]) -> tuple[Any, ...]:
    """The values that the line names, unless it lists them all to choose from."""
    said = {value for token in line.tokens if token.family is family for value in token.values}
    named = tuple(value for value in scale if value in said)
    return named if len(named) < len(scale) else ()
