"""What a line can mean, in any language.

Queries and claims are stored in records, so their fields and tags are part of the record format.
"""

from enum import StrEnum

from msgspec import Struct


class Position(StrEnum):
    LEFT = "gauche"
    CENTRE = "centre"
    RIGHT = "droite"


class Kind(StrEnum):
    FELON = "felon"
    TREASURE = "tresor"
    DRAGON = "dragon"
    DONZELLE = "donzelle"
    TOURNAMENT = "tournoi"


class Moment(StrEnum):
    MORNING = "matin"
    NOON = "midi"
    EVENING = "soir"


class Attribute(StrEnum):
    KIND = "kind"
    MOMENT = "moment"
    NUMBER = "number"


POSITIONS = tuple(Position)
KINDS = tuple(Kind)
MOMENTS = tuple(Moment)
NUMBERS = (1, 2, 3)
TOTALS = tuple(range(3, 10))


class _Form(Struct, frozen=True, omit_defaults=True, tag_field="form", tag=str.lower):
    """Tuples hold no repeats and follow the order of the tables above."""


class Count(_Form, frozen=True):
    """The number of cards that fit the first four fields is in `counts`.

    An empty field fits any card, and an empty `counts` means at least one.
    """

    positions: tuple[Position, ...] = ()
    kinds: tuple[Kind, ...] = ()
    moments: tuple[Moment, ...] = ()
    numbers: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()

    @property
    def describes(self) -> bool:
        """Whether it says anything of a card."""
        return bool(self.kinds or self.moments or self.numbers)


class Same(_Form, frozen=True):
    """These cards (all three if none is named) share the attribute."""

    attribute: Attribute
    positions: tuple[Position, ...] = ()


class Pair(_Form, frozen=True):
    """At least two cards share the attribute."""

    attribute: Attribute


class More(_Form, frozen=True):
    """Card `a` has strictly more protagonists than card `b`."""

    a: Position
    b: Position


class Total(_Form, frozen=True):
    """The hand's protagonists add up to one of these."""

    totals: tuple[int, ...]


# « au moins cinq en tout ? » up to eight: the totals worth offering or asking.
TOTALS_FROM = tuple(Total(TOTALS[TOTALS.index(least) :]) for least in (5, 6, 7, 8))


class Extreme(StrEnum):
    """No other card goes further that way: ties are included."""

    MOST = "most"
    FEWEST = "fewest"
    EARLIEST = "earliest"
    LATEST = "latest"


class Order(StrEnum):
    """How one value stands to another. An earlier moment is less; kinds are only equal or not."""

    LESS = "less"
    AT_MOST = "at_most"
    EQUAL = "equal"
    UNEQUAL = "unequal"
    AT_LEAST = "at_least"
    MORE = "more"
    # Only between numbers.
    ONE_MORE = "one_more"
    TWO_MORE = "two_more"
    ONE_LESS = "one_less"
    TWO_LESS = "two_less"
    ONE_APART = "one_apart"
    TWO_APART = "two_apart"
    DOUBLE = "double"
    HALF = "half"
    SAME_PARITY = "same_parity"


