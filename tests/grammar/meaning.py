"""What a reading or a label means, so that two wordings of one question compare as equal.

Questions are evaluated on the bit sets, which `tests/rules/test_queries.py` holds to an oracle.
"""

from collections import namedtuple
from functools import cache
from random import Random
from typing import Any

import msgspec

from grammar.ast import MOMENTS, Query
from tgbot.rules.cards import FACES
from tgbot.rules.hands import SORTED, faces_of_sorted_hands, where

MOVES = ("question", "claim", "draw", "pass", "answer")

_Card = namedtuple("_Card", "kind moment number")
_SAMPLE = 1500


def meaning(reading: dict[str, Any]) -> tuple[object, ...]:
    """A question means the way it splits the hands, whichever side is « oui »."""
    if reading["act"] == "question":
        yes = _hands_where(reading)
        return "question", hex(min(yes, SORTED ^ yes))
    keys = ("position", "kind", "moment", "number", "value")
    return reading["act"], *(reading.get(key) for key in keys)


def agrees(reading: dict[str, Any], label: dict[str, Any]) -> bool:
    """A label that `means` a Python expression over the hand `h` is tried on a sample of hands."""
    if "means" not in label:
        return meaning(reading) == meaning(label)
    if reading["act"] != "question":
        return False
    sampled, yes = _sampled_where("True"), _sampled_where(label["means"])
    return _hands_where(reading) & sampled in (yes, sampled ^ yes)


@cache
def _sampled_where(means: str) -> int:
    bits = bytearray(SORTED.bit_length() // 8 + 1)
    for bit in eval(f"lambda hands: [_bit for _bit, h in hands if ({means})]")(_sample()):
        bits[bit // 8] |= 1 << bit % 8
    return int.from_bytes(bits, "little")


def _hands_where(question: dict[str, Any]) -> int:
    return SORTED & where(msgspec.convert(question, Query))


@cache
def _sample() -> list[tuple[int, tuple[_Card, ...]]]:
    cards = [_Card(face.kind, MOMENTS.index(face.moment), face.number) for face in FACES]
    hands = Random(1).sample(list(enumerate(faces_of_sorted_hands())), _SAMPLE)
    return [(bit, tuple(cards[face] for face in hand)) for bit, hand in hands]
