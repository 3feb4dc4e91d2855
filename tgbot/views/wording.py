"""Small pieces of French: numbers, lists, times and cards."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from grammar.ast import POSITIONS, Kind, Moment, Position
from grammar.writer import name_card, name_value
from tgbot.rules.cards import Card, Hand
from tgbot.rules.hours import HOUR, MINUTE, local

ICONS: dict[object, str] = {
    Position.LEFT: "⬅️",
    Position.CENTRE: "⏺",
    Position.RIGHT: "➡️",
    Kind.FELON: "🗡",
    Kind.TREASURE: "💰",
    Kind.DRAGON: "🐉",
    Kind.DONZELLE: "👸",
    Kind.TOURNAMENT: "🏇",
    Moment.MORNING: "🌅",
    Moment.NOON: "☀️",
    Moment.EVENING: "🌙",
}


def vary(turn: int, *variants: str) -> str:
    """Variants follow the turn, never chance, so what is said depends on public facts alone."""
    return variants[turn % len(variants)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def figure(value: int) -> str:
    return f"{value:,}".replace(",", "\u00a0").replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else figure(value)


def count(value: int, words: str) -> str:
    """« 1 main possible », « 30 825 mains possibles »."""
    return " ".join([figure(value), *(word + "s" * (abs(value) > 1) for word in words.split())])


def percent(chance: Fraction) -> int:
    """Only the impossible is 0, and only the certain 100."""
    return int(chance) * 100 if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def listed(items: Sequence[str]) -> str:
    return " et ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def duration(seconds: int) -> str:
    if seconds % HOUR == 0:
        return f"{seconds // HOUR} h"
    return f"{seconds // MINUTE} min" if seconds % MINUTE == 0 else f"{seconds} s"


def when(moment: float, now: float, zone: str) -> str:
    """« à 14 h 05 », « demain à 8 h ». Rounded up: whoever comes back then is never too early."""
    time = local(ceil(moment / MINUTE) * MINUTE, zone)
    days = (time.date() - local(now, zone).date()).days
    if (days, time.hour, time.minute) == (1, 0, 0):
        return "à minuit"
    day = {0: "", 1: "demain "}.get(days, f"le {time:%d/%m} ")
    return f"{day}à {time.hour} h" + (f" {time:%M}" if time.minute else "")


def value(what: Position | Kind | Moment | int) -> str:
    return f"{ICONS.get(what, '👤')} {capital(name_value(what))}"


def card(face: Card) -> str:
    return name_card(face.kind, face.moment, face.number)


def three_cards(hand: Hand) -> str:
    return "\n".join(
        f"{capital(name_value(position))} : {ICONS[face.kind]} {card(face)}"
        for position, face in zip(POSITIONS, hand, strict=True)
    )
