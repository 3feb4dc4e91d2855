"""What the lexicon hands to the grammar, and the grammar to the reader."""

from typing import NamedTuple

Values = frozenset[str | int]

ATTRIBUTES = frozenset({"KIND", "MOMENT", "AFTERNOON"})
PLACES = frozenset({"POSITION", "POSITIONS", "EDGE"})
FIGURES = frozenset({"NUM", "RANGE", "ALONE"})
VALUES = ATTRIBUTES | PLACES | FIGURES
VERBS = frozenset({"BE", "MAYBE", "DEED"})
STOPS = frozenset({"STOP", "QUERY", "BANG"})
BLOCKERS = frozenset({"UNKNOWN", "TALK", "IF", "VETO"})


class Token(NamedTuple):
    """A word or a phrase. Its `role` is a heading of the lexicon or a phrase of the grammar.

    `marks` are what is known of it besides: the little words that led to it (THE, THIS, SOME, AT,
    IN, THAN, COMMA, ONE), and lower-case notes such as `plural` or `repaired`.
    """

    role: str
    values: Values = frozenset()
    marks: frozenset[str] = frozenset()
    typed: str = ""

    def marked(self, *marks: str) -> "Token":
        return Token(self.role, self.values, self.marks.union(marks), self.typed)

    def cast(self, role: str) -> "Token":
        return Token(role, self.values, self.marks, self.typed)

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)


END = Token("")
"""What stands before the first token and after the last."""
