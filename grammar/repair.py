"""Careful typo repair. A real French word is never turned into another one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.folding import Word, fold
from grammar.french import FRENCH, sounds
from grammar.lexicon import VOCABULARY, look_up
from grammar.phrasebook import listed
from grammar.tokens import BLOCKERS, VALUES, VERBS

MOST_REPAIRS = 6
"""A line with more strange words than this is not worth the time: the rest stay unknown."""

Mending = tuple[str, ...]

_NOUNS = VALUES | {"CARD", "PEOPLE"}
_LIGHT = VERBS | {"THE", "THIS", "SOME", "AT", "OF", "IT", "YOU", "I", "FOLLOW", "YES", "NO"}
_SWAP, _LIKELY, _UNLIKELY, _MARGIN = 0.7, 1, 2, 0.25
"""What slips cost, and the lead that a repair needs over its nearest rival."""

_LONGEST_WORD = 24
_REPEAT = re.compile(r"([a-z])\1+")
_STRETCH = re.compile(r"([a-z])\1\1+")
_KEYBOARD = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_KEYS = {key: (y, x) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)}
_ELIDED = {"j": "je", "d": "de", "qu": "que"}

_CORE, _SHORT = listed("repairs")["CORE"], listed("repairs")["SHORT"]
_CORE_LIST = sorted(_CORE)
_LEADS = listed("repairs")["LEAD"]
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
            pieces = _mend(word.folded, bool(repaired) and repaired[-1].folded in _LEADS)
        repaired += [Word(piece, word.typed, repaired=True) for piece in pieces] or [word]
    return repaired


def guess(word: str) -> str | None:
    """The value that a word looks most like, be it real French. It is offered, never played."""
    near = _within((len(word) + 2) // 3, word, _CORE_LIST)
    return next((target for target, _ in near if _roles((target,)) & VALUES), None)


def resembles_a_value(typed: str) -> bool:
    word = fold(typed)
    return len(word) > 2 and any(
        _roles((near,)) & VALUES for near, _ in _within(1, word, _CORE_LIST)
    )


def _rejoin(words: list[Word]) -> list[Word]:
    """Mends a stray space: « dra gon »."""
    joined: list[Word] = []
    for word in words:
        head = joined[-1].folded if joined else ""
        if (
            head
            and head + word.folded in _CORE
            and head not in _CLITICS | _SHORT
            and not {head, word.folded} <= VOCABULARY
        ):
            joined[-1] = Word(head + word.folded, joined[-1].typed, repaired=True)
        else:
            joined.append(word)
    return joined


@lru_cache(maxsize=4096)
def _mend(word: str, led: bool) -> Mending:
    """The known words for one that is not French. `led` tells that an article comes before it."""
    if not (word.isascii() and word.isalnum()) or word.isdigit():
        return ()
    squeezed = _REPEAT.sub(r"\1", word)
    if len(squeezed) > (1 if _STRETCH.search(word) else 4) and squeezed in _UNSTRETCHED:
        return (_UNSTRETCHED[squeezed],)
    calm = _STRETCH.sub(r"\1", word)
    if calm in VOCABULARY:
        return (calm,)
    if len(calm) > _LONGEST_WORD or calm in FRENCH:
        return ()
    found = [*_cuts(calm), *(typo for form in {word, calm} for typo in _typos(form))]
    by_sense: dict[object, tuple[float, Mending]] = {}
    for cost, pieces in sorted(found, key=lambda c: (c[0], c[1][0] not in _CORE, c[1])):
        weight = tuple(sense for sense in _sense(pieces) if sense[0] not in _LIGHT)
        by_sense.setdefault(weight or _sense(pieces), (cost, pieces))
    return _choose(word, list(by_sense.values()), led) if by_sense else ()


def _choose(word: str, candidates: list[tuple[float, Mending]], led: bool) -> Mending:
    """A word that bears on the meaning is never passed over, and never picked on a coin's toss."""
    usable = [c for c in candidates if not _roles(c[1]) & BLOCKERS or set(c[1]) <= _CORE]
    weighty = [c for c in usable if _roles(c[1]) - _LIGHT]
    cost, pieces = (weighty or usable or candidates)[0]
    noun = len(pieces) == 1 and bool(_roles(pieces) & _NOUNS)
    rivals = [c for c in (weighty if noun and led else usable) if weighty and c[1] != pieces]
    hasty = noun and not led and len(word) < 5 and cost > _SWAP
    if rivals and (rivals[0][0] < cost + _MARGIN or cost > _LIKELY or hasty):
        return ()
    if len(pieces) > 1:
        return pieces
    rare = (noun and pieces[0] not in _CORE) or _roles(pieces) == {"DEED"}
    unlikely = cost > _LIKELY and (rare or len(word) < 4)
    return () if unlikely or (rare and len(pieces[0]) < 6) else pieces


def _typos(word: str) -> Iterator[tuple[float, Mending]]:
    """Words within reach, each with a cost that is lower for the likelier slip."""
    for target in _HOMOPHONES.get(sounds([word])[0], ()) if len(word) > 3 else ():
        yield 0.4 + 0.3 * OSA.distance(word, target), (target,)
    for target, distance in _within(2, word, _TARGETS) if len(word) > 2 else ():
        if distance == 1:
            yield _slip(word, target), (target,)
        elif target in _CORE and len(target) > 7 and word[:2] == target[:2]:
            yield 3, (target,)


def _within(distance: int, word: str, targets: list[str]) -> list[tuple[str, int]]:
    near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=distance, limit=24)
    return [(target, int(edits)) for target, edits, _ in near]


def _slip(word: str, target: str) -> float:
    """The cost of the one edit that turns `target` into `word`."""
    pairs = enumerate(zip(word, target, strict=False))
    at = next((i for i, (a, b) in pairs if a != b), min(len(word), len(target)))
    if len(word) < len(target):
        return _LIKELY if at else _LIKELY + 0.5
    if sorted(word) == sorted(target):
        return _SWAP
    beside = word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
    aimed_at = beside if len(word) > len(target) else target[at]
    return (_LIKELY if any(_touch(word[at], key) for key in aimed_at) else _UNLIKELY) + 0.5 * (
        at == 0
    )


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
            cost = 0.4 if not word.isalpha() else _SWAP if plain else 1.8
            yield cost, (_ELIDED.get(head, head), tail)
        for cost, pieces in _cuts(tail, most - 1) if most > 2 else ():
            if max(map(len, pieces)) > 3 or not word.isalpha():
                yield cost + 1, (_ELIDED.get(head, head), *pieces)


def _stands_alone(piece: str) -> bool:
    if piece in _SHORT or piece in _CORE:
        return True
    return len(piece) > 2 and piece in VOCABULARY and not _roles((piece,)) & _NOUNS


@lru_cache(maxsize=4096)
def _sense(pieces: Mending) -> tuple[tuple[str, object], ...]:
    tokens = look_up([Word(piece, piece) for piece in pieces])
    return tuple((token.role, token.values) for token in tokens)


def _roles(pieces: Mending) -> set[str]:
    return {role for role, _ in _sense(pieces)}
