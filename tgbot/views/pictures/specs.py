"""What a picture shows. These wait in outboxes, so they are part of the record format."""

from msgspec import Struct

from tgbot.rules.cards import Hand


class _Spec(Struct, frozen=True, kw_only=True, tag_field="picture", tag=str.lower):
    language: str = "fr"


class Cards(_Spec, frozen=True):
    """Three cards face up. Each may carry a short note, such as « piochée »."""

    title: str
    hand: Hand
    notes: tuple[str, str, str] = ("", "", "")


class PodiumPlace(Struct, frozen=True, array_like=True):
    place: int
    name: str
    score: int


class Podium(_Spec, frozen=True):
    """Best first. Equal scores share a place."""

    title: str
    steps: tuple[PodiumPlace, ...]


class Odds(Struct, frozen=True, array_like=True):
    """One position's chances, in the order of KINDS, MOMENTS and NUMBERS.

    They are percentages, and only the impossible is 0 and only the certain 100.
    """

    kinds: tuple[int, ...]
    moments: tuple[int, ...]
    numbers: tuple[int, ...]


class Notebook(_Spec, frozen=True):
    hands: int
    odds: tuple[Odds, ...]


Picture = Cards | Podium | Notebook
