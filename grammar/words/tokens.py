"""What the lexicon hands to the grammar. Roles are the same in every language."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from grammar.ast import Obstacle

Values = frozenset[str | int]


class R(StrEnum):
    """A token's role: a heading of the word files, or a terminal of the grammar, or both."""

    # What is printed on a card, and where it lies. POSITIONS means each of them, EDGE any one.
    KIND, MOMENT, AFTERNOON = "KIND", "MOMENT", "AFTERNOON"
    POSITION, POSITIONS, EDGE = "POSITION", "POSITIONS", "EDGE"
    NUM, RANGE, ALONE = "NUM", "RANGE", "ALONE"
    # Nouns. TOPIC names an attribute, and CARDINAL is "the number of cards".
    CARD, SOMETHING, HAND, OTHERS = "CARD", "SOMETHING", "HAND", "OTHERS"
    PEOPLE, TOPIC, CARDINAL, TOTAL = "PEOPLE", "TOPIC", "CARDINAL", "TOTAL"
    # Quantities. A TAIL is a bound that follows its figure.
    BOUND, TAIL, BETWEEN, ONLY = "BOUND", "TAIL", "BETWEEN", "ONLY"
    ALL, NONE, ANY, OTHER = "ALL", "NONE", "ANY", "OTHER"
    # Relations between cards.
    MORE, LESS, SAME, DIFFERENT, THAN = "MORE", "LESS", "SAME", "DIFFERENT", "THAN"
    PAIR, TRIPLE, ADJACENT, SIDE = "PAIR", "TRIPLE", "ADJACENT", "SIDE"
    EXTREME, TREND, IN_ORDER = "EXTREME", "TREND", "IN_ORDER"
    # Logic. QUE and EITHER are for a language's markers to settle.
    NOT, NOR, WITHOUT, EXCEPT = "NOT", "NOR", "WITHOUT", "EXCEPT"
    AND, OR, EITHER, NOT_BOTH, QUE = "AND", "OR", "EITHER", "NOT_BOTH", "QUE"
    IF, IFF, ONLY_IF, UNLESS = "IF", "IFF", "ONLY_IF", "UNLESS"
    # Only ever made by markers: see the grammar.
    IS, ALT, WITH, TIGHT_OR, THEN, NEXT = "IS", "ALT", "WITH", "TIGHT_OR", "THEN", "NEXT"
    UPTO, ALSO, WHICH, RANK = "UPTO", "ALSO", "WHICH", "RANK"
    # What the player is doing.
    ASK, WH, CLAIM, OPINION, DRAW, PASS = "ASK", "WH", "CLAIM", "OPINION", "DRAW", "PASS"
    YES, NO, FOLLOW, CORRECTION, GIVEN = "YES", "NO", "FOLLOW", "CORRECTION", "GIVEN"
    # The frame of a sentence. EN is "there is one of them".
    THERE, EN, IT, YOU, ME, WHO = "THERE", "EN", "IT", "YOU", "ME", "WHO"
    BE, MAYBE, DEED = "BE", "MAYBE", "DEED"
    A, THE, THIS, SOME, AT, OF, IN = "A", "THE", "THIS", "SOME", "AT", "OF", "IN"
    COMMA, STOP, QUERY, BANG = "COMMA", "STOP", "QUERY", "BANG"
    # Not of the game. A VETO makes the whole line no move; a FILLER leaves no token.
    UNKNOWN, TALK, BECAUSE, VETO, FILLER, END = "UNKNOWN", "TALK", "BECAUSE", "VETO", "FILLER", ""


ATTRIBUTES = frozenset({R.KIND, R.MOMENT, R.AFTERNOON})
PLACES = frozenset({R.POSITION, R.POSITIONS, R.EDGE})
FIGURES = frozenset({R.NUM, R.RANGE, R.ALONE})
VALUES = ATTRIBUTES | PLACES | FIGURES
GAME = ATTRIBUTES | PLACES | {R.TOTAL, R.EXTREME}
DEGREES = frozenset({R.MORE, R.LESS, R.SAME, R.DIFFERENT})
PATTERNS = frozenset({R.PAIR, R.TRIPLE, R.ADJACENT, R.TREND, R.TOTAL, R.EXTREME})
RELATIONS = DEGREES | PATTERNS | {R.SIDE}
VERBS = frozenset({R.BE, R.MAYBE, R.DEED})
ARTICLES = frozenset({R.A, R.THE, R.THIS, R.SOME})
PARTICLES = ARTICLES | {R.AT, R.OF, R.IN}
STOPS = frozenset({R.STOP, R.QUERY, R.BANG})
BREAKS = STOPS | {R.COMMA}
BLOCKERS = frozenset({R.UNKNOWN, R.TALK, R.BECAUSE, R.VETO})


class Token(Struct, frozen=True, cache_hash=True, gc=False):
    """A word or a set phrase.

    `marks` are the roles of the little words that led to it, and lower-case notes such as
    `plural` or `repaired`.
    """

    role: R
    values: Values = frozenset()
    marks: frozenset[str] = frozenset()
    typed: str = ""

    def marked(self, *marks: str) -> "Token":
        return Token(self.role, self.values, self.marks.union(marks), self.typed)

    def cast(self, role: R, *values: str | int) -> "Token":
        return Token(role, frozenset(values) or self.values, self.marks, self.typed)

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def family(self) -> R:
        """Values of one family can be listed together, and correct one another."""
        return _FAMILIES.get(self.role, self.role)


_FAMILIES = {
    **dict.fromkeys(PLACES, R.POSITION),
    **dict.fromkeys(FIGURES, R.NUM),
    R.AFTERNOON: R.MOMENT,
}

END = Token(R.END)
"""What stands before the first token and after the last."""


class Line:
    """Tokens in order, and the questions that are asked of them."""

    __slots__ = ("held", "passed", "present", "roles", "rules", "tokens")

    def __init__(self, tokens: Iterable[Token]) -> None:
        self.tokens = list(tokens)
        self.roles = [token.role for token in self.tokens]
        self.present = frozenset(self.roles)
        self.held = self.rules = 0  # these three are the sieve's to fill
        self.passed: list[int] = []

    def has(self, *roles: R) -> bool:
        return not self.present.isdisjoint(roles)

    @property
    def families(self) -> int:
        """How many sorts of thing it says. A relation is one, and so is a count of cards."""
        said = {_FAMILIES.get(role, role) for role in self.present & VALUES}
        return len(said) + (self.has(*RELATIONS) or self.present >= {R.NUM, R.CARD})

    def says(self, role: R, value: str) -> bool:
        return role in self.present and any(
            t.role is role and value in t.values for t in self.tokens
        )

    def first(self, *roles: R) -> int:
        """Where the first token of these roles stands; past the end if there is none."""
        return min(map(self.roles.index, self.present.intersection(roles)), default=len(self.roles))

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else END


class Unreadable(Exception):
    """The words make no move that we can be sure of."""

    def __init__(self, obstacle: Obstacle = Obstacle.STRUCTURE) -> None:
        self.obstacle = obstacle


def require(condition: object) -> None:
    if not condition:
        raise Unreadable
