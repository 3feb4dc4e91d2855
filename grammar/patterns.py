"""Rules over tokens, kept as text. The notation is in docs/grammar.md.

A pattern is tried at every place of a line at once: a set of places is an integer.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from operator import lshift, rshift

from msgspec.structs import replace

from grammar.sieve import Sieve, Test, each_bit
from grammar.words.tokens import PARTICLES, Line, R, Token, Unreadable

_ITEM = re.compile(r"(~?)([\w/^]+)((?:[.!][\w/']+)*)([*+?]?)")
_NOTES = re.compile(r"([.!])([\w/']+)")
_STEP = re.compile(r"(\+\+|[=+.!]|)([\w/]+)(?:\(([\w,]+)\))?")
_REWRITE = re.compile(r"(?:\{(.*?)\} )?([^{]+?)(?: \{(.*?)\})?(?: if (.*?))? ->(.*)")
_WORDS = frozenset[str](R) - {R.END}
_EVERYWHERE = -1

Shift = Callable[[int, int], int]
Item = tuple[Test, str]
"""With how many times it may be met."""


@cache
def _item(text: str, in_target: bool = False) -> Item:
    """In a rule's target, no item matches an end of the line."""
    if not (found := _ITEM.fullmatch("_*" if text == "..." else text)):
        raise ValueError(f"Bad item in a rule: {text}")
    roles = _WORDS if found[2] == "_" else _roles(found[2].replace("^", R.END))
    roles = frozenset[str](R) - roles if found[1] else roles
    notes = [(sign, frozenset(some.split("/"))) for sign, some in _NOTES.findall(found[3])]
    wanted = tuple(some for sign, some in notes if sign == ".")
    refused = frozenset[str]().union(*(some for sign, some in notes if sign == "!"))
    return Test(roles & _WORDS if in_target else roles, wanted, refused), found[4]


@cache
def _roles(names: str) -> frozenset[str]:
    """A name in lower case is a flag."""
    return frozenset(name if name.islower() else R(name) for name in names.split("/"))


def _runs(items: Sequence[Item]) -> Iterator[list[Test]]:
    """The stretches of a pattern that cannot be left out."""
    for needed, run in groupby(items, key=lambda item: item[1] in ("", "+")):
        if needed:
            yield [test for test, _ in run]


class Pattern:
    def __init__(self, sieve: Sieve, items: Iterable[Item]) -> None:
        self._sieve, self._items = sieve, [(sieve.bit(test), times) for test, times in items]

    def reach(self, line: Line, shift: Shift = lshift, within: int = _EVERYWHERE) -> list[int]:
        """The places where each item may end, going one way. Empty if there is no match."""
        reached = [places := _EVERYWHERE]
        for bit, times in self._items:
            fits = self._sieve.places(bit, line)
            places = shift(places, 1) & fits | (places if times and times != "+" else 0)
            while times and times != "?" and (more := shift(places, 1) & fits & ~places):
                places |= more
            if not places & within:
                return []
            reached.append(places)
        return reached


class Conditions:
    """What follows a rule's `if`: flags, and patterns to find in the line or in a named scope."""

    def __init__(self, sieve: Sieve, text: str, needs: Iterable[list[Test]] = ()) -> None:
        needs, refuses = list(needs), frozenset[str]()
        self._searches: list[tuple[bool, str, Pattern]] = []
        for condition in filter(None, text.split(", ")):
            wanted = not condition.startswith("not ")
            first, *rest = condition.removeprefix("not ").split()
            if first == "only":
                refuses |= _WORDS - _roles(rest[0])
            elif not rest and re.fullmatch(r"[\w/]+", first) and first != "_":
                needs += [[Test(_roles(first))]] * wanted
                refuses |= frozenset() if wanted else _roles(first)
            else:
                scope = first if first.isalpha() and first.islower() else ""
                items = [_item(item) for item in (rest if scope else [first, *rest])]
                self._searches.append((wanted, scope, Pattern(sieve, items)))
                needs += _runs(items) if wanted and not scope else ()
        self.bit = sieve.add_rule(needs, refuses)

    def hold(self, line: Line, scopes: Mapping[str, Sequence[Token]]) -> bool:
        """What is left to check, once the sieve has let the rule through."""
        for wanted, scope, pattern in self._searches:
            if bool(pattern.reach(Line(scopes[scope]) if scope else line)) != wanted:
                return False
        return True


