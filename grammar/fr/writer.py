"""Moves, facts and names in French."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS,
    Amount,
    And,
    Attribute,
    Cards,
    Claim,
    Compare,
    Count,
    Draw,
    Extreme,
    Iff,
    Kind,
    Link,
    Measure,
    Moment,
    More,
    Move,
    Near,
    Not,
    Or,
    Order,
    Pair,
    Pass,
    Position,
    Query,
    Question,
    Same,
    Side,
    Some,
    Total,
    Trend,
    Twins,
    Unit,
)
from grammar.simplify import negate

_ACCENTED: dict[object, str] = {Kind.FELON: "félon", Kind.TREASURE: "trésor"}
_FIGURES = ("zéro", "un", "deux", "trois")
_OF = {Position.LEFT: "de gauche", Position.CENTRE: "du centre", Position.RIGHT: "de droite"}
_AT = {Position.LEFT: "à gauche", Position.CENTRE: "au centre", Position.RIGHT: "à droite"}
_WHEN = {Moment.MORNING: "le matin", Moment.NOON: "à midi", Moment.EVENING: "le soir"}
_FROM = {Moment.MORNING: "du matin", Moment.NOON: "de midi", Moment.EVENING: "du soir"}
_SHARED = {
    Attribute.KIND: "de la même sorte",
    Attribute.MOMENT: "du même moment",
    Attribute.NUMBER: "le même nombre de protagonistes",
}
_SIDES = {
    Side.BEFORE: "à gauche de",
    Side.AFTER: "à droite de",
    Side.JUST_BEFORE: "juste avant",
    Side.JUST_AFTER: "juste après",
    Side.BESIDE: "à côté de",
}
_EXTREMES = {
    Extreme.MOST: "parmi les plus peuplées",
    Extreme.FEWEST: "parmi les moins peuplées",
    Extreme.EARLIEST: "parmi les plus matinales",
    Extreme.LATEST: "parmi les plus tardives",
}
_AS_MANY = {
    Order.LESS: "moins",
    Order.AT_MOST: "au plus autant",
    Order.EQUAL: "autant",
    Order.UNEQUAL: "un nombre différent",
    Order.AT_LEAST: "au moins autant",
    Order.MORE: "plus",
    Order.DOUBLE: "deux fois plus",
    Order.HALF: "deux fois moins",
}
_GAPS = {
    Order.ONE_MORE: "avec exactement un protagoniste de plus que",
    Order.TWO_MORE: "avec deux protagonistes de plus que",
    Order.ONE_LESS: "avec exactement un protagoniste de moins que",
    Order.TWO_LESS: "avec deux protagonistes de moins que",
    Order.ONE_APART: "à un protagoniste d'écart avec",
    Order.TWO_APART: "à deux protagonistes d'écart avec",
    Order.SAME_PARITY: "avec la même parité que",
}
_THE_SAME = {
    Attribute.KIND: "la même sorte",
    Attribute.MOMENT: "le même moment",
    Attribute.NUMBER: "le même nombre",
}
_AS_LATE = {
    Order.LESS: "plus tôt",
    Order.AT_MOST: "au moins aussi tôt",
    Order.EQUAL: "au même moment",
    Order.AT_LEAST: "au moins aussi tard",
    Order.MORE: "plus tard",
}
_UNLIKE = {
    Attribute.KIND: "une sorte différente de celle",
    Attribute.MOMENT: "un moment différent de celui",
}
_TRENDS = {
    Order.LESS: "strictement croissants",
    Order.AT_MOST: "croissants au sens large",
    Order.AT_LEAST: "décroissants au sens large",
    Order.MORE: "strictement décroissants",
}
_VARIETIES = {Unit.KINDS: "sorte", Unit.MOMENTS: "moment", Unit.NUMBERS: "valeur"}


class _Wording(NamedTuple):
    """One query, put in its three ways."""

    question: str
    yes: str
    no: str

    def negated(self, question: str) -> "_Wording":
        return _Wording(question, self.no, self.yes)


def write(move: Move) -> str:
    """A whole sentence, as a player would say it."""
    match move:
        case Question(query):
            question = _word(query).question
            return f"{question[0].upper()}{question[1:]} ?"
        case Claim():
            return _claim(move)
        case Draw(position):
            return f"Je prends {name_position(position)}." if position else "Je pioche."
        case Pass():
            return "Je passe."


def state(query: Query, answer: bool) -> str:
    """The fact that an answer establishes, as a lower-case clause with no final stop."""
    wording = _word(query)
    return wording.yes if answer else wording.no


def name_card(kind: Kind, moment: Moment, number: int) -> str:
    return f"{_counted(number, name_value(kind))} {_WHEN[moment]}"


def name_position(position: Position) -> str:
    return f"la carte {_OF[position]}"


def name_value(value: Position | Kind | Moment | int) -> str:
    return _ACCENTED.get(value, str(value))


def _claim(claim: Claim) -> str:
    noun = name_value(claim.kind) if claim.kind else "protagoniste"
    words = []
    if claim.number:
        words.append(_counted(claim.number, noun, stressed=True))
    elif claim.kind:
        words.append(f"des {noun}s")
    if claim.moment:
        words.append(_WHEN[claim.moment] if words else f"une carte {_FROM[claim.moment]}")
    if not words:
        if claim.position:
            return f"Je propose {name_position(claim.position)}."
        return "Je fais une proposition."
    place = f", {_AT[claim.position]}" if claim.position else ""
    return f"Je propose {' '.join(words)}{place}."


def _word(query: Query) -> _Wording:
    match query:
        case Count():
            return _count(query)
        case Same(attribute, (only,)):
            verb = "a" if attribute is Attribute.NUMBER else "est"
            return _say(name_position(only), verb, f"{_SHARED[attribute]} que celle {_OF[only]}")
        case Same(attribute, positions):
            verb = "ont" if attribute is Attribute.NUMBER else "sont"
            every = "" if len(positions) == 2 else "toutes "
            return _say(_cards(positions), verb, _SHARED[attribute], f"pas {every}")
        case Pair(attribute):
            shared = f"{'avec ' if attribute is Attribute.NUMBER else ''}{_SHARED[attribute]}"
            return _there_is(f"au moins deux cartes {shared}", f"pas deux cartes {shared}")
        case More(a, b):
            return _say(name_position(a), "a", f"plus de protagonistes que celle {_OF[b]}")
        case Total(totals):
            wording = _total(totals)
            others = [total for total in TOTALS if total not in totals]
            if len(totals) > 1 and others:
                return wording._replace(no=_total(others).yes)
            return wording
        case Some(cards, links, counts):
            return _linked(cards, links, counts)
        case Amount(Measure(unit, cards), values):
            return _measured(unit, cards, values)
        case Compare(a, order, b):
            return _compared(a, order, b)
        case Trend(attribute, order):
            subject = "les moments" if attribute is Attribute.MOMENT else "les nombres"
            said = f"{_TRENDS[order]} de gauche à droite"
            return _Wording(
                f"{subject} sont-ils {said}",
                f"{subject} sont {said}",
                f"{subject} ne sont pas {said}",
            )
        case Twins(attributes):
            shared = " et ".join(_THE_SAME[attribute] for attribute in attributes)
            return _there_is(
                f"au moins deux cartes avec {shared}", f"pas deux cartes avec {shared}"
            )
        case Not(inner):
            yes, no = state(inner, False), state(inner, True)
            return _Wording(f"est-il vrai {_que(yes)}", yes, no)
        case Iff(parts):
            one, other = (state(part, True) for part in parts)
            yes = f"{one} si et seulement {_elide('si', other)}"
            no = f"soit {one}, soit {other}, mais pas les deux"
            return _Wording(f"est-il vrai {_que(yes)}", yes, no)
        case And() | Or():
            return _Wording(
                f"est-il vrai {_clauses(query, _que)}", _clauses(query), _clauses(negate(query))
            )


def _clauses(query: Query, lead: Callable[[str], str] = str) -> str:
    """A comma marks the looser of two joints."""
    if not isinstance(query, And | Or):
        return lead(state(query, True))
    nested = any(isinstance(part, And | Or) for part in query.parts)
    joint = f"{',' if nested else ''} {'et' if isinstance(query, And) else 'ou'} "
    return joint.join(_clauses(part, lead) for part in query.parts)


def _linked(cards: Cards, links: Sequence[Link], counts: Sequence[int]) -> _Wording:
    placed = len(cards.positions) == 1 and cards == Cards(cards.positions, extreme=cards.extreme)
    if placed and cards.extreme and not (links or counts):
        return _say(name_position(cards.positions[0]), "est", _EXTREMES[cards.extreme])
    tied = " et ".join(map(_link, links))
    if not counts:
        return _there_is(_join(_one(cards), tied), _join("aucune carte", _kind_of(cards), tied))
    return _there_is(_join(_so_many_cards(counts), _kind_of(cards), tied))


def _link(link: Link) -> str:
    if isinstance(link, Near):
        other = _join("aucune carte", _kind_of(link.other)) if link.absent else _other(link.other)
        return _elide(_SIDES[link.side], other)
    other = _join("toute autre carte", _kind_of(link.other)) if link.every else _other(link.other)
    if link.order in _GAPS:
        return _elide(_GAPS[link.order], other)
    if link.attribute is Attribute.NUMBER:
        return f"avec {_AS_MANY[link.order]} de protagonistes {_que(other)}"
    if link.order is Order.UNEQUAL:
        return _elide(f"avec {_UNLIKE[link.attribute]} de", other)
    if link.attribute is Attribute.MOMENT:
        return f"{_AS_LATE[link.order]} {_que(other)}"
    return f"avec la même sorte {_que(other)}"


def _measured(unit: Unit, cards: Cards, values: Sequence[int]) -> _Wording:
    if unit is Unit.PROTAGONISTS:
        amount = _amount(values, range(10), [str(value) for value in values])
        subject = f"le total des protagonistes {_among(cards)}"
        return _Wording(
            f"{subject} fait-il {amount}",
            f"{subject} fait {amount}",
            f"{subject} ne fait pas {amount}",
        )
    noun = _VARIETIES[unit] + "s" * (max(values) > 1)
    amount = _either(str(value) for value in values)
    return _there_is(
        _join(f"exactement {amount} {noun}", _among(cards) if cards != Cards() else "")
    )


def _compared(a: Measure, order: Order, b: Measure) -> _Wording:
    if a.unit is Unit.CARDS:
        first, second = (_kind_of(side.cards) or "quelconques" for side in (a, b))
        return _there_is(f"{_AS_MANY[order]} de cartes {first} que de cartes {second}")
    return _there_is(
        f"en tout {_AS_MANY[order]} de protagonistes {_among(a.cards)} que {_among(b.cards)}"
    )


def _among(cards: Cards) -> str:
    return f"sur les cartes {_kind_of(cards) or 'quelconques'}"


def _one(cards: Cards) -> str:
    count = Count(cards.positions, cards.kinds, cards.moments, cards.numbers)
    extreme = _EXTREMES[cards.extreme] if cards.extreme else ""
    return _join(_described(count, _indefinite(count)), _where(count), extreme)


def _other(cards: Cards) -> str:
    if len(cards.positions) == 1 and cards == Cards(cards.positions):
        return name_position(cards.positions[0])
    return _one(cards) if cards != Cards() else "une autre carte"


def _kind_of(cards: Cards) -> str:
    """What follows « cartes » to describe them."""
    count = Count(cards.positions, cards.kinds, cards.moments, cards.numbers)
    extreme = _EXTREMES[cards.extreme] if cards.extreme else ""
    return _join(_described(count, _either(map(name_value, cards.kinds))), _where(count), extreme)


def _que(clause: str) -> str:
    return _elide("que", clause)


def _elide(word: str, rest: str) -> str:
    elides = rest.startswith("il") if word == "si" else word.endswith("e") and rest[0] in "aiu"
    return f"{word[:-1]}'{rest}" if elides else f"{word} {rest}"


def _total(totals: Sequence[int]) -> _Wording:
    amount = _amount(totals, TOTALS, [str(total) for total in totals] or ["0"])
    return _there_is(f"{amount} protagonistes en tout")


def _count(query: Count) -> _Wording:
    # A field that lists every value says nothing, and would sound like an open question.
    query = Count(
        query.positions if query.positions != POSITIONS else (),
        query.kinds if query.kinds != KINDS else (),
        query.moments if query.moments != MOMENTS else (),
        query.numbers if query.numbers != NUMBERS else (),
        query.counts,
    )
    span = len(query.positions) or 3
    counts = {count for count in query.counts or (1, 2, 3) if count <= span}
    others = set(range(span + 1)) - counts
    if query.describes:
        if others == {0}:
            return _all(query) if span == 1 else _some(query)
        if counts == {0}:
            wording = _all(query) if span == 1 else _some(query)
            return wording.negated(f"n'y a-t-il {_none(query)}")
        if counts == {span}:
            return _all(query)
    wording = _so_many(query, query.counts or (1, 2, 3))
    if others == {span} and query.describes:
        return _all(query).negated(wording.question)
    if counts and len(others) > 1 and len(counts) > 1:
        return wording._replace(no=_so_many(query, sorted(others)).yes)
    return wording


def _some(query: Count) -> _Wording:
    """At least one card fits."""
    cards = _join(_described(query, _indefinite(query)), _where(query))
    wording = _there_is(cards, _none(query))
    if sum(map(len, (query.positions, query.kinds, query.moments, query.numbers))) == 1:
        return wording._replace(yes=f"il y a au moins {cards}")
    return wording


def _none(query: Count) -> str:
    if len(query.kinds) == 1:
        kind = query.kinds[0]
        noun = f"{'aucune' if kind is Kind.DONZELLE else 'aucun'} {name_value(kind)}"
    else:
        noun = _join("aucune carte", _either(map(name_value, query.kinds)))
    return _join(_described(query, noun), _where(query))


def _all(query: Count) -> _Wording:
    """Every card pointed at fits."""
    alone = len(query.positions) == 1
    subject = name_position(query.positions[0]) if alone else _cards(query.positions)
    every = "" if alone else "toutes deux " if len(query.positions) == 2 else "toutes "
    if not query.kinds and not query.moments:
        wording = _say(
            subject,
            "a" if alone else "ont",
            ("" if alone else "chacune ") + _protagonists(query.numbers),
        )
        if alone and query.numbers == (1,):  # « n'a pas un seul » would be heard as none at all
            return wording._replace(no=f"{subject} a {_protagonists(NUMBERS[1:])}")
        return wording
    if alone:
        noun = _indefinite(query) if query.kinds or query.numbers else ""
    else:
        noun = _either(f"des {name_value(kind)}s" for kind in query.kinds)
    wording = _say(subject, "est" if alone else "sont", every + _described(query, noun))
    if alone and not query.numbers and bool(query.kinds) != bool(query.moments):
        names = [_a(kind) for kind in query.kinds] + [_FROM[moment] for moment in query.moments]
        if len(names) > 1:
            return wording._replace(no=f"{subject} n'est ni {' ni '.join(names)}")
    return wording


def _so_many(query: Count, counts: Sequence[int]) -> _Wording:
    cards = _so_many_cards(counts)
    anything = "quelconques" if cards.endswith("s") else "quelconque"
    description = _described(query, _either(map(name_value, query.kinds))) or anything
    return _there_is(_join(cards, description, _where(query)))


def _so_many_cards(counts: Sequence[int]) -> str:
    figures = ["une" if count == 1 else _FIGURES[count] for count in counts]
    amount = _amount(counts, range(4), figures)
    exactly = "" if amount.startswith("au ") else "exactement"
    return _join(exactly, amount, "carte" if amount.endswith(("zéro", "une")) else "cartes")


def _amount(values: Sequence[int], scale: Sequence[int], figures: Sequence[str]) -> str:
    """« au moins deux », « au plus 5 », or the plain list."""
    if 1 < len(values) < len(scale) and values[-1] - values[0] == len(values) - 1:
        if values[-1] == scale[-1]:
            return f"au moins {figures[0]}"
        if values[0] == scale[0]:
            return f"au plus {figures[-1]}"
    return _either(figures)


def _described(query: Count, noun: str) -> str:
    number = f"à {_protagonists(query.numbers)}" if query.numbers else ""
    if len(query.kinds) > 1 and (query.moments or number):
        noun += ","  # What follows holds for every kind listed, not just the last.
    return _join(noun, _either(_FROM[moment] for moment in query.moments), number)


def _indefinite(query: Count) -> str:
    return _either(map(_a, query.kinds)) or "une carte"


def _a(kind: Kind) -> str:
    return _counted(1, name_value(kind))


def _where(query: Count) -> str:
    return _either(_AT[position] for position in query.positions)


def _cards(positions: Sequence[Position]) -> str:
    if len(positions) == 2:
        return f"les cartes {_OF[positions[0]]} et {_OF[positions[1]]}"
    return "les trois cartes"


def _protagonists(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return _counted(numbers[0], "protagoniste", stressed=True)
    return f"{_either(_FIGURES[number] for number in numbers)} protagonistes"


def _counted(number: int, noun: str, *, stressed: bool = False) -> str:
    if number > 1:
        return f"{_FIGURES[number]} {noun}s"
    ending = "e" if noun == Kind.DONZELLE else ""
    return _join(f"un{ending}", f"seul{ending}" if stressed else "", noun)


def _there_is(something: str, nothing: str = "") -> _Wording:
    nothing = nothing or f"pas {something}"
    return _Wording(f"y a-t-il {something}", f"il y a {something}", f"il n'y a {nothing}")


def _say(subject: str, verb: str, rest: str, denial: str = "pas ") -> _Wording:
    inverted = {"a": "a-t-elle", "est": "est-elle"}.get(verb, f"{verb}-elles")
    ne = "ne " if verb == "sont" else "n'"
    return _Wording(
        f"{subject} {inverted} {rest}",
        f"{subject} {verb} {rest}",
        f"{subject} {ne}{verb} {denial}{rest}",
    )


def _either(choices: Iterable[str]) -> str:
    *first, last = list(choices) or [""]
    return f"{', '.join(first)} ou {last}" if first else last


def _join(*parts: str) -> str:
    return " ".join(filter(None, parts))
