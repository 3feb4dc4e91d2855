"""Careful typo repair. A real French word is never turned into another one."""

import gzip
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.folding import Word
from grammar.lexicon import VOCABULARY, look_up
from grammar.phrasebook import entries
from grammar.tokens import VALUES

MOST_REPAIRS = 6
"""A line with more strange words than this is not worth the time: the rest stay unknown."""

_NOUNS = VALUES | {"CARD", "PEOPLE"}
_LONGEST = 30
_STRETCH = re.compile(r"([a-z])\1+")
_KEYBOARD = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_KEYS = {key: (y, x) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)}
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("(?<![cs])h", ""),
        ("e?au", "o"),
        ("qu?|c(?=[aoulr])", "k"),
        ("c(?=[ei])|z", "s"),
        ("sh", "ch"),
        ("o[iy]|wa|ou?a", "wa"),
        ("[ae]in|(?<=[a-z]{2})1", "in"),
        ("[ae][nm](?![aeiou])", "an"),
        ("[ae]i", "e"),
        ("y", "i"),
        (r"(\w)\1", r"\1"),
        (r"(?<=\w{3})(e?[sx]?|[dt]s?)\b", ""),
    )
]
_CLITICS = frozenset({"j", "l", "d", "c", "t", "s", "n", "y", "a", "o", "qu"})
_ELIDED = {"j": "je", "d": "de", "qu": "que"}


def _load_french() -> frozenset[str]:
    """The keys of pyspellchecker's French frequency table, without their accents."""
    table = gzip.decompress((files("spellchecker") / "resources" / "fr.json.gz").read_bytes())
    text = unicodedata.normalize("NFD", table.decode().replace("œ", "oe"))
    return frozenset(text.encode("ascii", "ignore").decode().split('"')[1::2])


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


FRENCH = _load_french()
_CARD_WORDS = {word for _, entry in entries("cards") for word in entry.words}
_TARGETS = sorted(word for word in _CARD_WORDS | (VOCABULARY & FRENCH) if word.isalpha())
_HOMOPHONES: dict[str, list[str]] = {}
for _spoken, _written in zip(_sound(" ".join(_TARGETS)).split(" "), _TARGETS, strict=True):
    _HOMOPHONES.setdefault(_spoken, []).append(_written)
_UNSTRETCHED = {
    _STRETCH.sub(r"\1", word): word for word in sorted(VOCABULARY, key=lambda w: (-len(w), w))
}


def repair(words: list[Word]) -> list[Word]:
    repaired = []
    budget = MOST_REPAIRS
    for word in _rejoin(words):
        if budget and word.folded not in VOCABULARY and word.folded not in FRENCH:
            budget -= word.folded.isalnum()
            if pieces := _mend(word.folded):
                repaired += [Word(piece, word.typed, repaired=True) for piece in pieces]
                continue
        repaired.append(word)
    return repaired


def _rejoin(words: list[Word]) -> list[Word]:
    """Mends a stray space: « dra gon »."""
    joined: list[Word] = []
    for word in words:
        if joined and (whole := joined[-1].folded + word.folded) in _CARD_WORDS and len(whole) > 3:
            if not {joined[-1].folded, word.folded} <= VOCABULARY:
                joined[-1] = Word(whole, joined[-1].typed, repaired=True)
                continue
        joined.append(word)
    return joined


def guess(word: str) -> str | None:
    """The value that a word looks most like, be it real French. Only ever offered, never played."""
    near = process.extract(
        word, _TARGETS, scorer=OSA.distance, score_cutoff=(len(word) + 2) // 3, limit=8
    )
    return next((target for target, _, _ in near if _sense(target)[0] in VALUES), None)


