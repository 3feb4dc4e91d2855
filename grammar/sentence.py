"""A parsed line: its phrases in order, and the questions that the reader asks of them."""

from collections.abc import Iterable
from typing import TypeVar

from grammar.ast import Obstacle
from grammar.tokens import Token

Value = TypeVar("Value", bound=str | int)

AMOUNTS = frozenset({"NUMBER", "COUNTED", "CARDS", "TOPICS"})
"""A figure that is a card's number, one before a kind, a count of cards, a count of sorts."""

FACTS = frozenset({"POSITION", "KIND", "MOMENT", "NUMBER", "COUNTED"})
RELATIONS = frozenset({"SAME", "DIFFERENT", "PAIR", "TRIPLE", "TOPICS", "MORE", "LESS", "TOTAL"})
ENDS = frozenset({"STOP", "BANG"})


class Unreadable(Exception):
    """Every word is known, but together they make no move that we can be sure of."""

    def __init__(self, obstacle: Obstacle = Obstacle.STRUCTURE) -> None:
        self.obstacle = obstacle


def require(condition: object) -> None:
    if not condition:
        raise Unreadable


class Sentence:
    def __init__(self, phrases: Iterable[Token]) -> None:
        self.phrases = list(phrases)
        self.roles = [phrase.role for phrase in self.phrases]
        self.present = frozenset(self.roles)

    def has(self, *roles: str) -> bool:
        return not self.present.isdisjoint(roles)

    def all(self, role: str) -> list[Token]:
        return [p for p in self.phrases if p.role == role] if role in self.present else []

    def marked(self, role: str, *marks: str) -> bool:
        return role in self.present and any(phrase.has(*marks) for phrase in self.all(role))

    def first(self, *roles: str) -> int:
        """Where the first phrase of these roles stands; past the end if there is none."""
        return min(map(self.roles.index, self.present.intersection(roles)), default=len(self.roles))

    def role_at(self, index: int) -> str:
        return self.roles[index] if 0 <= index < len(self.roles) else ""

    def until(self, index: int) -> "Sentence":
        return Sentence(self.phrases[:index])

    def since(self, index: int) -> "Sentence":
        return Sentence(self.phrases[index:])

    @property
    def asks(self) -> bool:
        """Whether something makes this a question."""
        return self.has("QUERY", "ASK", "TAG", "INVERTED") or self.present >= {"MAYBE", "NOT"}

    @property
    def lists(self) -> bool:
        """Whether it joins several values of one attribute."""
        return any(phrase.has("either", "both") for phrase in self.phrases)

    @property
    def names_a_card(self) -> bool:
        return self.has("CARD", "CARDS", "HAND") or self.marked("POSITION", "card")

    def values(self, role: str, scale: tuple[Value, ...]) -> tuple[Value, ...]:
        """What the line allows for one attribute, in the order of `scale`; nothing if silent."""
        phrases = self.all(role)
        if not phrases:
            return ()
        require(not self.marked(role, "unjoined"))
        if len(phrases) > 1:
            require(role != "KIND" or not self.marked(role, "IN"))  # « le trésor dans un coffre »
            # « pas de dragon et pas de félon » takes nothing out of the first list.
            require(not (self.marked(role, "excluded") and self.has("NOT", "NONE")))
        wanted = {phrase.values for phrase in phrases if not phrase.has("excluded")}
        if len(wanted) > 1:
            raise Unreadable(Obstacle.TWO_QUESTIONS)
        refused = (phrase.values for phrase in phrases if phrase.has("excluded"))
        allowed = (wanted.pop() if wanted else frozenset(scale)).difference(*refused)
        values = tuple(value for value in scale if value in allowed)
        require(values)
        return values

    def mentions(self, role: str, scale: tuple[Value, ...]) -> tuple[Value, ...]:
        """Every value named for one attribute, whatever is said of it."""
        return tuple(v for v in scale if any(v in phrase.values for phrase in self.all(role)))
