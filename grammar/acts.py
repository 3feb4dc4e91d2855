"""Finds which act a line performs (rules: `marking/acts.txt`), and parses it as that act."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import pairwise, product
from typing import Any, TypeVar

from msgspec.structs import replace

from grammar import ast
from grammar.ast import Answer, Chatter, Claim, Move, Obstacle, Query, Question, Reading
from grammar.clauses import Kept
from grammar.coordination import queries_of
from grammar.corrections import corrected
from grammar.followups import completions, leans_back
from grammar.language import Language
from grammar.markers import variants
from grammar.shapes import are_safe, shapes_of
from grammar.suggestions import MOST_OFFERS, narrow
from grammar.words.tokens import VERBS, Line, R, Token, Unreadable, require

Result = TypeVar("Result")

_INVERSIONS = frozenset(product(VERBS, (R.IT, R.YOU, R.ME)))
_BARE: dict[str, Reading] = {
    "pass": ast.Pass(),
    "claim": Claim(),
    "draw": ast.Draw(),
    "yes": Answer(True),
    "no": Answer(False),
    "chatter": Chatter(),
}


def interpret(language: Language, kept: Kept, after: Query | None) -> Reading:
    """Raises `Unreadable`."""
    rules = language.rules
    line = rules.rewrite("asides" if kept.flags else "alone", kept.line)
    flags = flags_of(line, after) | kept.flags
    act = rules.verdict("bare", line, flags)
    if act in _BARE:
        return _BARE[act]
    if act == "echo" and not line.has(R.CORRECTION) and not line.present >= {R.YES, R.NO}:
        fact = Line(token for token in line.tokens if token.role is not line.roles[0])
        likeliest = next(variants(language.markers, rules.rewrite("order", fact)))[0]
        return Answer(language.parser.parse([line.tokens[0], *likeliest], "answer"))
    if act != "open":
        if (meant := corrected(line)) is not line:
            line, flags = meant, flags_of(meant, after) | kept.flags
        act = rules.verdict("move", line, flags) or rules.verdict("topic", line, flags)
        act = rules.verdict("mood", line, flags) if act == "ours" else act
    require(act != "unclear")
    match act:
        case "question":
            return _question(language, line, after, "thinned" in flags)
        case "claim":
            return choose(claims(language, line, sure=line.has(R.CLAIM) and "trailed" not in flags))
        case "either":
            found: list[Move] = [*_questions(language, line, after)]
            with suppress(Unreadable):
                found += claims(language, line)
            return choose(found)
        case "draw":
            return choose(_parsed(language, rules.rewrite("draw", line), "draw", list))
    return narrow(line, after) if act == "open" else Chatter()


def flags_of(line: Line, after: Query | None) -> set[str]:
    inverts = not _INVERSIONS.isdisjoint(pairwise(line.roles))
    flags = {
        "inverts": inverts,
        "asks": (inverts and not (line.has(R.DEED) and line.has(R.STOP, R.BANG)))
        or line.has(R.QUERY, R.ASK)
        or line.present >= {R.MAYBE, R.NOT},
        "after": after is not None,
        "leans": after is not None and leans_back(line),
        "several": line.families > 1,
    }
    return {flag for flag, on in flags.items() if on}


def choose(moves: Iterable[Move]) -> Reading:
    distinct = tuple(dict.fromkeys(moves))
    return distinct[0] if len(distinct) == 1 else ast.Ambiguous(distinct[:MOST_OFFERS])


def claims(language: Language, line: Line, sure: bool = False) -> list[Claim]:
    sure = sure and not any(
        token.has("repaired") or token.role is R.AFTERNOON for token in line.tokens
    )
    line = language.rules.rewrite("claim", line)
    return list(_parsed(language, line, "claim", lambda c: [replace(c, sure=c.sure and sure)]))


def _parsed(
    language: Language, line: Line, start: str, meant: Callable[[Any], Iterable[Result]]
) -> dict[Result, list[Token]]:
    """What the likeliest variants that make sense mean, each with the terminals that gave it."""
    failure = Unreadable()
    for tied in variants(language.markers, language.rules.rewrite("order", line)):
        found: dict[Result, list[Token]] = {}
        for variant in tied:
            try:
                for result in meant(language.parser.parse(variant, start)):
                    found.setdefault(result, variant)
            except Unreadable as error:
                failure = error if error.obstacle is Obstacle.TOO_COMPLEX else failure
        if found:
            return found
    raise failure


def _questions(language: Language, line: Line, after: Query | None) -> dict[Question, list[Token]]:
    def meant(sentence: Any) -> list[Question]:
        wholes = completions(sentence, line, after)
        return [Question(query) for whole in wholes for query in queries_of(whole)]

    return _parsed(language, line, "question", meant)


def _question(language: Language, line: Line, after: Query | None, thinned: bool) -> Reading:
    match language.rules.verdict("question", line):
        case "two":
            raise Unreadable(Obstacle.TWO_QUESTIONS)
        case "open":
            return narrow(line, after)
    found = _questions(language, line, after)
    question, *others = found
    if others or are_safe(shapes_of(found[question], thinned)):
        return choose(found)
    return ast.Unclear(Obstacle.UNSURE, offers=(question,))
