"""Reads a language's word files, and finds their longest entry at a point in a line."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from grammar.words.folding import PUNCTUATION, fold, split

Meaning = TypeVar("Meaning")

_PIECE = re.compile(r"[][()|]|[^][()|]+")
_SHORTHAND = re.compile(r"\$(\w+)")
_CONTEXTS = re.compile(r"^(?:\{(.*?)\})?([^{]*)(?:\{(.*)\})?$")
_EDGE = "^"
_SIGNS = {_EDGE: PUNCTUATION}
LONGEST_CONTEXT = 4

Words = tuple[str, ...]


class Entry(NamedTuple):
    """`words` have the meaning of their heading between one of `before` and one of `after`."""

    words: Words
    before: frozenset[Words] = frozenset()
    after: frozenset[Words] = frozenset()


class _Node(Generic[Meaning]):
    __slots__ = ("entries", "next")

    def __init__(self) -> None:
        self.next: dict[str, _Node[Meaning]] = {}
        self.entries: list[tuple[Entry, Meaning]] = []


class Phrasebook(Generic[Meaning]):
    """The longest entry wins, then the one with the more precise context, then the first listed."""

    def __init__(self) -> None:
        self._listed: dict[str, list[tuple[Entry, Meaning]]] = defaultdict(list)
        self._trees: dict[str, _Node[Meaning]] = {}
        self.vocabulary: set[str] = set()

    def add(self, entry: Entry, meaning: Meaning) -> None:
        self.vocabulary.update(entry.words)
        self._listed[entry.words[0]].append((entry, meaning))

    def _grow(self, first: str) -> _Node[Meaning]:
        """The entries that begin with this word. Most words are never met, so this is done late."""
        root: _Node[Meaning] = _Node()
        for entry, meaning in sorted(self._listed[first], key=_vagueness):
            for after in entry.after or [()]:
                for path in product(*(_SIGNS.get(word, (word,)) for word in entry.words + after)):
                    node = root
                    for word in path:
                        node = node.next.get(word) or node.next.setdefault(word, _Node())
                    node.entries.append((entry, meaning))
        self._trees[first] = root
        return root

    def starts(self, line: Sequence[str]) -> list[int]:
        """Where an entry may begin."""
        return [at for at, word in enumerate(line) if word in self._listed]

    def find(self, line: Sequence[str], start: int, role: str = "") -> tuple[int, Meaning] | None:
        """The length and meaning of the entry at `start`. `role` is that of the last token."""
        first = line[start]
        if first not in self._listed:
            return None
        found = None
        here: Set[Words] = frozenset()
        node = self._trees.get(first) or self._grow(first)
        for word in line[start:]:
            if (child := node.next.get(word)) is None:
                break
            node = child
            for entry, meaning in node.entries:
                here = here or (entry.before and _contexts(line, start, role))
                if not entry.before or not entry.before.isdisjoint(here):
                    found = len(entry.words), meaning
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

    def __init__(self, package: str, elided: Mapping[str, str]) -> None:
        self._folder = files(package) / "words"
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
