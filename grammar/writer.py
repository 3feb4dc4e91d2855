"""Meaning back into words. Whatever `write` says, the reader reads as the same meaning.

This chooses what to say. Each language's `wording.toml` says it.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from grammar import ast
from grammar.ast import Cards, Kind, Moment, Move, Order, Position, Query, Unit
from grammar.scales import FIELDS, PRODUCTS
from grammar.simplify import is_a_place, is_like_for_like, negate
from grammar.wording import Mood, Wording, cases_of

Value = Position | Kind | Moment | int
Figures = tuple[int, ...]

_OPPOSITE = {Mood.AFFIRMED: Mood.DENIED, Mood.DENIED: Mood.AFFIRMED}
_wording = cache(Wording)


@lru_cache(maxsize=1024)
def write(move: Move, language: str = "fr") -> str:
    """A whole sentence, as a player would say it."""
    words = _wording(language)
    match move:
        case ast.Question(query):
            text = words.say("question", asked=_clause(words, query, Mood.ASKED))
        case ast.Claim(position, kind, moment, number):
            said = "number" if number else "kind" if kind else "moment" if moment else ""
            noun = words.say("noun", kind, value=kind)
            card = said and words.say("claimed", said, one=number == 1, noun=noun, **asdict(move))
            case = " ".join(["card"] * bool(card) + ["place"] * bool(position))
            text = words.say("claim", case, card=card, position=position)
        case ast.Draw(position):
            text = words.say("draw", position and "place", position=position)
        case ast.Pass():
            text = words.say("pass")
    text = words.polished(text)
    return text[0].upper() + text[1:]


@lru_cache(maxsize=1024)
def state(query: Query, answer: bool, language: str = "fr") -> str:
    """The fact that an answer establishes, as a lower-case clause with no final stop."""
    words = _wording(language)
    return words.polished(_clause(words, query, Mood.AFFIRMED if answer else Mood.DENIED))


@cache
def name_card(kind: Kind, moment: Moment, number: int, language: str = "fr") -> str:
    words = _wording(language)
    return words.polished(words.say("face", one=number == 1, kind=kind, moment=moment, n=number))


@cache
def name_position(position: Position, language: str = "fr") -> str:
    return _wording(language).format_field(position, "card")


@cache
def name_value(value: Value, language: str = "fr") -> str:
    return _wording(language).format_field(value, "name")


def _clause(words: Wording, query: Query, mood: Mood) -> str:
    def say(name: str, *cases: object, **parts: Any) -> str:
        return words.say(name, *cases, mood=mood, **asdict(query), **parts)

    match query:
        case ast.Count():
            return _count(words, query, mood)
        case ast.Some(cards, links, counts):
            tied = f" {say('and')} ".join(_link(words, link) for link in links)
            if counts:
                return _so_many(words, cards, counts, mood, tied)
            if is_a_place(replace(cards, extreme=None)) and len(links) + bool(cards.extreme) == 1:
                return say("placed", "extreme" if cards.extreme else "link", tied=tied)
            return say("linked", *cases_of(cards), tied=tied)
        case ast.Same(attribute, places):
            two = len(places) == 2
            name = "same_one" if len(places) == 1 else "same_two" if two else "same_all"
            return say(name, attribute, subject=Cards(places if two else ()))
        case ast.Total(totals):
            others = tuple(total for total in ast.TOTALS if total not in totals)
            if mood is Mood.DENIED and len(totals) > 1 and others:
                return _clause(words, ast.Total(others), Mood.AFFIRMED)
            return say("total", amount=_range(words, totals or (0,), ast.TOTALS))
        case ast.Amount(measure, values):
            scale = PRODUCTS if measure.unit is Unit.PRODUCT else range(10)
            amount, cards = _range(words, values, scale), measure.cards
            return say("amount", measure.unit, one=max(values) < 2, amount=amount, cards=cards)
        case ast.Compare(a, order):
            return say("compare", is_like_for_like(query) and a.unit, one=order is Order.UNEQUAL)
        case ast.Pair(attribute) | ast.Trend(attribute):
            return say(type(query).__name__.lower(), attribute)
        case ast.More() | ast.Twins():
            return say(type(query).__name__.lower())
        case ast.Iff((a, b)):
            one, other = (_clause(words, part, Mood.AFFIRMED) for part in (a, b))
            return say("iff", a=one, b=other)
        case ast.Not(inner) if mood is not Mood.ASKED:
            return _clause(words, inner, _OPPOSITE[mood])
    if mood is Mood.ASKED:
        return words.say("is_it_true", clauses=_joined(words, query, "asked"))
    return _joined(words, query if mood is Mood.AFFIRMED else negate(query), "stated")


def _joined(words: Wording, query: Query, case: str) -> str:
    """Of two joints, the looser takes a comma."""
    if not isinstance(query, ast.And | ast.Or):
        return words.say("part", case, clause=_clause(words, query, Mood.AFFIRMED))
    comma = "," * any(isinstance(part, ast.And | ast.Or) for part in query.parts)
    joint = words.say("and" if isinstance(query, ast.And) else "or")
    return f"{comma} {joint} ".join(_joined(words, part, case) for part in query.parts)


def _count(words: Wording, query: ast.Count, mood: Mood) -> str:
    # A list of every value says nothing, and would be heard as an open question.
    cards = Cards(**{f: said for f in FIELDS if (said := getattr(query, f)) != FIELDS[f]})
    span, asked = len(cards.positions) or 3, query.counts or (1, 2, 3)
    yes = tuple(count for count in range(span + 1) if count in asked)
    no = tuple(count for count in range(span + 1) if count not in asked)
    if cards != Cards(cards.positions):
        if yes == (0,) and mood is Mood.ASKED:
            return words.say("is_there_none", cards=cards)
        if yes == (span,) or (no == (span,) and mood is not Mood.ASKED):
            return _each(words, cards, mood if yes == (span,) else _OPPOSITE[mood])
        if (0,) in (yes, no):
            bare = sum(len(getattr(cards, field)) for field in FIELDS) == 1
            mood = mood if no == (0,) else _OPPOSITE[mood]
            return words.say("any", bare and "bare", mood=mood, cards=cards)
    if mood is Mood.DENIED and len(yes) > 1 and len(no) > 1:
        return _so_many(words, cards, no, Mood.AFFIRMED)
    return _so_many(words, cards, asked, mood)


def _each(words: Wording, cards: Cards, mood: Mood) -> str:
    """Every card that is pointed at fits."""
    subject, card = Cards(cards.positions), replace(cards, positions=())
    said = [field for field in FIELDS if getattr(card, field)]
    cases = [f"just {said[0]}"] * (len(said) == 1) + list(cases_of(card))
    if len(cards.positions) != 1:
        return words.say("all", *cases, mood=mood, subject=subject, card=card)
    if mood is Mood.DENIED and len(said) == 1:
        values = getattr(card, said[0])
        cases.insert(0, "not 1" if values == (1,) else f"neither {said[0]}" * (len(values) > 1))
    others = tuple(number for number in ast.NUMBERS if number not in card.numbers)
    return words.say("is", *cases, mood=mood, subject=subject, card=card, others=others)


def _so_many(words: Wording, cards: Cards, counts: Figures, mood: Mood, tied: str = "") -> str:
    amount = _range(words, counts, range(4), "cardinal")
    one = counts[-1] == 1 or counts == (1, 2, 3)
    parts = {"amount": amount, "cards": cards, "tied": tied}
    return words.say("so_many", tied and "linked", mood=mood, one=one, **parts)


def _link(words: Wording, link: ast.Link) -> str:
    if isinstance(link, ast.Near):
        first = words.say("near", link.absent and "absent", **asdict(link))
    else:
        other = words.format_field(link.other, "every" if link.every else "other")
        first = words.say(f"by_{link.attribute}", link.order, order=link.order, other=other)
    same = words.say("that_card")
    more = (words.say(f"by_{name}", order, order=order, other=same) for name, order in link.also)
    return f" {words.say('and')} ".join([first, *more])


def _range(words: Wording, values: Figures, scale: Sequence[int], name: str = "range") -> str:
    """ "At least two", "at most 5", or the plain list."""
    ends = {tuple(scale[-len(values) :]): "least", tuple(scale[: len(values)]): "most"}
    case = 1 < len(values) < len(scale) and ends.get(values)
    return words.say(name, case, values=values, least=values[0], most=values[-1])
