"""Careful typo repair. A real word of the language is never turned into another one."""

import gzip
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.words.folding import PUNCTUATION, Word, fold
from grammar.words.lexicon import Lexicon
from grammar.words.tokens import ARTICLES, BLOCKERS, VALUES, VERBS, R

MOST_REPAIRS = 6
"""A line with more strange words than this is not worth the time: the rest stay unknown."""

Mending = tuple[str, ...]

_NOUNS = VALUES | {R.CARD, R.PEOPLE}
_LIGHT = VERBS | ARTICLES | {R.AT, R.OF, R.IT, R.YOU, R.ME, R.FOLLOW, R.YES, R.NO}
_SWAP, _LIKELY, _UNLIKELY, _MARGIN = 0.7, 1, 2, 0.25
"""What slips cost, and the lead that a repair needs over its nearest rival."""

_LONGEST_WORD = 24
_REPEAT = re.compile(r"([a-z])\1+")
_STRETCH = re.compile(r"([a-z])\1\1+")


class Repairer:
    def __init__(self, lexicon: Lexicon) -> None:
        spelling, lists = lexicon.spelling, lexicon.files.listed("repairs")
        self._lexicon, self._known, self._elided = lexicon, lexicon.vocabulary, spelling.elided
        self.real = _dictionary(spelling.dictionary) | lists["REAL"]
        self._core, self._short, self._leads = lists["CORE"], lists["SHORT"], lists["LEAD"]
        self._core_list = sorted(self._core)
        self._clitics = lists["CLITIC"] | set(spelling.elided)
        self._keys = {
            k: (y, x) for y, row in enumerate(spelling.keyboard) for x, k in enumerate(row)
        }
        targets = sorted(filter(str.isalpha, self._known & self.real | self._core))
        self._homophones: dict[str, list[str]] = defaultdict(list)
        self._by_end: dict[tuple[int, int, str], list[str]] = defaultdict(list)
        for sound, target in zip(self._sounds(targets), targets, strict=True):
            self._homophones[sound].append(target)
            for end in 0, -1:  # one slip spares one end or the other
                self._by_end[len(target), end, target[end]].append(target)
        by_length = sorted(self._known, key=lambda word: (-len(word), word))
        self._unstretched = {_REPEAT.sub(r"\1", word): word for word in by_length}
        self._mended = lru_cache(maxsize=4096)(self._mend)
        self._senses = lru_cache(maxsize=4096)(self._sense)

    def repair(self, words: list[Word]) -> list[Word]:
        strange = {word.folded for word in words} - self._known
        if strange.issubset(PUNCTUATION):
            return words
        repaired: list[Word] = []
        budget = MOST_REPAIRS
        for word in self._rejoin(words):
            pieces: Mending = ()
            if budget and word.folded not in self._known and word.folded not in self.real:
                budget -= word.folded.isalnum()
                pieces = self._mended(
                    word.folded, bool(repaired) and repaired[-1].folded in self._leads
                )
                if pieces and repaired and word.typed.istitle() and self._roles(pieces) <= _LIGHT:
                    pieces = ()  # more likely somebody's name
            repaired += [Word(piece, word.typed, repaired=True) for piece in pieces] or [word]
        return repaired

    def guess(self, word: str) -> str | None:
        """The value that a word looks most like, be it a real one. It is offered, never played."""
        near = _within((len(word) + 2) // 3, word, self._core_list)
        return next((target for target, _ in near if self._roles((target,)) & VALUES), None)

    def resembles_a_value(self, typed: str) -> bool:
        word = fold(typed)
        return len(word) > 2 and any(
            self._roles((near,)) & VALUES for near, _ in _within(1, word, self._core_list)
        )

    def _rejoin(self, words: list[Word]) -> list[Word]:
        """Mends a stray space in a word."""
        joined: list[Word] = []
        for word in words:
            head = joined[-1].folded if joined else ""
            if (
                head
                and head + word.folded in self._core
                and head not in self._clitics | self._short
                and not {head, word.folded} <= self._known
            ):
                joined[-1] = Word(head + word.folded, joined[-1].typed, repaired=True)
            else:
                joined.append(word)
        return joined

    def _mend(self, word: str, led: bool) -> Mending:
        """The known words for one that is not real. `led` tells that an article comes before it."""
        if not (word.isascii() and word.isalnum()) or word.isdigit():
            return ()
        squeezed = _REPEAT.sub(r"\1", word)
        if len(squeezed) > (1 if _STRETCH.search(word) else 4) and squeezed in self._unstretched:
            return (self._unstretched[squeezed],)
        calm = _STRETCH.sub(r"\1", word)
        if calm in self._known:
            return (calm,)
        if len(calm) > _LONGEST_WORD or calm in self.real:
            return ()
        typos = [typo for form in {word, calm} for typo in self._typos(form)]
        core = {target for _, (target,) in typos if target in self._core}
        found = [*self._cuts(calm), *(t for t in typos if not self._is_outdone(t[1][0], core))]
        by_sense: dict[object, tuple[float, Mending]] = {}
        found.sort(key=lambda c: (c[0], c[1][0] not in self._core, len(c[1]), c[1]))
        for cost, pieces in found:
            weight = tuple(sense for sense in self._senses(pieces) if sense[0] not in _LIGHT)
            by_sense.setdefault(weight or self._senses(pieces), (cost, pieces))
        return self._choose(word, list(by_sense.values()), led) if by_sense else ()

    def _is_outdone(self, target: str, core: set[str]) -> bool:
        """A rarer form of a core word that is also within reach is no rival to it."""
        forms = [word for word in core if word != target and word[:-1] == target[: len(word) - 1]]
        if self._roles((target,)) & BLOCKERS:
            return any(not self._roles((word,)) & BLOCKERS for word in forms)
        return target not in self._core and any(len(word) > len(target) for word in forms)

    def _choose(self, word: str, candidates: list[tuple[float, Mending]], led: bool) -> Mending:
        """A word that bears on the meaning is never passed over, nor picked on a coin's toss."""
        usable = [
            c for c in candidates if not self._roles(c[1]) & BLOCKERS or set(c[1]) <= self._core
        ]
        weighty = [c for c in usable if self._roles(c[1]) - _LIGHT or set(c[1]) <= self._core]
        cost, pieces = (weighty or usable or candidates)[0]
        noun = len(pieces) == 1 and bool(self._roles(pieces) & _NOUNS)
        rivals = [c for c in (weighty if noun and led else usable) if weighty and c[1] != pieces]
        hasty = noun and not led and len(word) < 5 and cost > _SWAP
        if rivals and (rivals[0][0] < cost + _MARGIN or cost > _LIKELY or hasty):
            return ()
        if len(pieces) > 1:
            return pieces
        rare = (noun and pieces[0] not in self._core) or self._roles(pieces) == {R.DEED}
        unlikely = cost > _LIKELY and (rare or len(word) < 4)
        return () if unlikely or (rare and len(pieces[0]) < 6) else pieces

    def _typos(self, word: str) -> Iterator[tuple[float, Mending]]:
        """Words within reach, each with a cost that is lower for the likelier slip."""
        for target in self._homophones.get(self._sounds([word])[0], ()) if len(word) > 3 else ():
            yield 0.4 + 0.3 * OSA.distance(word, target), (target,)
        keys = ((len(word) + more, end, word[end]) for more in (-1, 0, 1) for end in (0, -1))
        alike = [target for key in keys for target in self._by_end.get(key, ())]
        for target, _ in _within(1, word, alike) if len(word) > 2 else ():
            yield self._slip(word, target), (target,)
        for target, distance in _within(2, word, self._core_list):
            if distance == 2 and len(target) > 6 and sorted(word) == sorted(target):
                yield 1.5, (target,)
            elif distance == 2 and len(target) > 7 and word[:2] == target[:2]:
                yield 3, (target,)

    def _slip(self, word: str, target: str) -> float:
        """The cost of the one edit that turns `target` into `word`."""
        pairs = enumerate(zip(word, target, strict=False))
        at = next((i for i, (a, b) in pairs if a != b), min(len(word), len(target)))
        if len(word) < len(target):
            return _LIKELY if at else _LIKELY + 0.5
        if sorted(word) == sorted(target):
            return _SWAP
        beside = word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
        aimed_at = beside if len(word) > len(target) else target[at]
        return (
            _LIKELY if any(self._touch(word[at], key) for key in aimed_at) else _UNLIKELY
        ) + 0.5 * (at == 0)

    def _touch(self, a: str, b: str) -> bool:
        if a not in self._keys or b not in self._keys:
            return False
        return all(abs(i - j) <= 1 for i, j in zip(self._keys[a], self._keys[b], strict=True))

    def _cuts(self, word: str, most: int = 3) -> Iterator[tuple[float, Mending]]:
        """Run-together words, pulled apart into `most` pieces at most."""
        for cut in range(1, len(word)):
            head, tail = word[:cut], word[cut:]
            if not (head in self._clitics or self._stands_alone(head)):
                continue
            if self._stands_alone(tail):
                plain = cut > 1 and {head, tail} <= self.real
                cost = 0.4 if not word.isalpha() else _SWAP if plain else 1.8
                yield cost, (self._elided.get(head, head), tail)
            for cost, pieces in self._cuts(tail, most - 1) if most > 2 else ():
                if max(map(len, pieces)) > 3 or not word.isalpha():
                    yield cost + 1, (self._elided.get(head, head), *pieces)

    def _stands_alone(self, piece: str) -> bool:
        if piece in self._short or piece in self._core:
            return True
        return len(piece) > 2 and piece in self._known and not self._roles((piece,)) & _NOUNS

    def _sense(self, pieces: Mending) -> tuple[tuple[R, object], ...]:
        tokens = self._lexicon.look_up([Word(piece, piece) for piece in pieces])
        return tuple((token.role, token.values) for token in tokens)

    def _roles(self, pieces: Mending) -> set[R]:
        return {role for role, _ in self._senses(pieces)}

    def _sounds(self, words: list[str]) -> list[str]:
        text = " ".join(words)
        for letters, sound in self._lexicon.spelling.sounds:
            text = re.sub(letters, sound, text)
        return text.split(" ")


def _within(distance: int, word: str, targets: list[str]) -> list[tuple[str, int]]:
    near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=distance, limit=None)
    return [(target, int(edits)) for target, edits, _ in near]


def _dictionary(name: str) -> set[str]:
    """The keys of one of pyspellchecker's tables. Its own loader takes several times as long."""
    table = gzip.decompress((files("spellchecker") / "resources" / f"{name}.json.gz").read_bytes())
    text = unicodedata.normalize("NFD", table.decode().replace("œ", "oe"))
    return set(text.encode("ascii", "ignore").decode().split('"')[1::2])
