"""What a reading means, so that two wordings of one question compare as equal."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from random import Random
from typing import Any

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Attribute,
    Claim,
    Count,
    Draw,
    More,
    Move,
    Pair,
    Pass,
    Question,
    Same,
    Total,
)

SCALES = {"kind": KINDS, "moment": MOMENTS, "number": NUMBERS}
MOVES = ("question", "claim", "draw", "pass", "answer")
_COUNT_FIELDS = (POSITIONS, KINDS, MOMENTS, NUMBERS, range(4))


def meaning(reading: dict[str, Any]) -> tuple[object, ...]:
    """A question means the way it splits the hands, whichever side is « oui »."""
    if reading["act"] == "question":
        yes = hands_where(reading)
        return "question", hex(min(yes, _every_hand() ^ yes))
    return reading["act"], *(reading.get(key) for key in ("position", *SCALES, "value"))


def hands_where(question: dict[str, Any]) -> int:
    """One bit for each hand of which the answer is yes."""
    slots = [POSITIONS.index(position) for position in question.get("positions") or POSITIONS]
    match question["form"]:
        case "count":
            exactly = [_every_hand(), 0, 0, 0]
            for slot in slots:
                fits = _every_hand()
                for name, scale in SCALES.items():
                    fits &= sum(_with(slot, name, v) for v in question.get(f"{name}s") or scale)
                exactly = [
                    exactly[n] & ~fits | (exactly[n - 1] & fits if n else 0) for n in range(4)
                ]
            return sum(exactly[n] for n in question.get("counts") or (1, 2, 3))
        case "same":
            return _alike(question["attribute"], slots)
        case "pair":
            a, b, c = (_alike(question["attribute"], two) for two in combinations(range(3), 2))
            return a | b | c
        case "more":
            a, b = (POSITIONS.index(question[side]) for side in "ab")
            return sum(hands for numbers, hands in _by_numbers() if numbers[a] > numbers[b])
    return sum(hands for numbers, hands in _by_numbers() if sum(numbers) in question["totals"])


def every_count() -> Iterator[Count]:
    return (Count(*fields) for fields in product(*map(_subsets, _COUNT_FIELDS)))


def random_count(rng: Random) -> Count:
    """Short lists are the likeliest, as they are in play."""
    return Count(*(tuple(v for v in field if rng.random() < 0.3) for field in _COUNT_FIELDS))


def every_move_but_counts() -> Iterator[Move]:
    for attribute in Attribute:
        yield Question(Pair(attribute))
        yield from (Question(Same(attribute, ps)) for ps in _subsets(POSITIONS) if len(ps) != 1)
    yield from (Question(More(a, b)) for a, b in product(POSITIONS, repeat=2) if a != b)
    yield from (Question(Total(totals)) for totals in _subsets(range(3, 10)) if totals)
    for values in product(*((None, *scale) for scale in (POSITIONS, KINDS, MOMENTS, NUMBERS))):
        yield Claim(*values)
    yield from (Draw(position) for position in (None, *POSITIONS))
    yield Pass()


def _subsets(scale: Any) -> list[tuple[Any, ...]]:
    return [subset for size in range(len(scale) + 1) for subset in combinations(scale, size)]


@cache
def _hands() -> list[tuple[tuple[Any, ...], ...]]:
    faces = list(product(*SCALES.values()))
    rank = MOMENTS.index
    return [h for h in product(faces, repeat=3) if rank(h[0][1]) <= rank(h[1][1]) <= rank(h[2][1])]


def _every_hand() -> int:
    return (1 << len(_hands())) - 1


@cache
def _with(slot: int, name: str, value: object) -> int:
    field = list(SCALES).index(name)
    return int(bytes(48 + (hand[slot][field] == value) for hand in _hands()), 2)


def _alike(name: str, slots: Any) -> int:
    alike = 0
    for value in SCALES[name]:
        hands = _every_hand()
        for slot in slots:
            hands &= _with(slot, name, value)
        alike |= hands
    return alike


@cache
def _by_numbers() -> list[tuple[tuple[int, ...], int]]:
    return [
        ((a, b, c), _with(0, "number", a) & _with(1, "number", b) & _with(2, "number", c))
        for a, b, c in product(NUMBERS, repeat=3)
    ]