@lru_cache(maxsize=4096)
def _mend(word: str) -> tuple[str, ...]:
    if not (word.isascii() and word.isalnum()) or word.isdigit():
        return ()
    squeezed = _STRETCH.sub(r"\1", word)
    if squeezed in _UNSTRETCHED and len(squeezed) > 1:
        return (_UNSTRETCHED[squeezed],)
    word = re.sub(r"(.)\1\1+", r"\1", word)
    if word in VOCABULARY:
        return (word,)
    if len(word) > _LONGEST or word in FRENCH:
        return ()
    typos = [(cost - 0.5 * (_sense(*mended)[0] in _NOUNS), mended) for cost, mended in _typos(word)]
    candidates = sorted([*typos, *_cuts(word)])
    if not candidates:
        return ()
    best = [pieces for cost, pieces in candidates if cost == candidates[0][0]]
    senses = {_sense(*pieces): pieces for pieces in reversed(best)}
    # A tie between a word of the game and a word that would block the line goes to the game.
    useful = [
        pieces for sense, pieces in senses.items() if sense[0] not in ("UNKNOWN", "TALK", "DEED")
    ]
    if len(useful) > 1:
        useful = [pieces for sense, pieces in senses.items() if sense[0] in VALUES]
        return useful[0] if len(useful) == 1 and len(word) > 3 else ()
    return useful[0] if useful else best[0]


@lru_cache(maxsize=4096)
def _sense(*pieces: str) -> tuple[object, ...]:
    tokens = look_up([Word(piece, piece) for piece in pieces])
    return tuple(field for token in tokens for field in (token.role, token.values)) or ("FILLER",)


def _typos(word: str) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Words within reach, each with a cost that is lower for the likelier slip."""
    if len(word) < 3:
        return
    near = process.extract(word, _TARGETS, scorer=OSA.distance, score_cutoff=2, limit=24)
    for target in _HOMOPHONES.get(_sound(word), ()) if len(word) > 3 else ():
        yield 0.4 + 0.2 * OSA.distance(word, target), (target,)
    for target, distance, _ in near:
        if distance == 1:
            cost = _slip(word, target)
            if cost <= 1 or (len(word) > 3 and _sense(target)[0] != "DEED"):
                yield cost, (target,)
        elif len(word) > 7 and _sense(target)[0] in _NOUNS:
            yield 3, (target,)


def _slip(word: str, target: str) -> float:
    """The cost of the one edit that turns `target` into `word`."""
    at = next((i for i, (a, b) in enumerate(zip(word, target, strict=False)) if a != b), None)
    at = min(len(word), len(target)) if at is None else at
    if len(word) < len(target):
        return 1 if at else 1.5
    if sorted(word) == sorted(target):
        return 0.7
    meant = (
        word[max(at - 1, 0) : at] + word[at + 1 : at + 2] if len(word) > len(target) else target[at]
    )
    return (1 if any(_neighbours(word[at], key) for key in meant) else 2) + (0 if at else 0.2)


def _neighbours(a: str, b: str) -> bool:
    return (
        a in _KEYS
        and b in _KEYS
        and all(abs(i - j) <= 1 for i, j in zip(_KEYS[a], _KEYS[b], strict=True))
    )


def _cuts(word: str, most: int = 4) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Run-together words, pulled apart."""
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if not (head in _CLITICS or _stands(head)):
            continue
        head = _ELIDED.get(head, head)
        if _stands(tail):
            plain = min(cut, len(tail)) > 1 and {head, tail} <= FRENCH
            yield 0.4 if not word.isalpha() else 0.9 if plain else 1.8, (head, tail)
        if most > 2:
            for cost, pieces in _cuts(tail, most - 1):
                if max(map(len, pieces)) > 3 or not word.isalpha():
                    yield cost + 1, (head, *pieces)


def _stands(piece: str) -> bool:
    if len(piece) < 3:
        return piece in (
            "1",
            "2",
            "3",
            "un",
            "le",
            "la",
            "de",
            "du",
            "au",
            "ou",
            "et",
            "il",
            "ya",
            "je",
            "tu",
            "as",
            "ce",
            "ta",
            "en",
            "ca",
        )
    return piece in VOCABULARY
