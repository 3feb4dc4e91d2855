"""Questions that relate the cards to each other: alike, more than, in all."""

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS,
    Attribute,
    Count,
    More,
    Pair,
    Position,
    Query,
    Same,
    Total,
)
from grammar.followups import is_elliptical
from grammar.sentence import Sentence, require
from grammar.tokens import Token


def read_relation(sentence: Sentence, after: Query | None) -> list[Query]:
    """Every honest reading, or none if the line relates nothing."""
    if sentence.has("PAIR", "TRIPLE") and sentence.has("KIND", "MOMENT", "NUMBER"):
        return [_set_of(sentence)]
    if sentence.has("MORE", "LESS"):
        return [_comparison(sentence)]
    equated = len(sentence.all("POSITION")) == 2 and any(
        be.values == {"equal"} for be in sentence.all("BE")
    )
    if equated and not sentence.has("KIND", "MOMENT", "NUMBER"):
        return _likeness(Sentence([*sentence.phrases, Token("SAME")]), after)
    if sentence.has("SAME", "DIFFERENT", "PAIR", "TRIPLE", "TOPICS"):
        return _likeness(sentence, after)
    if _sums(sentence, after):
        require(not sentence.has("KIND", "MOMENT", "POSITION", "CARDS"))
        totals = sentence.values("NUMBER", TOTALS)
        require(totals)
        return [Total(totals)]
    if after and is_elliptical(sentence) and not sentence.has("KIND", "MOMENT", "NUMBER"):
        return _follow_up(sentence, after)
    return []


def _set_of(sentence: Sentence) -> Count:
    """« une paire de dragons », « un brelan de 3 »."""
    require(not sentence.has("POSITION", "COUNTED", "SAME", "DIFFERENT", "MORE", "LESS", "TOTAL"))
    return Count(
        kinds=sentence.values("KIND", KINDS),
        moments=sentence.values("MOMENT", MOMENTS),
        numbers=sentence.values("NUMBER", NUMBERS),
        counts=(2, 3) if sentence.has("PAIR") else (3,),
    )


def _comparison(sentence: Sentence) -> More:
    require(
        not sentence.has("KIND", "MOMENT", "NUMBER", "CARDS", "SAME", "DIFFERENT", "TOTAL", "ALL")
    )
    require(_attributes(sentence) in ([], [Attribute.NUMBER]))
    signs = sentence.all("MORE") + sentence.all("LESS")
    places = sentence.all("POSITION")
    require(len(signs) == 1 and len(places) == 2)
    require(all(len(place.values) == 1 and not place.has("excluded") for place in places))
    a, b = (next(p for p in POSITIONS if p in place.values) for place in places)
    require(a != b)
    if sentence.first("THAN") < sentence.first("POSITION"):  # « par rapport à la gauche, … »
        a, b = b, a
    return More(a, b) if sentence.has("MORE") else More(b, a)


def _likeness(sentence: Sentence, after: Query | None) -> list[Query]:
    require(not sentence.has("KIND", "MOMENT", "COUNTED", "TOTAL"))
    require(not sentence.marked("POSITION", "either", "excluded"))
    attributes = _attributes(sentence)
    require(len(attributes) < 2)
    if not attributes:
        if sentence.has("PAIR", "TRIPLE"):
            attributes = [Attribute.KIND]
        elif isinstance(after, Same | Pair) and is_elliptical(sentence):
            attributes = [after.attribute]
    positions = sentence.mentions("POSITION", POSITIONS)
    if after and not sentence.has("CARDS", "ALL", "PAIR", "TRIPLE", "TOPICS", "CARD", "NUMBER"):
        if len(positions) == 1 and isinstance(after, Count):  # « même sorte que celle de droite ? »
            positions = tuple(p for p in POSITIONS if p in positions + after.positions)
        elif not positions and isinstance(after, Pair) and sentence.has("SAME"):
            return [Pair(attribute) for attribute in attributes]
        elif not positions:
            positions = _positions_of(after)
    return [_alike(sentence, attribute, positions) for attribute in attributes or Attribute]


