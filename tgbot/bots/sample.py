"""A small stand-in for the possible deals, on which a search is cheap.

A set of deals is an integer of at most `SIZE` bits, so a chance is a bit count. Once few deals are
left, which is when a card is about to fall, all of them are here and the figures are exact.
"""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate, compress
from operator import itemgetter

from grammar.ast import POSITIONS, Attribute, Position, Query
from tgbot.bots.outlook import Outlook
from tgbot.rules.cards import FACES, Card
from tgbot.rules.hands import SORTED, VALUES, Hands, having, union, where
from tgbot.rules.knowledge import Out, weights

Deals = int

SIZE = 1000
_WIDTH = SORTED.bit_length()
_BITS = bytes.maketrans(b"01", b"\0\1")
_GOLDEN = (5**0.5 - 1) / 2


def _digits(hands: Hands) -> bytes:
    return f"{hands & SORTED:0{_WIDTH}b}".encode()


@lru_cache(maxsize=128)
def _answers(query: Query) -> bytes:
    return _digits(where(query))


@lru_cache(maxsize=64)
def _values(position: Position, attribute: Attribute, value: object) -> bytes:
    return _digits(having(position, attribute, value))


@lru_cache(maxsize=32)
def _weights(out: Out) -> bytes:
    """A byte a hand: how many deals lead to it."""
    spread = (n * int.from_bytes(_digits(alike).translate(_BITS)) for n, alike in weights(out))
    return sum(spread).to_bytes(_WIDTH)


def _pick(outlook: Outlook) -> list[int]:
    """The hand of each deal kept. Golden steps fall in with no period of the hands' layout."""
    possible = _digits(outlook.hands).translate(_BITS)
    hands = list(compress(range(_WIDTH), possible))
    ends = list(accumulate(compress(_weights(outlook.out), possible)))
    size = min(SIZE, outlook.total)
    stride = outlook.total / size
    return [hands[bisect(ends, (i + i * _GOLDEN % 1) * stride)] for i in range(size)]


class Sample:
    def __init__(self, outlook: Outlook) -> None:
        picked = _pick(outlook)
        self.size = len(picked)
        self.all: Deals = (1 << self.size) - 1
        self._gather = itemgetter(*picked, 0)  # the extra item makes it a tuple even for one deal
        self.faces = {position: self._faces(position) for position in POSITIONS}
        self._worths = {
            position: [
                (worth, union(deals for card, deals in faces.items() if card.worth == worth))
                for worth in {card.worth for card in faces}
            ]
            for position, faces in self.faces.items()
        }

    def _narrow(self, digits: bytes) -> Deals:
        return int(bytes(self._gather(digits)), 2) >> 1

    def _faces(self, position: Position) -> dict[Card, Deals]:
        has = {
            value: self._narrow(_values(position, attribute, value))
            for attribute, values in VALUES.items()
            for value in values
        }
        faces = {card: has[card.kind] & has[card.moment] & has[card.number] for card in FACES}
        return {card: deals for card, deals in faces.items() if deals}

    def where(self, query: Query) -> Deals:
        return self._narrow(_answers(query))

    def worth(self, deals: Deals, position: Position) -> int:
        """The card's worth, summed over these deals."""
        return sum(worth * (deals & alike).bit_count() for worth, alike in self._worths[position])

    def draw(self, deals: Deals, claimed: Position) -> int:
        """The same for the better of the two cards that a claim leaves face down."""
        return max(self.worth(deals, other) for other in POSITIONS if other is not claimed)

    def certain(self, deals: Deals, position: Position) -> bool:
        """Whether these deals, at least one, all put the same card there."""
        shared = next(filter(None, map(deals.__and__, self.faces[position].values())))
        return shared == deals
