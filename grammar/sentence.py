"""A parsed line: its phrases in order, and what they say of its mood."""

from collections.abc import Iterable
from typing import TypeVar

from grammar.ast import Obstacle
from grammar.tokens import Token, Values

Value = TypeVar("Value", bound=str | int)

AMOUNTS = frozenset({"NUMBER", "COUNTED", "CARDS", "TOPICS"})
"""A figure that is a card's number, one before a kind, a count of cards, a count of sorts."""

FACTS = frozenset({"POSITION", "KIND", "MOMENT", "NUMBER", "COUNTED"})
RELATIONS = frozenset({"SAME", "DIFFERENT", "PAIR", "TRIPLE", "TOPICS", "MORE", "LESS", "TOTAL"})


class Unreadable(Exception):
    """Every word is known, but together they make no move that we can be sure of."""

    def __init__(self, obstacle: Obstacle = Obstacle.STRUCTURE) -> None:
        self.obstacle = obstacle


class Sentence:
    def __init__(self, phrases: Iterable[Token]) -> None:
        self.phrases = list(phrases)
        self.roles = [phrase.role for phrase in self.phrases]
        self.present = frozenset(self.roles)

    def has(self, *roles: str) -> bool:
        return not self.present.isdisjoint(roles)

    def all(self, role: str) -> list[Token]:
        if role not in self.present:
            return []
        return [phrase for phrase in self.phrases if phrase.role == role]

    def marked(self, role: str, *marks: str) -> bool:
        return any(phrase.has(*marks) for phrase in self.all(role))

    def first(self, *roles: str) -> int:
        """Where the first phrase of these roles stands; past the end if there is none."""
        return next((i for i, role in enumerate(self.roles) if role in roles), len(self.roles))

    @property
    def asks(self) -> bool:
        """Whether something makes this a question."""
        return self.has("QUERY", "ASK", "TAG", "INVERTED") or (
            self.has("MAYBE") and self.has("NOT")
        )

    def values(self, role: str, scale: tuple[Value, ...]) -> tuple[Value, ...]:
        """What the line allows for one attribute, in the order of `scale`; empty if it is silent."""
        phrases = self.all(role)
        if not phrases:
            return ()
        wanted = {phrase.values for phrase in phrases if not phrase.has("excluded")}
        refused = [phrase.values for phrase in phrases if phrase.has("excluded")]
        if len(phrases) > 1 and role == "KIND" and any(phrase.has("IN") for phrase in phrases):
            raise Unreadable  # « le trésor était dans un coffre ? »
        if len(wanted) > 1:
            raise Unreadable(Obstacle.TWO_QUESTIONS)
        allowed: Values = wanted.pop() if wanted else frozenset(scale)
        values = tuple(value for value in scale if value in allowed.difference(*refused))
        if not values or any(phrase.has("unjoined") for phrase in phrases):
            raise Unreadable
        if refused and self.has("NOT", "NONE") and len(refused) < len(phrases):
            raise Unreadable  # « pas de dragon et pas de félon » excludes nothing.
        return values


def require(condition: object) -> None:
    if not condition:
        raise Unreadable
