"""« À gauche ou à droite ? » may ask which, rather than whether."""

from msgspec.structs import replace

from grammar.ast import Count, Or, Query
from tgbot.rules.hands import Hands
from tgbot.rules.radotage import foregone

_FIELDS = "positions", "kinds", "moments", "numbers"


def open_halves(hands: Hands, query: Query) -> tuple[Query, ...]:
    """The alternatives of a question that is obviously true, if it is not known which holds."""
    splits: list[tuple[Query, ...]] = [query.parts] if isinstance(query, Or) else []
    if isinstance(query, Count) and not query.counts:
        lists = {
            field: getattr(query, field) for field in _FIELDS if len(getattr(query, field)) > 1
        }
        splits = [
            tuple(replace(query, **{f: (one,)}) for one in values) for f, values in lists.items()
        ]
    undecided = (halves for halves in splits if not any(foregone(hands, half) for half in halves))
    return next(undecided, ())