class Side(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    JUST_BEFORE = "just_before"
    JUST_AFTER = "just_after"
    BESIDE = "beside"


class Unit(StrEnum):
    """What is counted on some cards. The last three count distinct values."""

    CARDS = "cards"
    PROTAGONISTS = "protagonists"
    PRODUCT = "product"
    KINDS = "kinds"
    MOMENTS = "moments"
    NUMBERS = "numbers"


class Cards(Struct, frozen=True, omit_defaults=True):
    """A description, which each card fits or not. An empty field fits any card."""

    positions: tuple[Position, ...] = ()
    kinds: tuple[Kind, ...] = ()
    moments: tuple[Moment, ...] = ()
    numbers: tuple[int, ...] = ()
    extreme: Extreme | None = None


class _Link(Struct, frozen=True, omit_defaults=True, tag_field="link", tag=str.lower):
    """What ties a card to the two others. A card is never compared with itself.

    `also` compares it further with the same other card, unless that is `absent` or `every` one.
    """


class Near(_Link, frozen=True):
    """The card lies on this side of one that fits `other`; of none, if `absent`."""

    side: Side
    other: Cards
    absent: bool = False
    also: tuple[tuple[Attribute, Order], ...] = ()


class Versus(_Link, frozen=True):
    """The card's attribute stands in this order to that of some (or `every`) other that fits."""

    attribute: Attribute
    order: Order
    other: Cards
    every: bool = False
    also: tuple[tuple[Attribute, Order], ...] = ()


Link = Near | Versus


class Some(_Form, frozen=True):
    """As `Count`, of the cards that fit a description and have all these links."""

    cards: Cards
    links: tuple[Link, ...] = ()
    counts: tuple[int, ...] = ()


class Measure(Struct, frozen=True, omit_defaults=True):
    """A figure taken over all the cards that fit, so many `times`. If none fits, a sum is 0.

    `ranks` picks among the hand's three numbers instead, 0 being the lowest and 2 the highest.
    """

    unit: Unit
    cards: Cards = Cards()
    ranks: tuple[int, ...] = ()
    times: int = 1


class Amount(_Form, frozen=True):
    measure: Measure
    values: tuple[int, ...]


class Compare(_Form, frozen=True):
    a: Measure
    order: Order
    b: Measure


class Trend(_Form, frozen=True):
    """Each card stands in this order to the one on its right."""

    attribute: Attribute
    order: Order


class Twins(_Form, frozen=True):
    """At least two cards share all of these attributes, which are two or three."""

    attributes: tuple[Attribute, ...]


class Not(_Form, frozen=True):
    query: "Query"


class And(_Form, frozen=True):
    parts: "tuple[Query, ...]"


class Or(_Form, frozen=True):
    parts: "tuple[Query, ...]"


class Iff(_Form, frozen=True):
    """Both are true, or neither."""

    parts: "tuple[Query, Query]"


Query = (
    Count
    | Same
    | Pair
    | More
    | Total
    | Some
    | Amount
    | Compare
    | Trend
    | Twins
    | Not
    | And
    | Or
    | Iff
)


class _Act(Struct, frozen=True, omit_defaults=True, tag_field="act", tag=str.lower):
    pass


class Question(_Act, frozen=True):
    query: Query


class Claim(_Act, frozen=True):
    """`sure` means it needs no confirmation: a marker, all four values, no repaired word,
    and a number that does not come from the article « un » alone."""

    position: Position | None = None
    kind: Kind | None = None
    moment: Moment | None = None
    number: int | None = None
    sure: bool = False

    @property
    def whole(self) -> bool:
        return None not in (self.position, self.kind, self.moment, self.number)


class Draw(_Act, frozen=True):
    position: Position | None = None


class Pass(_Act, frozen=True):
    pass


class Answer(_Act, frozen=True):
    value: bool


class Ambiguous(_Act, frozen=True):
    readings: tuple[Question | Claim | Draw | Pass, ...]


class Open(_Act, frozen=True):
    """About the hand, but not yes-or-no. `offers` are yes-or-no questions to pick from."""

    offers: tuple[Question, ...] = ()


class Obstacle(StrEnum):
    WORD = "word"
    TWO_QUESTIONS = "two_questions"
    TOO_LONG = "too_long"
    STRUCTURE = "structure"
    TOO_COMPLEX = "too_complex"
    UNSURE = "unsure"
    """It was read, as its one offer, but its shape is not known to be safe."""


class Unclear(_Act, frozen=True):
    """About the hand, but unread. `word` is what is in the way, as it was typed."""

    obstacle: Obstacle
    word: str | None = None
    offers: tuple[Question | Claim | Draw | Pass, ...] = ()


class Chatter(_Act, frozen=True):
    pass


Move = Question | Claim | Draw | Pass
Reading = Move | Answer | Ambiguous | Open | Unclear | Chatter
