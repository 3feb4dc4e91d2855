"""A language's rules over tokens: its own `markers.txt`, then the shared files in `marking/`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import itemgetter
from pathlib import Path

from grammar.ast import Obstacle
from grammar.folders import HOME
from grammar.patterns import Conditions, Rewrite
from grammar.sieve import Sieve, each_bit
from grammar.words.tokens import Line, Token, Unreadable

MOST_VARIANTS, MOST_COST = 32, 2
"""Of one cost; and how many words may take an unlikely sense at once."""

Variant = tuple[int, list[Token]]
"""Tokens, and their cost: 0 for the likeliest sense of every word."""

_SHARED = ("classes", "clauses", "acts", "senses")
_FAMILIES = ("$place", "KIND", "$moment", "$figure")
_CLASS = re.compile(r"\$(\w+)")


class Rulebook:
    def __init__(self, texts: Iterable[tuple[str, str]]) -> None:
        self._sieve = Sieve()
        self._under: dict[str, int] = defaultdict(int)
        self._rewrites: dict[int, Rewrite] = {}
        self._verdicts: dict[int, tuple[str, Conditions]] = {}
        for heading, text in texts:
            if "->" in text:
                conditions = (rule := Rewrite(self._sieve, text)).conditions
                self._rewrites[conditions.bit.bit_length() - 1] = rule
            else:
                verdict, _, written = text.partition(" if ")
                conditions = Conditions(self._sieve, written)
                self._verdicts[conditions.bit.bit_length() - 1] = verdict, conditions
            self._under[heading] |= conditions.bit

    def verdict(
        self, heading: str, line: Line, flags: Iterable[str] = (), **scopes: list[Token]
    ) -> str:
        """That of the first rule whose conditions hold."""
        possible = line.rules or self._sieve.sift(line)
        possible = self._sieve.flagged(line, flags) if flags else possible
        for rank in each_bit(possible & self._under[heading]):
            verdict, conditions = self._verdicts[rank]
            if conditions.hold(line, scopes):
                return verdict
        return ""

    def rewrite(self, heading: str, line: Line) -> Line:
        """For a pass whose rules have one output each."""
        return self.variants(heading, line)[0][1]

    def variants(self, heading: str, line: Line) -> list[tuple[int, Line]]:
        """One pass from left to right: at each token, the first rule that matches is applied.

        A role that it removes still counts as being in the line, and one that it makes rules
        nothing out.
        """
        if not (possible := line.rules or self._sieve.sift(line)) & self._under[heading]:
            return [(0, line)]
        found: list[Variant] = [(0, [])]
        start, held, given = 0, line.held, line.held
        while start < len(line.tokens) and (
            first := self._first(possible & self._under[heading], line, start)
        ):
            (rule, cuts), tokens = first, line.tokens
            outputs, again = rule.apply([tokens[a:b] for a, b in pairwise(cuts)])
            found = _extended(found, tokens[start : cuts[0]], outputs)
            start, settled = len(found[0][1]), found[0][1] + again + tokens[cuts[-1] :]
            if settled != tokens:
                self._sieve.sift(line := Line(settled))
                possible = self._sieve.possible(held := held | line.held, given)
        return [(0, line)] + [(cost, Line(done + line.tokens[start:])) for cost, done in found[1:]]

    def _first(self, rules: int, line: Line, start: int) -> tuple[Rewrite, list[int]] | None:
        first, stop = None, len(line.tokens)
        for rank in each_bit(rules):
            if cuts := self._rewrites[rank].find(line, start, stop):
                first, stop = (self._rewrites[rank], cuts), cuts[0]
        return first


def _extended(found: list[Variant], passed: list[Token], outputs: list[Variant]) -> list[Variant]:
    if len(found) == len(outputs) == 1:
        return [(0, found[0][1] + passed + outputs[0][1])]
    longer = [
        (cost + more, done + passed + output) for cost, done in found for more, output in outputs
    ]
    longer = sorted((variant for variant in longer if variant[0] <= MOST_COST), key=itemgetter(0))
    if longer[MOST_VARIANTS:] and longer[MOST_VARIANTS][0] == 0:
        raise Unreadable(Obstacle.TOO_COMPLEX)
    return longer[:MOST_VARIANTS]


def rules(folder: Path) -> Iterator[tuple[str, str]]:
    """Each rule with its heading, its classes spelled out, and once a family if it has a `%`."""
    shared = [HOME / "marking" / f"{name}.txt" for name in _SHARED]
    classes: dict[str, str] = {}
    heading = ""
    for path in (shared[0], folder / "markers.txt", *shared[1:]):
        for line in re.sub(
            r"\n +", " ", re.sub(r" *#.*", "", path.read_text("utf-8"))
        ).splitlines():
            for text in (
                [line.replace("%", family) for family in _FAMILIES] if "%" in line else [line]
            ):
                name, is_class, members = text.partition(" = ")
                spelled = _CLASS.sub(lambda found: classes[found[1]], members if is_class else text)
                if is_class:
                    classes[name[1:]] = spelled.replace(" ", "/")
                elif text.startswith("== "):
                    heading = text[3:]
                elif text:
                    yield heading, spelled
