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


def read_intent(text: str, language: str = "fr") -> Intent | None:
    if len(text) > LONGEST:
        return None
    spellings, rules = _load(language)
    typed = _WORD.findall(_STRETCHED.sub(r"\1", fold(text)))
    line = " ".join(filter(None, (spellings.get(word, word) for word in typed)))
    if not line.strip("? "):
        return Intent.REPEAT if line and set(text) <= set("? ") else Intent.BANTER
    fitting = (
        rule for rule in rules if all(bool(p.search(line)) is found for p, found in rule.tests)
    )
    return next((rule.intent for rule in fitting), None)


@cache
def _load(language: str) -> tuple[dict[str, str], list[_Rule]]:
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
    return spellings, rules


def _test(part: str) -> tuple[re.Pattern[str], bool]:
    return re.compile(rf"(?<!\S)(?:{part.removeprefix('!')})(?!\S)"), not part.startswith("!")
