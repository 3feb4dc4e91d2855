"""The deck, and how a hand is dealt from it."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from random import Random

from msgspec import Struct

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Claim, Kind, Moment, Position


class Card(Struct, frozen=True, array_like=True):
    kind: Kind
    moment: Moment
    number: int

    @property
    def worth(self) -> int:
        return -self.number if self.kind is Kind.DONZELLE else self.number

    def claimed_at(self, position: Position) -> Claim:
        return Claim(position, self.kind, self.moment, self.number, sure=True)


Hand = tuple[Card, Card, Card]

FACES = tuple(Card(*face) for face in product(KINDS, MOMENTS, NUMBERS))
DECK = Counter({face: 2 if (face.moment, face.number) == (Moment.NOON, 2) else 1 for face in FACES})


def deal(out: Iterable[Card], rng: Random) -> Hand:
    """Three cards from the deck less `out`. The sort is stable: ties stay in the order drawn."""
    drawn = rng.sample(list((DECK - Counter(out)).elements()), 3)
    left, centre, right = sorted(drawn, key=lambda card: MOMENTS.index(card.moment))
    return left, centre, right


def card_at(hand: Hand, position: Position) -> Card:
    return hand[POSITIONS.index(position)]
