"""Reads a language's word files, and finds their longest entry at a point in a line."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from grammar.words.folding import PUNCTUATION, fold, split

Meaning = TypeVar("Meaning")

_PIECE = re.compile(r"[][()|]|[^][()|]+")
_SHORTHAND = re.compile(r"\$(\w+)")
_CONTEXTS = re.compile(r"^(?:\{(.*?)\})?([^{]*)(?:\{(.*)\})?$")
_EDGE = "^"
LONGEST_CONTEXT = 4

Words = tuple[str, ...]


class Entry(NamedTuple):
    """`words` have the meaning of their heading between one of `before` and one of `after`."""

    words: Words
    before: frozenset[Words] = frozenset()
    after: frozenset[Words] = frozenset()


class Phrasebook(Generic[Meaning]):
    """The longest entry wins, then the one with the more precise context, then the first listed.

    It is a tree of words, which grows only where lines lead: most entries are never met.
    """

    __slots__ = ("_depth", "_ending", "_listed", "_next")

    def __init__(self, listed: list[tuple[Words, Entry, Meaning]], depth: int = 0) -> None:
        """Each entry comes with its path: its words, and then one of its `after` contexts."""
        self._listed, self._depth = listed, depth
        self._next: dict[str, Phrasebook[Meaning]] = {}
        self._ending: list[tuple[frozenset[Words], tuple[int, Meaning]]] = []

    @classmethod
    def of(cls, entries: Iterable[tuple[Entry, Meaning]]) -> "Phrasebook[Meaning]":
        book = cls([(e.words + after, e, m) for e, m in entries for after in e.after or [()]])
        book._grow(book._listed)
        return book

    def _grow(self, below: list[tuple[Words, Entry, Meaning]]) -> None:
        """Two threads may do this at once."""
        ending, onward = [], defaultdict(list)
        for listed in below:
            if len(listed[0]) == self._depth:
                ending.append(listed[1:])
            else:
                onward[listed[0][self._depth]].append(listed)
        at_an_edge = onward.pop(_EDGE, [])
        for sign in PUNCTUATION if at_an_edge else ():
            onward[sign] += at_an_edge
        self._ending = [(e.before, (len(e.words), m)) for e, m in sorted(ending, key=_vagueness)]
        self._next = {word: Phrasebook(some, self._depth + 1) for word, some in onward.items()}
        self._listed = []

    def starts(self, line: Sequence[str]) -> list[int]:
        """Where an entry may begin."""
        return [at for at, word in enumerate(line) if word in self._next]

    def find(self, line: Sequence[str], start: int, role: str = "") -> tuple[int, Meaning] | None:
        """The length and meaning of the entry at `start`. `role` is that of the last token."""
        node, found, here = self, None, None
        for word in line[start:]:
            if word not in node._next:
                break
            if below := (node := node._next[word])._listed:
                node._grow(below)
            for before, meant in node._ending:
                if not (before and before.isdisjoint(here := here or _contexts(line, start, role))):
                    found = meant
                    break
        return found


def _vagueness(listed: tuple[Entry, object]) -> tuple[bool, bool]:
    entry = listed[0]
    return not entry.before, bool(entry.after) and all(_EDGE in after for after in entry.after)


def _contexts(line: Sequence[str], start: int, role: str) -> set[Words]:
    """Every `before` that holds here."""
    found: set[Words] = {(f"@{role.lower()}",)}
    words: Words = ()
    for word in reversed(line[max(start - LONGEST_CONTEXT, 0) : start]):
        if word in PUNCTUATION:
            found.add((_EDGE, *words))
        found.add(words := (word, *words))
    return found


class WordFiles:
    """The files in one language's `words/` folder."""

    def __init__(self, folder: Path, elided: Mapping[str, str]) -> None:
        self._folder = folder
        self._elided = elided
        self._words = cache(self._split)
        choices: dict[str, list[str]] = defaultdict(list)
        for name, pattern in self._patterns("shorthands"):
            choices[name].append(pattern)
        self._shorthands = {name: f"({'|'.join(some)})" for name, some in choices.items()}

    def entries(self, name: str) -> Iterator[tuple[str, Entry]]:
        """Every entry of a file, spelled out, with its heading."""
        for heading, pattern in self._patterns(name):
            longhand = _SHORTHAND.sub(lambda match: self._shorthands[match[1]], pattern)
            _, before, words, after, _ = _CONTEXTS.split(longhand, maxsplit=1)
            contexts = frozenset(self._phrases(before)), frozenset(self._phrases(after))
            for phrase in self._phrases(words):
                yield heading, Entry(phrase, *contexts)

    def listed(self, name: str) -> dict[str, set[str]]:
        """The words under each heading of a file that is only lists."""
        words: dict[str, set[str]] = defaultdict(set)
        for heading, entry in self.entries(name):
            words[heading].update(entry.words)
        return words

    def _patterns(self, name: str) -> Iterator[tuple[str, str]]:
        heading = ""
        for line in (self._folder / f"{name}.txt").read_text("utf-8").splitlines():
            if line.startswith("== "):
                heading = line.removeprefix("== ")
            elif line and not line.startswith("#"):
                for pattern in line.split(", "):
                    yield heading, fold(pattern.replace("≠", "!="))

    def _phrases(self, pattern: str | None) -> list[Words]:
        phrases = _expand(iter(_PIECE.findall(pattern))) if pattern else []
        return [sum(map(self._words, phrase.split()), ()) for phrase in phrases]

    def _split(self, chunk: str) -> Words:
        if chunk.isalpha() or chunk[0] == "@":
            return (self._elided.get(chunk, chunk),)
        return tuple(word.folded for word in split(chunk, self._elided))


def _expand(pieces: Iterator[str]) -> list[str]:
    """Every phrase that a pattern stands for, up to the end of its brackets."""
    done: list[str] = []
    phrases = [""]
    for piece in pieces:
        if piece in ")]":
            return done + phrases + [""] * (piece == "]")
        if piece == "|":
            done, phrases = done + phrases, [""]
        else:
            options = _expand(pieces) if piece in "([" else [piece]
            phrases = [phrase + option for phrase in phrases for option in options]
    return phrases
