"""The shapes of question that may be played without a tap (list: `marking/shapes.txt`).

Most wrong readings are of a sentence built as no labelled one is. A shape is a sentence's
terminals, less those that only refine a value.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from grammar.folders import HOME
from grammar.words.tokens import VALUES, R, Token

_PLAIN = VALUES | {R.CARD, R.PEOPLE, R.TOPIC, R.BOUND, R.SAME, R.NOT, R.NONE, R.IS, R.ALT}
_DETAILS = frozenset({R.IS, R.BOUND, R.PEOPLE})
_ALIKE = {R.MOMENT: R.KIND, R.LESS: R.MORE}


def shapes_of(terminals: Sequence[Token], thinned: bool) -> set[str]:
    """One for each whole sentence joined by "and" or "or", unless it is a plain question.

    `thinned`: words of the game were set aside as talk.
    """
    runs = groupby(terminals, lambda token: token.role in (R.AND, R.OR) and token.has("anew"))
    sentences = ([token.role for token in run] for joins, run in runs if not joins)
    return {
        " ".join([_ALIKE.get(role, role) for role in roles if role not in _DETAILS])
        + " ..." * thinned
        for roles in sentences
        if not _PLAIN.issuperset(roles)
    }


def are_safe(shapes: set[str]) -> bool:
    return not shapes or shapes <= _safe()


@cache
def _safe() -> frozenset[str]:
    return frozenset((HOME / "marking" / "shapes.txt").read_text("utf-8").splitlines())
