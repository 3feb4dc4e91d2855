"""The défi's calendar."""

from datetime import date, timedelta

from tgbot.rules.hours import at_hour, local

# One zone for everybody, or a chat could read tomorrow's hands by changing its own.
ZONE = "Europe/Paris"
KEPT_DAYS = 7  # for a day's ranking


def day_of(moment: float) -> date:
    return local(moment, ZONE).date()


def midnight(day: date, days_later: int) -> float:
    return at_hour(day + timedelta(days_later), 0, ZONE)
