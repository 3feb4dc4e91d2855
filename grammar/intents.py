"""Table talk: what a line that is no move asks of the herald. The patterns are each language's
`intents.txt`, whose head describes their form."""

import re
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from grammar.words.folding import fold

LONGEST = 200
_WORD = re.compile(r"[a-z0-9]+|\?")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


class Intent(StrEnum):
    TURN = auto()
    SCORE = auto()
    SAID = auto()
    REPEAT = auto()
    HELP = auto()
    RULES = auto()
    JOIN = auto()
    GREETING = auto()
    RETRACT = auto()
    BELIEVE = auto()
    HOLD = auto()
    AT_RANDOM = auto()
    BANTER = auto()
    FELON = auto()
    TREASURE = auto()
    DRAGON = auto()
    DONZELLE = auto()
    TOURNAMENT = auto()
    RADOTAGE = auto()
    NUMBER = auto()
    MOMENT = auto()
    DECK = auto()
    CLAIM = auto()
    DRAW = auto()
    PASS = auto()
    PURSE = auto()
    BREATH = auto()


TERMS = tuple(Intent)[tuple(Intent).index(Intent.FELON) :]
"""Those that ask what something is."""


class _Rule(NamedTuple):
    intent: Intent
    tests: list[tuple[re.Pattern[str], bool]]  # each pattern, and whether it must be found


class _Patterns(NamedTuple):
    spellings: dict[str, str]
    rules: list[_Rule]
    surely: re.Pattern[str]


def read_intent(text: str, language: str = "fr") -> Intent | None:
    if len(text) > LONGEST:
        return None
    line = _respelt(text, language)
    if not line.strip("? "):
        return Intent.REPEAT if line and set(text) <= set("? ") else Intent.BANTER
    for rule in _load(language).rules:
        if all(bool(pattern.search(line)) is found for pattern, found in rule.tests):
            return rule.intent
    return None


def asks_about_the_game(text: str, language: str) -> bool:
    """Whether it surely asks what something means, and so is no question about the hand."""
    marked = _load(language).surely.search(_respelt(text, language))
    return bool(marked) and read_intent(text, language) in TERMS


def _respelt(text: str, language: str) -> str:
    spellings = _load(language).spellings
    typed = _WORD.findall(_STRETCHED.sub(r"\1", fold(text)))
    return " ".join(filter(None, (spellings.get(word, word) for word in typed)))


@cache
def _load(language: str) -> _Patterns:
    spellings: dict[str, str] = {}
    macros: dict[str, str] = {}
    rules: list[_Rule] = []
    data = (files("grammar") / language / "intents.txt").read_text("utf-8")
    for line in re.sub(r"\n +", "", data).splitlines():
        if not line or line.startswith("#"):
            continue
        head, _, body = line.partition(":")
        body = re.sub(r"<(\w+)>", lambda name: macros[name[1]], body.strip())
        if head.startswith("="):
            spellings |= dict.fromkeys(body.split(), head[1:].strip())
        elif head.startswith("<"):
            macros[head.strip("<>")] = f"(?:{body})"
        else:
            rules.append(_Rule(Intent(head), [_test(part.strip()) for part in body.split("&")]))
    return _Patterns(spellings, rules, _test(macros["surely"])[0])


def _test(part: str) -> tuple[re.Pattern[str], bool]:
    return re.compile(rf"(?<!\S)(?:{part.removeprefix('!')})(?!\S)"), not part.startswith("!")
