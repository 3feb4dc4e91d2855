"""From a clause to the grammar's terminals. A word with several senses gives several variants."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, groupby

from grammar.ast import Obstacle
from grammar.rulebook import MOST_COST, Rulebook
from grammar.words.tokens import BREAKS, PARTICLES, VERBS, Line, R, Token, Unreadable

_WITHIN_A_CLAUSE = ("topics", "relations", "words", "bounds", "cards")
_WITH_VARIANTS = ("lists", "joints", "figures", "scope")
PASSES = ("clauses", *_WITHIN_A_CLAUSE, *_WITH_VARIANTS)

_MOST_WORK = 500
"""Tokens put through a pass, over all variants. It bounds the time that any line can take."""

_CLAUSAL = VERBS | {R.THERE, R.EN, R.IT, R.YOU, R.WHO, R.ASK}
_SILENT = frozenset({R.ME, R.FOLLOW, R.OPINION, R.CLAIM, R.DRAW, R.HAND, R.GIVEN, R.EITHER, R.WH})


def variants(rules: Rulebook, line: Line) -> Iterator[list[list[Token]]]:
    """The variants of each cost in turn, the likeliest first. Those of one cost are as honest."""
    line = rules.rewrite("clauses", Line(_lean(line.tokens)))
    waiting, work = defaultdict(list, {0: [(0, _settled(rules, line))]}), 0
    for cost in range(MOST_COST + 1):
        tied = []
        for done, line in waiting[cost]:  # it grows meanwhile
            if (work := work + len(line.tokens)) > _MOST_WORK:
                raise Unreadable(Obstacle.TOO_COMPLEX)
            if done == len(_WITH_VARIANTS):
                tied.append(line.tokens)
            else:
                for more, new in rules.variants(_WITH_VARIANTS[done], line):
                    waiting[cost + more].append((done + 1, new))
        yield tied


def _settled(rules: Rulebook, line: Line) -> Line:
    """Each clause apart, where a joint is marked as having a whole one on either side."""
    if [token for token in line.tokens if "anew" in token.marks]:
        runs = groupby(line.tokens, lambda token: "anew" in token.marks)
        parts = (run if joins else _settled(rules, Line(run)).tokens for joins, run in runs)
        return Line(chain.from_iterable(parts))
    for name in _WITHIN_A_CLAUSE:
        line = rules.rewrite(name, line)
    return line


def _lean(tokens: list[Token]) -> list[Token]:
    """Articles, prepositions, pronouns and verbs become marks on the word that they lead to.

    That leaves a grammar needing one token of look-ahead, and free of what text messages omit.
    """
    leaning: list[Token] = []
    marks: set[str] = set()
    for token in tokens:
        role = token.role
        if role in PARTICLES:
            marks |= {role, *token.marks & {"with"}}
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