def _alike(sentence: Sentence, attribute: Attribute, positions: tuple[Position, ...]) -> Query:
    amounts = sentence.all("CARDS") + sentence.all("TOPICS") + sentence.all("NUMBER")
    require(len(amounts) < 2 and len(positions) != 1)
    if len(positions) == 2:
        require(all(2 in amount.values or amount.role == "TOPICS" for amount in amounts))
        return Same(attribute, positions)
    if amounts:
        amount = amounts[0]
        figures = [n for n in NUMBERS if n in amount.values]
        require(figures in ([2], [3], [2, 3]) or (figures == [1] and amount.role == "TOPICS"))
        require(figures != [2] or amount.has("plain"))
        two = figures[0] == 2
        if figures == [1]:
            return Same(attribute)
        if sentence.has("DIFFERENT") or not sentence.has("SAME", "PAIR"):
            require(figures != [2] or amount.role != "TOPICS")
            return Same(attribute) if two else Pair(attribute)
        return Pair(attribute) if two else Same(attribute)
    if (
        sentence.has("DIFFERENT", "PAIR", "NONE")
        or sentence.marked("CARD", "SOME")
        or sentence.has("EN")
    ):
        return Pair(attribute)
    require(not sentence.marked("CARD", "ONE"))
    return Same(attribute)


def _sums(sentence: Sentence, after: Query | None) -> bool:
    if sentence.has("TOTAL"):
        return not (
            sentence.has("CARDS", "COUNTED") or len(sentence.mentions("POSITION", POSITIONS)) == 1
        )
    if not sentence.has("NUMBER") or sentence.has("KIND", "MOMENT", "POSITION", "CARD", "CARDS"):
        return False
    if isinstance(after, Total) and not sentence.marked("NUMBER", "ONE", "SOME"):
        return True
    # No one card has five protagonists, so « plus de cinq personnages » speaks of the hand.
    values = sentence.all("NUMBER")[0].values
    beyond = values.isdisjoint(NUMBERS) or (values.issuperset((*NUMBERS, 4)) and 10 not in values)
    return beyond and sentence.has("PEOPLE")


def _follow_up(sentence: Sentence, after: Query) -> list[Query]:
    """« et les deux dernières ? », « et le moment ? », « et que celle du centre ? »."""
    positions, attributes = sentence.mentions("POSITION", POSITIONS), _attributes(sentence)
    match after:
        case Same(attribute) | Pair(attribute) if len(positions) > 1 or sentence.has("ALL"):
            return [Same((*attributes, attribute)[0], positions if len(positions) == 2 else ())]
        case Same(_, old) if attributes and not positions:
            return [Same(attributes[0], old)]
        case Pair() if attributes and not positions:
            return [Pair(attributes[0])]
        case Same(attribute, old) if len(old) == 2 and len(positions) == 1:
            pairs = (tuple(p for p in POSITIONS if p in (kept, *positions)) for kept in old)
            return [Same(attribute, pair) for pair in pairs if len(pair) == 2]
        case More(a, b) if len(positions) == 1:
            (new,) = positions
            options = [More(a, new)] if sentence.has("THAN") else [More(new, b), More(a, new)]
            return [option for option in options if option.a != option.b]
    return []


def _attributes(sentence: Sentence) -> list[Attribute]:
    named = {
        value for phrase in sentence.all("TOPIC") + sentence.all("SAME") for value in phrase.values
    }
    return [
        a for a in Attribute if a in named or (a is Attribute.NUMBER and sentence.has("PEOPLE"))
    ]


def _positions_of(query: Query) -> tuple[Position, ...]:
    match query:
        case Same(_, positions) | Count(positions) if len(positions) == 2:
            return positions
        case More(a, b):
            return tuple(p for p in POSITIONS if p in (a, b))
    return ()
