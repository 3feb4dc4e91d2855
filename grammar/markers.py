"""From a clause to the grammar's terminals. A word with several senses gives several variants."""

from collections.abc import Iterator
from itertools import groupby

from grammar.ast import Obstacle
from grammar.rulebook import MOST_COST, Rulebook
from grammar.words.tokens import BREAKS, PARTICLES, VERBS, R, Token, Unreadable

_WITHIN_A_CLAUSE = ("relations", "words", "bounds", "cards")
_WITH_VARIANTS = ("lists", "joints", "figures", "scope")

_MOST_WORK = 500
"""Tokens put through a pass, over all variants. It bounds the time that any line can take."""

_CLAUSAL = VERBS | {R.THERE, R.EN, R.IT, R.YOU, R.WHO, R.ASK}
_SILENT = frozenset({R.ME, R.FOLLOW, R.OPINION, R.CLAIM, R.DRAW, R.HAND, R.GIVEN, R.EITHER, R.WH})


def variants(rules: Rulebook, tokens: list[Token]) -> Iterator[list[list[Token]]]:
    """The variants of each cost in turn, the likeliest first. Those of one cost are as honest."""
    settled: list[Token] = []
    leaning = rules.rewrite("clauses", _lean(rules.rewrite("order", tokens)))
    for joins, some in groupby(leaning, key=lambda token: "anew" in token.marks):
        clause = list(some)
        for name in () if joins else _WITHIN_A_CLAUSE:
            clause = rules.rewrite(name, clause)
        settled += clause
    waiting, work = [(0, 0, settled)], 0
    for cost in range(MOST_COST + 1):
        tied = []
        while ready := next((variant for variant in waiting if variant[0] == cost), None):
            waiting.remove(ready)
            _, done, line = ready
            work += len(line)
            if done == len(_WITH_VARIANTS):
                tied.append(line)
            else:
                waiting += [
                    (cost + more, done + 1, new)
                    for more, new in rules.variants(_WITH_VARIANTS[done], line)
                ]
            if work > _MOST_WORK:
                raise Unreadable(Obstacle.TOO_COMPLEX)
        yield tied


def _lean(tokens: list[Token]) -> list[Token]:
    """Articles, prepositions, pronouns and verbs become marks on the word that they lead to.

    That leaves a grammar needing one token of look-ahead, and free of what text messages omit.
    """
    leaning: list[Token] = []
    marks: set[str] = set()
    for token in tokens:
        role = token.role
        if role in PARTICLES:
            marks.add(role)
        elif role in _CLAUSAL:
            marks = marks - PARTICLES | {role, "verb", *map(str, token.values & {"sum", "equal"})}
        elif role in BREAKS:
            marks = marks | {R.COMMA} if role is R.COMMA and R.THERE in marks else {R.COMMA}
        elif role in _SILENT:
            marks = marks - PARTICLES | {role}
        else:
            noun = token.cast(R.CARD).marked(R.A) if role is R.SOMETHING else token
            leaning.append(noun.marked(*marks) if marks else noun)
            marks = set()
    return leaning
