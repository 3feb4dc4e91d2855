"""What a knight can work out from the public facts: the chances of each card."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple, Self

from grammar.ast import POSITIONS, Attribute, Position, Query
from tgbot.rules.cards import FACES, Card
from tgbot.rules.game import Game
from tgbot.rules.hands import VALUES, Hands, having, showing, union, where
from tgbot.rules.knowledge import Out, certain_card, weights
from tgbot.rules.modes import cards_out, possible


class Guess(NamedTuple):
    position: Position
    card: Card


# What a knight may say on his turn. None is a pass.
Word = Query | Guess | None


@dataclass(frozen=True)
class Outlook:
    hands: Hands
    out: Out

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(possible(game), cards_out(game))

    @cached_property
    def groups(self) -> list[tuple[int, Hands]]:
        """The possible hands, by the number of deals that lead to each."""
        return [(n, part) for n, alike in weights(self.out) if (part := self.hands & alike)]

    @cached_property
    def total(self) -> int:
        return self.deals(self.hands)

    @cached_property
    def faces(self) -> dict[Position, dict[Card, int]]:
        """For each position, the deals that put each possible card there."""
        return {
            position: {
                card: self.deals(hands)
                for card in FACES
                if (hands := self.hands & showing(position, card))
            }
            for position in POSITIONS
        }

    def spread(self, position: Position, attribute: Attribute) -> dict[object, int]:
        """The deals that give each possible value there: far cheaper than adding up `faces`."""
        *values, last = VALUES[attribute]
        deals = {value: self.deals(having(position, attribute, value)) for value in values}
        deals[last] = self.total - sum(deals.values())
        return {value: n for value, n in deals.items() if n}

    def deals(self, hands: Hands) -> int:
        return sum([n * (part & hands).bit_count() for n, part in self.groups])

    def chance(self, hands: Hands) -> Fraction:
        return Fraction(self.deals(hands), self.total)

    def bias(self, query: Query) -> int:
        """Zero for a question that splits the deals evenly, and so teaches the most."""
        return abs(2 * self.deals(where(query)) - self.total)

    def worth(self, position: Position) -> float:
        """What the card there is worth, on average."""
        return sum(worth * self.deals(hands) for worth, hands in _worths(position)) / self.total

    def richest(self, positions: Iterable[Position]) -> Position:
        return max(positions, key=self.worth)

    def prize(self) -> Guess | None:
        """The best card that is certain, if any is worth having."""
        certain = [Guess(p, card) for p in POSITIONS if (card := certain_card(self.hands, p))]
        worthwhile = [guess for guess in certain if guess.card.worth > 0]
        return max(worthwhile, key=lambda guess: guess.card.worth, default=None)

    def likeliest(self) -> tuple[Guess, float]:
        """The likeliest card worth having, and its chance. A round with none is void."""
        guess = max(
            (Guess(position, card) for position in POSITIONS for card in self.faces[position]),
            key=lambda g: (g.card.worth > 0, self.faces[g.position][g.card], g.card.worth),
        )
        return guess, self.faces[guess.position][guess.card] / self.total


@cache
def _worths(position: Position) -> list[tuple[int, Hands]]:
    """The hands, by what the card there is worth."""
    return [
        (worth, union(showing(position, card) for card in FACES if card.worth == worth))
        for worth in {card.worth for card in FACES}
    ]
