"""Table talk: what a line that is no move asks of the herald. The patterns are each language's
`intents.txt`, whose head describes their form."""

import re
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from grammar.folders import folder_of
from grammar.language import load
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

QUESTIONS = (*tuple(Intent)[: tuple(Intent).index(Intent.JOIN)], *TERMS)


class _Rule(NamedTuple):
    intent: Intent
    tests: list[tuple[re.Pattern[str], bool]]  # each pattern, and whether it must be found


class _Patterns(NamedTuple):
    spellings: dict[str, str]
    rules: list[_Rule]
    guesses: list[_Rule]
    surely: re.Pattern[str]
    keywords: list[str]


def read_intent(text: str, language: str = "fr") -> Intent | None:
    if len(text) > LONGEST:
        return None
    line = _respelt(text, language)
    if not line.strip("? "):
        return Intent.REPEAT if line and set(text) <= set("? ") else Intent.BANTER
    return _first(_load(language).rules, line)


def guess_intent(text: str, language: str) -> Intent | None:
    """For a line put to the herald that nothing else reads. It never guesses an act."""
    patterns, words = _load(language), _respelt(text[:LONGEST], language).split()
    real = load(language).repairer.real
    for index, word in enumerate(words):
        near = (
            len(word) > 3
            and word not in real
            and extractOne(word, patterns.keywords, scorer=OSA.distance, score_cutoff=1)
        )
        words[index] = near[0] if near else word
    asking = [rule for rule in patterns.rules if rule.intent in QUESTIONS]
    return _first(asking + patterns.guesses, " ".join(words))


def _first(rules: list[_Rule], line: str) -> Intent | None:
    fitting = (
        rule for rule in rules if all(bool(p.search(line)) is found for p, found in rule.tests)
    )
    return next((rule.intent for rule in fitting), None)


def asks_about_the_game(text: str, language: str) -> bool:
    """Whether it surely asks about the game's workings, and so not about the hand."""
    marked = _load(language).surely.search(_respelt(text, language))
    return bool(marked) and read_intent(text, language) in QUESTIONS


def _respelt(text: str, language: str) -> str:
    spellings = _load(language).spellings
    typed = _WORD.findall(_STRETCHED.sub(r"\1", fold(text)))
    return " ".join(filter(None, (spellings.get(word, word) for word in typed)))


@cache
def _load(language: str) -> _Patterns:
    spellings: dict[str, str] = {}
    macros: dict[str, str] = {}
    rules: dict[bool, list[_Rule]] = {False: [], True: []}
    data = (folder_of(language) / "intents.txt").read_text("utf-8")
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
            rules[head.endswith("?")].append(
                _Rule(Intent(head.rstrip("?")), [_test(part.strip()) for part in body.split("&")])
            )
    return _Patterns(
        spellings,
        rules[False],
        rules[True],
        _test(macros["surely"])[0],
        re.findall(r"\w+", macros["keywords"]),
    )


def _test(part: str) -> tuple[re.Pattern[str], bool]:
    return re.compile(rf"(?<!\S)(?:{part.removeprefix('!')})(?!\S)"), not part.startswith("!")
