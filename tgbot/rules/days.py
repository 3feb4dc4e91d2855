"""The défi's calendar, and one player's run of it."""

from datetime import date, timedelta
from typing import NamedTuple

from tgbot.rules.hours import at_hour, local

# One zone for everybody, or a chat could read tomorrow's hands by changing its own.
ZONE = "Europe/Paris"
KEPT_DAYS = 7  # for a day's ranking


class Run(NamedTuple):
    """Part of the record format."""

    day: str
    score: int
    ranked: bool
    grid: str  # a square a move, and a space between rounds


def day_of(moment: float) -> date:
    return local(moment, ZONE).date()


def midnight(day: date, days_later: int) -> float:
    return at_hour(day + timedelta(days_later), 0, ZONE)


def sunday_of(day: date) -> date:
    """The last day of this day's week."""
    return day + timedelta(6 - day.weekday())
