"""A question's meaning as `cacochymes parse --truth` prints it."""

from functools import cache
from operator import itemgetter

from grammar.ast import Query
from tgbot.rules.hands import SORTED, faces_of_sorted_hands, where


def truth(query: Query) -> str:
    """One bit for each sorted hand, in hexadecimal.

    The hands go by kind, moment and number, the left card first; the first is the highest bit.
    """
    bits = f"{where(query) & SORTED:0{SORTED.bit_length()}b}"[::-1]
    return f"{int(''.join(_reorder()(bits)), 2):x}"


@cache
def _reorder() -> "itemgetter[tuple[int, ...]]":
    hands = faces_of_sorted_hands()
    return itemgetter(*sorted(range(len(hands)), key=hands.__getitem__))
