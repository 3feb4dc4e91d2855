"""The words that set options, after a command or on a settings button."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from zoneinfo import available_timezones

from msgspec.structs import replace

from tgbot.locales.catalogue import languages, speaking
from tgbot.rules.game import Claiming, Level, Options
from tgbot.rules.hours import DAY, HOUR, MINUTE
from tgbot.rules.modes.solo import EASY_PURSE, HARD_PURSE
from tgbot.views.settings import cities, option_words

SHORTEST_CLOCK, LONGEST_CLOCK = 30, DAY
_UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR}
_DURATION = re.compile(r"([0-9]{1,5})([a-z]*)")
# What each option of the catalogue's `options-word` sets.
_SETS: dict[str, dict[str, object]] = {
    "lenient": {"lenient": True},
    "harsh": {"lenient": False},
    "free": {"free": True},
    "strict": {"free": False},
    "notebook": {"notebook": True},
    "no_notebook": {"notebook": False},
    "human": {"human": True},
    "herald": {"human": False},
    "no_clock": {"clock": None},
    **{rule.value: {"claiming": rule} for rule in Claiming},
    "easy": {"purse": EASY_PURSE},
    "hard": {"purse": HARD_PURSE},
    "filler": {},
}
_DAILY = {"daily": True, "once": False}


@dataclass
class Choices:
    options: Options
    rivals: list[Level] = field(default_factory=list)
    daily: bool | None = None


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def read_choices(text: str, options: Options) -> Choices | str:
    """These options as the words change them, or the first word that means nothing."""
    choices = Choices(options)
    for word in _split(text):
        if option := _named(word, _SETS):
            choices.options = replace(choices.options, **_SETS[option])
        elif level := read_level(word):
            choices.rivals.append(level)
        elif option := _named(word, _DAILY):
            choices.daily = _DAILY[option]
        elif seconds := _clock(word):
            choices.options = replace(choices.options, clock=seconds)
        elif zone := _zone(word):
            choices.options = replace(choices.options, zone=zone)
        else:
            return word
    return choices


def read_level(word: str) -> Level | None:
    level = _named(fold(word), Level)
    return Level(level) if level else None


def _split(text: str) -> list[str]:
    """« 30 s » and « chacun son tour » are one word each."""
    words: list[str] = []
    for word in fold(text).replace(",", " ").split():
        words.append(word)
        if len(words) > 1 and words[-2].isdigit() and _unit(word):
            words[-2:] = [words[-2] + word]
        for size in (2, 3):
            if len(words) >= size and _named("".join(words[-size:]), _SETS):
                words[-size:] = ["".join(words[-size:])]
    return words


def _named(word: str, options: Iterable[str]) -> str | None:
    """The one of these options that the word names, with or without its hyphens."""
    bare = word.replace("-", "")
    named = (
        one for one in options for known in option_words(one) if known.replace("-", "") == bare
    )
    return next(named, None)


def _unit(word: str) -> int:
    unit = _named(word, _UNITS) or _named(word.removesuffix("s"), _UNITS)
    return _UNITS[unit] if unit else 0


def _clock(word: str) -> int | None:
    match = _DURATION.fullmatch(word)
    seconds = int(match[1]) * (_unit(match[2]) if match[2] else 1) if match else 0
    return seconds if SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK else None


def _zone(word: str) -> str | None:
    for code in languages():
        with speaking(code):
            if zone := {fold(city): zone for city, zone in cities().items()}.get(word):
                return zone
    return _zones().get(word)


@cache
def _zones() -> dict[str, str]:
    return {fold(zone): zone for zone in available_timezones() if "/" in zone or zone == "UTC"}
