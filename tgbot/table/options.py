"""The words that set options, after a command or on a settings button."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from zoneinfo import available_timezones

from msgspec.structs import replace

from tgbot.rules.game import Level, Options
from tgbot.rules.hours import DAY, HOUR, MINUTE
from tgbot.views.personas import LEVELS
from tgbot.views.settings import ZONES

SHORTEST_CLOCK, LONGEST_CLOCK = 30, DAY
_UNITS = {
    "s": 1,
    "sec": 1,
    "seconde": 1,
    "m": MINUTE,
    "mn": MINUTE,
    "min": MINUTE,
    "minute": MINUTE,
    "h": HOUR,
    "heure": HOUR,
}
_DURATION = re.compile(rf"([0-9]{{1,5}})({'|'.join(_UNITS)})?s?")
# « 30 s » and « sans sablier » are one word each.
_JOINTS = re.compile(rf"(?<=[0-9]) (?=(?:{'|'.join(_UNITS)})s?\b)|(?<=sans)[ -]")
_FILLERS = ("narrateur", "sablier", "horloge", "chrono", "fuseau", "contre", "et")
_WORDS: dict[str, dict[str, bool | None]] = {
    "clement": {"lenient": True},
    "severe": {"lenient": False},
    "libre": {"free": True},
    "strict": {"free": False},
    "carnet": {"notebook": True},
    "sanscarnet": {"notebook": False},
    **{word: {"human": True} for word in ("humain", "humains")},
    **{word: {"human": False} for word in ("heraut", "bot")},
    **{word: {"clock": None} for word in ("sanssablier", "sanshorloge", "sanschrono", "off")},
}
_DAILY = {"quotidienne": True, "ponctuelle": False}


@dataclass
class Wishes:
    options: Options
    rivals: list[Level] = field(default_factory=list)
    daily: bool | None = None


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


LEVEL_WORDS = {fold(word): level for level, word in LEVELS.items()}


def read_wishes(text: str, options: Options) -> Wishes | str:
    """These options as the words change them, or the first word that means nothing."""
    wishes = Wishes(options)
    for word in _JOINTS.sub("", " ".join(fold(text).replace(",", " ").split())).split():
        if word in _WORDS:
            wishes.options = replace(wishes.options, **_WORDS[word])
        elif word in LEVEL_WORDS:
            wishes.rivals.append(LEVEL_WORDS[word])
        elif word in _DAILY:
            wishes.daily = _DAILY[word]
        elif seconds := _clock(word):
            wishes.options = replace(wishes.options, clock=seconds)
        elif word in _FILLERS:
            continue
        elif word in _zones():
            wishes.options = replace(wishes.options, zone=_zones()[word])
        else:
            return word
    return wishes


def _clock(word: str) -> int | None:
    match = _DURATION.fullmatch(word)
    seconds = int(match[1]) * _UNITS[match[2] or "s"] if match else 0
    return seconds if SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK else None


@cache
def _zones() -> dict[str, str]:
    names = {zone: zone for zone in available_timezones() if "/" in zone or zone == "UTC"}
    return {fold(word): zone for word, zone in (names | ZONES).items()}
