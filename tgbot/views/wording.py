"""Small pieces of text: numbers, lists, times and cards."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from math import ceil, inf

from babel.dates import format_date

from grammar.ast import POSITIONS, Kind, Moment, Position
from tgbot.locales.catalogue import figure, language, tr
from tgbot.rules.cards import Hand
from tgbot.rules.game import Game
from tgbot.rules.hours import HOUR, MINUTE, local
from tgbot.rules.modes import mode_of
from tgbot.views.phrases import card, name_value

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


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else figure(value)


def points(n: int) -> str:
    return tr("wording-points", n=n, figure=figure(n))


def hands(n: int) -> str:
    return tr("wording-hands", n=n, figure=figure(n))


def percent(chance: Fraction) -> int:
    """Only the impossible is 0, and only the certain 100."""
    return int(chance) * 100 if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("wording-and", first=", ".join(items[:-1]), last=items[-1])


def duration(seconds: int) -> str:
    if seconds % HOUR == 0:
        return tr("wording-duration", "hours", n=seconds // HOUR)
    if seconds % MINUTE == 0:
        return tr("wording-duration", "minutes", n=seconds // MINUTE)
    return tr("wording-duration", "seconds", n=seconds)


def day(which: date) -> str:
    return format_date(which, tr("wording-date"), locale=language())


def long_day(which: date) -> str:
    return format_date(which, "full", locale=language())


def time_of_day(hour: int, minute: int) -> str:
    return tr("wording-time", hour=hour, minute=minute)


def when(moment: float, now: float, zone: str) -> str:
    """Rounded up to the minute: whoever comes back then is never too early."""
    time = local(ceil(moment / MINUTE) * MINUTE, zone)
    days = (time.date() - local(now, zone).date()).days
    midnight = (days, time.hour, time.minute) == (1, 0, 0)
    case = "midnight" if midnight else {0: "today", 1: "tomorrow"}.get(days, "later")
    return tr("wording-when", case, time=time_of_day(time.hour, time.minute), date=day(time))


def round_name(game: Game, number: int) -> str:
    """Where a bell ends the game, nobody knows how many rounds it will have."""
    case = "of" if mode_of(game).ends_at(game) == inf else "open"
    return tr("wording-round", case, round=number, rounds=game.length)


def value(what: Position | Kind | Moment | int) -> str:
    return f"{ICONS.get(what, '👤')} {capital(name_value(what))}"


def three_cards(hand: Hand) -> str:
    return "\n".join(
        tr(
            "wording-placed",
            position=capital(name_value(position)),
            card=f"{ICONS[face.kind]} {card(face)}",
        )
        for position, face in zip(POSITIONS, hand, strict=True)
    )