class Rewrite:
    """`{left} target {right} if conditions -> output`."""

    def __init__(self, sieve: Sieve, text: str) -> None:
        if not (found := _REWRITE.fullmatch(text)):
            raise ValueError(f"Bad rule: {text}")
        left, target, right = (
            [_item(item, n == 2) for item in (found[n] or "").split()] for n in (1, 2, 3)
        )
        self._sieve, self._target = sieve, target
        self._left, self._ahead = Pattern(sieve, left), Pattern(sieve, (target + right)[::-1])
        self.conditions = Conditions(sieve, found[4] or "", _runs(left + target + right))
        self._outputs = [
            (cost, [_STEP.findall(item) for item in one.split()])
            for cost, tied in enumerate(found[5].split("||"))
            for one in tied.split("|")
        ]

    def find(self, line: Line, start: int, stop: int) -> list[int] | None:
        """The first match to begin in this range: where its items begin, and where it ends."""
        ahead = self._ahead.reach(line, rshift, _EVERYWHERE << start + 2)
        starts = ahead and ahead[-1] >> 2 & (1 << stop) - (1 << start)
        if not (starts and (behind := self._left.reach(line))):
            return None
        for at in each_bit(starts & behind[-1] >> 1):
            cuts = [at]
            for (test, times), onward in zip(self._target, ahead[-2::-1], strict=False):
                end = cuts[-1] + 1
                if times:  # as many tokens as leave a match for the rest
                    fits = self._sieve.places(self._sieve.bit(test), line) >> cuts[-1] + 2
                    most = 1 & fits if times == "?" else (fits ^ fits + 1).bit_length() - 1
                    end = (onward >> 2 & (2 << cuts[-1] + most) - 1).bit_length() - 1
                cuts.append(end)
            scopes = {"before": line.tokens[:at], "after": line.tokens[cuts[-1] :]}
            if self.conditions.hold(line, scopes):
                return cuts
        return None

    def apply(self, parts: list[list[Token]]) -> tuple[list[tuple[int, list[Token]]], list[Token]]:
        """Each output with its cost, and what must be read again."""
        outputs, again = [], []
        for cost, items in self._outputs:
            cut = items.index([]) if [] in items else len(items)  # a `>` has no steps
            outputs.append((cost, [t for steps in items[:cut] for t in _made(steps, parts)]))
            again = [token for steps in items[cut + 1 :] for token in _made(steps, parts)]
        return outputs, again


def _made(steps: list[tuple[str, str, str]], parts: Sequence[list[Token]]) -> list[Token]:
    tokens: list[Token] = []
    for sign, name, listed in steps:
        values = [int(v) if v.isdigit() else v for v in listed.split(",")] if listed else []
        if name == "FAIL":
            raise Unreadable
        if not sign:
            tokens = parts[int(name) - 1] if name.isdigit() else [Token(R(name), frozenset(values))]
        elif sign == "=":
            tokens = [token.cast(R(name), *values) for token in tokens]
        elif sign == "!":
            tokens = [replace(t, marks=t.marks.difference(name.split("/"))) for t in tokens]
        elif sign == ".":
            tokens = [token.marked(name) for token in tokens]
        else:
            tokens = [_merged(token, parts[int(name) - 1][0], sign == "++") for token in tokens]
    return tokens


def _merged(token: Token, other: Token, particles: bool) -> Token:
    values = other.values if token.role is other.role is not R.NUM else frozenset()
    marks = other.marks if particles else other.marks - PARTICLES
    return Token(token.role, token.values | values, token.marks | marks, token.typed)
