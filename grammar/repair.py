"""Careful typo repair. A real French word is never turned into another one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.folding import Word
from grammar.french import FRENCH, sounds
from grammar.lexicon import VOCABULARY, look_up
from grammar.phrasebook import listed
from grammar.tokens import VALUES

MOST_REPAIRS = 6
"""A line with more strange words than this is not worth the time: the rest stay unknown."""

Mending = tuple[str, ...]

_NOUNS = VALUES | {"CARD", "PEOPLE"}
_LONGEST_WORD = 24
_REPEAT = re.compile(r"([a-z])\1+")
_STRETCH = re.compile(r"([a-z])\1\1+")
_KEYBOARD = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_KEYS = {key: (y, x) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)}
_ELIDED = {"j": "je", "d": "de", "qu": "que"}

_CORE, _SHORT = listed("repairs")["CORE"], listed("repairs")["SHORT"]
_CLITICS = listed("repairs")["CLITIC"] | set(_ELIDED)
_TARGETS = sorted(filter(str.isalpha, VOCABULARY & FRENCH | _CORE))
_HOMOPHONES: dict[str, list[str]] = {}
for _sound, _target in zip(sounds(_TARGETS), _TARGETS, strict=True):
    _HOMOPHONES.setdefault(_sound, []).append(_target)
_UNSTRETCHED = {
    _REPEAT.sub(r"\1", word): word for word in sorted(VOCABULARY, key=lambda w: (-len(w), w))
}


def repair(words: list[Word]) -> list[Word]:
    repaired: list[Word] = []
    budget = MOST_REPAIRS
    for word in _rejoin(words):
        pieces: Mending = ()
        if budget and word.folded not in VOCABULARY and word.folded not in FRENCH:
            budget -= word.folded.isalnum()
            pieces = _mend(word.folded)
        repaired += [Word(piece, word.typed, repaired=True) for piece in pieces] or [word]
    return repaired


def guess(word: str) -> str | None:
    """The value that a word looks most like, be it real French. It is offered, never played."""
    near = _within((len(word) + 2) // 3, word, sorted(_CORE))
    return next((target for target, _ in near if _role(target) in VALUES), None)


def _rejoin(words: list[Word]) -> list[Word]:
    """Mends a stray space: « dra gon »."""
    joined: list[Word] = []
    for word in words:
        head = joined[-1].folded if joined else ""
        if head and head + word.folded in _CORE and not {head, word.folded} <= VOCABULARY:
            joined[-1] = Word(head + word.folded, joined[-1].typed, repaired=True)
        else:
            joined.append(word)
    return joined


@lru_cache(maxsize=4096)
def _mend(word: str) -> Mending:
    """The likeliest known words for one that is not French; none if that is in doubt."""
    if not (word.isascii() and word.isalnum()) or word.isdigit():
        return ()
    squeezed = _REPEAT.sub(r"\1", word)
    if len(squeezed) > 1 and squeezed in _UNSTRETCHED:
        return (_UNSTRETCHED[squeezed],)
    word = _STRETCH.sub(r"\1", word)
    if word in VOCABULARY:
        return (word,)
    if len(word) > _LONGEST_WORD or word in FRENCH:
        return ()
    candidates = sorted([*_typos(word), *_cuts(word)])
    best = [pieces for cost, pieces in candidates if cost == candidates[0][0]]
    distinct = list({_sense(pieces): pieces for pieces in reversed(best)}.values())
    # A word that would only block the line loses a tie, and a value wins one.
    distinct = [p for p in distinct if _role(*p) not in ("UNKNOWN", "TALK", "DEED")] or best[:1]
    if len(distinct) > 1 and len(word) > 3:
        distinct = [pieces for pieces in distinct if _role(*pieces) in VALUES]
    return distinct[0] if len(distinct) == 1 else ()


def _typos(word: str) -> Iterator[tuple[float, Mending]]:
    """Words within reach, each with a cost that is lower for the likelier slip."""
    if len(word) < 3:
        return
    costs = []
    if len(word) > 3:
        alike = _HOMOPHONES.get(sounds([word])[0], [])
        costs = [(0.4 + 0.2 * OSA.distance(word, target), target) for target in alike]
    for target, distance in _within(2, word, _TARGETS):
        if distance == 1:
            costs.append((_slip(word, target), target))
        elif target in _CORE and len(target) > 7 and word[:2] == target[:2]:
            costs.append((3, target))
    for cost, target in costs:
        role = _role(target)
        if target in _CORE:
            if cost <= 1 or len(word) > 3:
                yield cost - 0.5, (target,)
        elif role in _NOUNS or role == "DEED":
            if cost <= 1 and len(target) > 5:
                yield cost, (target,)
        elif cost <= 1 or len(word) > 3:
            yield cost, (target,)


def _within(distance: int, word: str, targets: list[str]) -> list[tuple[str, int]]:
    near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=distance, limit=24)
    return [(target, int(edits)) for target, edits, _ in near]


def _slip(word: str, target: str) -> float:
    """The cost of the one edit that turns `target` into `word`."""
    pairs = enumerate(zip(word, target, strict=False))
    at = next((i for i, (a, b) in pairs if a != b), min(len(word), len(target)))
    if len(word) < len(target):
        return 1 if at else 1.5
    if sorted(word) == sorted(target):
        return 0.7
    beside = word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
    aimed_at = beside if len(word) > len(target) else target[at]
    return (1 if any(_touch(word[at], key) for key in aimed_at) else 2) + (0 if at else 0.2)


def _touch(a: str, b: str) -> bool:
    if a not in _KEYS or b not in _KEYS:
        return False
    return all(abs(i - j) <= 1 for i, j in zip(_KEYS[a], _KEYS[b], strict=True))


def _cuts(word: str, most: int = 3) -> Iterator[tuple[float, Mending]]:
    """Run-together words, pulled apart into `most` pieces at most."""
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if not (head in _CLITICS or _stands_alone(head)):
            continue
        if _stands_alone(tail):
            plain = cut > 1 and {head, tail} <= FRENCH
            cost = 0.4 if not word.isalpha() else 0.9 if plain else 1.8
            yield cost, (_ELIDED.get(head, head), tail)
        for cost, pieces in _cuts(tail, most - 1) if most > 2 else ():
            if max(map(len, pieces)) > 3 or not word.isalpha():
                yield cost + 1, (_ELIDED.get(head, head), *pieces)


def _stands_alone(piece: str) -> bool:
    if piece in _SHORT or piece in _CORE:
        return True
    return len(piece) > 2 and piece in VOCABULARY and _role(piece) not in _NOUNS | {"TALK"}


@lru_cache(maxsize=4096)
def _sense(pieces: Mending) -> tuple[tuple[str, object], ...]:
    tokens = look_up([Word(piece, piece) for piece in pieces])
    return tuple((token.role, token.values) for token in tokens)


def _role(*pieces: str) -> str:
    return next((role for role, _ in _sense(pieces)), "FILLER")
