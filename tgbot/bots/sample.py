"""A small stand-in for the possible deals, on which a search is cheap.

A set of deals is an integer of at most `SIZE` bits, so a chance is a bit count. Once few deals are
left, which is when a card is about to fall, all of them are here and the figures are exact.
"""

import re
from bisect import bisect
from functools import cache, cached_property, lru_cache
from itertools import accumulate, chain, repeat

from grammar.ast import NUMBERS, POSITIONS, Kind, Position, Query
from tgbot.bots.outlook import Outlook
from tgbot.bots.questions import EVERY, PLAIN, about
from tgbot.rules.cards import FACES, Card
from tgbot.rules.hands import SORTED, VALUES, Hands, where
from tgbot.rules.knowledge import Out, weights

Deals = int

SIZE = 1000
_WIDTH = SORTED.bit_length()
_BITS = bytes.maketrans(b"01", b"\0\1")
_GOLDEN = (5**0.5 - 1) / 2
_STEPS = [i + i * _GOLDEN % 1 for i in range(SIZE)]
_COLUMNS = {query: column for column, query in enumerate(EVERY)}
_VALUES = [value for values in VALUES.values() for value in values]


def _digits(hands: Hands) -> bytes:
    return f"{hands & SORTED:0{_WIDTH}b}".encode()


@cache
def _answers() -> bytes:
    """A row for each hand: its answer to every question, as a binary digit."""
    table = bytearray(_WIDTH * len(EVERY))
    for query, column in _COLUMNS.items():
        table[column :: len(EVERY)] = _digits(where(query))
    return bytes(table)


@lru_cache(maxsize=32)
def _weights(out: Out) -> bytes:
    """A byte a hand: how many deals lead to it."""
    spread = (n * int.from_bytes(_digits(alike).translate(_BITS)) for n, alike in weights(out))
    return sum(spread).to_bytes(_WIDTH)


def _pick(outlook: Outlook) -> list[int]:
    """The hand of each deal kept. Golden steps fall in with no period of the hands' layout."""
    hands = [found.start() for found in re.finditer(b"1", _digits(outlook.hands))]
    deals = list(map(_weights(outlook.out).__getitem__, hands))
    if outlook.total <= SIZE:
        return list(chain.from_iterable(map(repeat, hands, deals)))
    ends, stride = list(accumulate(deals)), outlook.total / SIZE
    return [hands[bisect(ends, step * stride)] for step in _STEPS]


class Sample:
    def __init__(self, outlook: Outlook) -> None:
        picked = _pick(outlook)
        self.size = len(picked)
        self.all: Deals = (1 << self.size) - 1
        table, row = _answers(), len(EVERY)
        self._rows = b"".join([table[hand * row : hand * row + row] for hand in picked])
        self._worths = {position: self._by_worth(position) for position in POSITIONS}

    def _by_worth(self, position: Position) -> list[tuple[int, Deals]]:
        bad, *numbered = (self.where(about((position,), (v,))) for v in (Kind.DONZELLE, *NUMBERS))
        sides = (1, self.all ^ bad), (-1, bad)
        return [
            (sign * number, deals)
            for number, alike in zip(NUMBERS, numbered, strict=True)
            for sign, side in sides
            if (deals := alike & side)
        ]

    @cached_property
    def faces(self) -> dict[Position, dict[Card, Deals]]:
        return {position: self._faces(position) for position in POSITIONS}

    def _faces(self, position: Position) -> dict[Card, Deals]:
        has = dict(zip(_VALUES, map(self.where, PLAIN[position]), strict=True))
        faces = {card: has[card.kind] & has[card.moment] & has[card.number] for card in FACES}
        return {card: deals for card, deals in faces.items() if deals}

    def where(self, query: Query) -> Deals:
        """The deals that answer yes, to one of the questions that bots ask."""
        return int(self._rows[_COLUMNS[query] :: len(EVERY)], 2)

    def worth(self, deals: Deals, position: Position) -> int:
        """The card's worth, summed over these deals."""
        return sum([worth * (deals & alike).bit_count() for worth, alike in self._worths[position]])

    def draw(self, deals: Deals, claimed: Position) -> int:
        """The same for the better of the two cards that a claim leaves face down."""
        return max(self.worth(deals, other) for other in POSITIONS if other is not claimed)

    def certain(self, deals: Deals, position: Position) -> bool:
        """Whether these deals, at least one, all put the same card there."""
        shared = next(filter(None, map(deals.__and__, self.faces[position].values())))
        return shared == deals
