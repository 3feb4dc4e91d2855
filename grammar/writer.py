"""Meaning back into French. Whatever `write` says, the reader reads as the same meaning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS,
    Attribute,
    Claim,
    Count,
    Draw,
    Kind,
    Moment,
    More,
    Move,
    Pair,
    Pass,
    Position,
    Query,
    Question,
    Same,
    Total,
)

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
    figures = ["une" if count == 1 else _FIGURES[count] for count in counts]
    amount = _amount(counts, range(4), figures)
    exactly = "" if amount.startswith("au ") else "exactement"
    plural = "" if amount.endswith(("zéro", "une")) else "s"
    description = _described(query, _either(map(name_value, query.kinds))) or f"quelconque{plural}"
    return _there_is(_join(exactly, amount, f"carte{plural}", description, _where(query)))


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
