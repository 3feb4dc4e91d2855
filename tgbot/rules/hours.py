"""Quiet hours: long clocks stop from 22:00 to 08:00 in the chat's time zone."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

DAWN, DUSK = 8, 22
SHORT = 10 * MINUTE


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def at_hour(day: date, hour: int, zone: str, minute: int = 0) -> float:
    return datetime.combine(day, time(hour, minute), ZoneInfo(zone)).timestamp()


def next_hour(after: float, hour: int, zone: str, minute: int = 0) -> float:
    """The first time, strictly later, at which the local clock shows this hour."""
    day = local(after, zone).date()
    today = at_hour(day, hour, zone, minute)
    return today if today > after else at_hour(day + timedelta(1), hour, zone, minute)


def waking(start: float, zone: str, seconds: float = 0) -> float:
    """When so many waking seconds have passed. Never at night."""
    spans = _waking_spans(start, zone)
    begin, end = next(spans)
    while begin + seconds >= end:
        seconds -= end - begin
        begin, end = next(spans)
    return begin + seconds


def _waking_spans(start: float, zone: str) -> Iterator[tuple[float, float]]:
    while True:
        dusk = next_hour(start, DUSK, zone)
        yield max(start, at_hour(local(dusk, zone).date(), DAWN, zone)), dusk
        start = dusk
