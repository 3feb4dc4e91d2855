"""Tells at once which of some 800 rules could apply to a line, so that few are ever tried.

Each test on a token is a bit of one integer, and a token is the integer of those that it passes.
The tests that a rule needs lie side by side, under a bit for what rules it out. Adding 1 at the
bottom carries up to that bit only if they are all set, so one addition weighs every rule.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from grammar.words.tokens import END, Line, Token

_SIFTED = 1


class Test(NamedTuple):
    """A token has one of the `roles`, a note from each set of `wanted`, and none of `refused`."""

    roles: frozenset[str]
    wanted: tuple[frozenset[str], ...] = ()
    refused: frozenset[str] = frozenset()


class Sieve:
    """It is given all its tests and rules before its first line."""

    def __init__(self) -> None:
        self._next = _SIFTED << 1
        self._by_roles: dict[frozenset[str], int] = defaultdict(int)
        self._refusing: dict[str, int] = defaultdict(int)
        self._wanting: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self._bottoms = self._needs = self._tops = self._chained = 0
        self.bit = cache(self._add)
        self._admitting = cache(self._find_admitting)
        self._passed = lru_cache(maxsize=8192)(self._find_passed)
        self._with_notes = lru_cache(maxsize=8192)(self._find_with_notes)

    def _add(self, test: Test) -> int:
        bit, self._next = self._next, self._next << 1
        self._by_roles[test.roles] |= bit
        for note in test.refused:
            self._refusing[note] |= bit
        for rank, notes in enumerate(test.wanted):
            for note in ("", *notes):  # under no note are all the tests that want one
                self._wanting[rank][note] |= bit
        return bit

    def add_rule(self, needs: Iterable[Iterable[Test]], refuses: frozenset[str]) -> int:
        """Its bit. It needs each run of tests passed by tokens in a row. A flag is a role here."""
        bottom = self._next
        for run in needs:
            self._chained |= sum([self._add(test) for test in run][1:])
        top = self._add(Test(refuses))
        self._bottoms, self._tops = self._bottoms | bottom, self._tops | top
        self._needs |= top - bottom
        return top

    def sift(self, line: Line) -> int:
        """The rules that are possible on this line with no flag. The line keeps what is found."""
        edge, may_follow = self._passed(END)
        held, line.passed = edge & may_follow, [edge]
        for passed, next_may in map(self._passed, (*line.tokens, END)):
            line.passed.append(passed)
            held, may_follow = held | passed & may_follow, next_may
        line.held, line.rules = held, self.possible(held, held) | _SIFTED
        return line.rules

    def flagged(self, line: Line, flags: Iterable[str]) -> int:
        """The same with these flags, for a line that has been sifted."""
        held = reduce(or_, map(self._admitting, flags), line.held)
        return self.possible(held, held)

    def possible(self, held: int, given: int) -> int:
        """The rules that have all they need in `held`, and nothing against them in `given`."""
        supplied = ((held & self._needs) + self._bottoms) & self._tops
        return supplied ^ (supplied & given)

    def places(self, bit: int, line: Line) -> int:
        """Where a test is passed: bit 1 is the start of the line, and bit 2 its first token."""
        places, at = 0, 2
        for passed in line.passed or [self._passed(t)[0] for t in (END, *line.tokens, END)]:
            if passed & bit:
                places |= at
            at += at
        return places

    def _find_admitting(self, role: str) -> int:
        return sum(bits for roles, bits in self._by_roles.items() if role in roles)

    def _find_passed(self, token: Token) -> tuple[int, int]:
        """A short word is noted as it was typed too, since folding makes some of them alike."""
        short = len(token.typed) < 3 and token.typed.isalpha()
        notes = [*map(str, token.values), *token.marks, *[f"'{token.typed.lower()}"] * short]
        return self._with_notes(token.role, frozenset(notes))

    def _find_with_notes(self, role: str, notes: frozenset[str]) -> tuple[int, int]:
        """The tests that such a token passes, and those that count if the next one does."""
        failed = _any_of(self._refusing, notes)
        for wanting in self._wanting.values():
            failed |= wanting[""] ^ _any_of(wanting, notes)
        passed = self._admitting(role)
        passed ^= passed & failed
        return passed, passed << 1 | (self._next - 1) ^ self._chained


def _any_of(table: dict[str, int], notes: frozenset[str]) -> int:
    return reduce(or_, [table[note] for note in notes if note in table], 0)


def each_bit(bits: int) -> list[int]:
    """The rank of each, from the lowest."""
    ranks = []
    while bits:
        ranks.append(rank := bits.bit_length() - 1)
        bits ^= 1 << rank
    return ranks[::-1]
