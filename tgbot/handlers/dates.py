"""Dates and hours, as people type them after a command."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import TypeVar

from babel.dates import get_day_names, get_month_names

from tgbot.handlers.options import fold
from tgbot.locales.catalogue import language, other_languages, speaking, tr

_WORD = re.compile(r"[0-9]{1,4}|[a-z]+")
_OFFSETS = {"two_days_ago": -2, "yesterday": -1, "today": 0, "tomorrow": 1}
_FIRST_YEAR = 2000

T = TypeVar("T")


def read_date(text: str, today: date) -> date | None:
    return _in_any_language(lambda: _read_date(text, today))


def read_time(text: str) -> tuple[int, int] | None:
    """An hour of the day and its minute."""
    return _in_any_language(lambda: _read_time(text))


def _in_any_language(read: Callable[[], T | None]) -> T | None:
    for code in (language(), *other_languages()):
        with speaking(code):
            if found := read():
                return found
    return None


def _read_date(text: str, today: date) -> date | None:
    """What lacks a year or a month is the nearest such day; a weekday is the last one."""
    words = _WORD.findall(fold(text))
    sign = 1 if _take(words, "next") else -1
    for name, offset in _OFFSETS.items():
        if _take(words, name):
            return today + timedelta(offset) if _only_fillers(words) else None
    unit = 7 if _take(words, "weeks") else int(_take(words, "days"))
    month = _take_name(words, dict(get_month_names("wide", locale=language())))
    weekday = _take_name(words, dict(get_day_names("wide", locale=language())))
    numbers = _take_numbers(words)
    if not _only_fillers(words, "ordinal"):
        return None
    if unit:
        return today + timedelta(sign * unit * (numbers or [1])[0]) if len(numbers) < 2 else None
    if not numbers and weekday is not None and month is None:
        return today + timedelta(sign * (sign * (weekday - today.weekday()) % 7 or 7))
    return min(_dates(numbers, month, today), key=lambda day: abs(day - today), default=None)


def _read_time(text: str) -> tuple[int, int] | None:
    words = _WORD.findall(fold(text))
    evening, morning, half = (_take(words, name) for name in ("evening", "morning", "half"))
    named = [hour for name, hour in (("noon", 12), ("midnight", 0)) if _take(words, name)]
    numbers = named + _take_numbers(words)
    if not (1 <= len(numbers) <= 2 and _only_fillers(words, "hour")):
        return None
    hour, minute = [*numbers, 30 * half][:2]
    if hour <= 12 and (evening or morning):
        hour = hour % 12 + 12 * evening
    return (hour % 24, minute) if hour <= 24 and minute < 60 else None


def _dates(numbers: list[int], month: int | None, today: date) -> list[date]:
    """Every day that these figures could mean."""
    if numbers and numbers[0] >= _FIRST_YEAR:
        readings = [numbers[::-1] if month is None else [*numbers[1:], month, numbers[0]]]
    elif month is not None:
        readings = [[*numbers[:1], month, *numbers[1:]]] if numbers else []
    elif len(numbers) == 1:
        readings = [[*numbers, (today.month - ago - 1) % 12 + 1] for ago in (0, 1)]
    else:
        readings = [numbers] + [[*numbers[1::-1], *numbers[2:]]] * int(tr("dates-month-first"))
    found = []
    for day, of, *year in (reading for reading in readings if 2 <= len(reading) <= 3):
        years = [given + _FIRST_YEAR * (given < 100) for given in year]
        for candidate in years or range(today.year - 1, today.year + 2):
            with suppress(ValueError):
                found += [date(candidate, of, day)] * (candidate >= _FIRST_YEAR)
    return found


def _known(name: str) -> list[list[str]]:
    return [_WORD.findall(phrase) for phrase in tr("dates-word", name).split()]


def _take(words: list[str], name: str) -> bool:
    """Remove one of the catalogue's phrases, if it is there."""
    for phrase in _known(name):
        for start in range(len(words)):
            if words[start : start + len(phrase)] == phrase:
                del words[start : start + len(phrase)]
                return True
    return False


def _take_name(words: list[str], names: dict[int, str]) -> int | None:
    """Remove a month or a weekday, whole or cut to three letters or more."""
    for word in words:
        fitting = [key for key, name in names.items() if fold(name).startswith(word)]
        if len(word) >= 3 and len(fitting) == 1:
            words.remove(word)
            return fitting[0]
    return None


def _take_numbers(words: list[str]) -> list[int]:
    spelt = {word: number for number, (word,) in enumerate(_known("numbers"), 1)}
    spelt |= {word: 1 for (word,) in _known("one")}
    numbers = [spelt.get(word) or int(word) for word in words if word.isdigit() or word in spelt]
    words[:] = [word for word in words if not (word.isdigit() or word in spelt)]
    return numbers


def _only_fillers(words: list[str], *more: str) -> bool:
    return set(words) <= {
        word for name in ("filler", *more) for phrase in _known(name) for word in phrase
    }
