"""A language's rules over tokens: its own `markers.txt`, then the shared files in `marking/`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.resources import files
from operator import itemgetter

from grammar.ast import Obstacle
from grammar.patterns import Conditions, Rewrite, bits, encode, forget_tokens
from grammar.words.tokens import Line, R, Token, Unreadable

MOST_VARIANTS, MOST_COST = 32, 2
"""Of one cost; and how many words may take an unlikely sense at once."""

Variant = tuple[int, list[Token]]
"""Tokens, and their cost: 0 for the likeliest sense of every word."""

_SHARED = ("classes", "clauses", "acts", "senses")
_FAMILIES = ("$place", "KIND", "$moment", "$figure")
_CLASS = re.compile(r"\$(\w+)")


class Rulebook:
    def __init__(self, package: str) -> None:
        self._rewrites: dict[tuple[str, R], list[Rewrite]] = defaultdict(list)
        self._verdicts: dict[str, list[tuple[str, Conditions]]] = defaultdict(list)
        for heading, text in rules(package):
            if "->" in text:
                rule = Rewrite(text)
                for role in rule.roles:
                    self._rewrites[heading, role].append(rule)
            else:
                verdict, _, conditions = text.partition(" if ")
                self._verdicts[heading].append((verdict, Conditions(conditions)))
        forget_tokens()
        self._starting_at = lru_cache(maxsize=16384)(self._find_starting_at)

    def verdict(self, heading: str, line: Line, flags: Iterable[str] = (), **scopes: str) -> str:
        """That of the first rule whose conditions hold."""
        scopes[""], held = encode(line.tokens)
        held |= bits(flags)
        for verdict, conditions in self._verdicts[heading]:
            if not held & conditions.refuses:
                for need in conditions.needs:
                    if not held & need:
                        break
                else:
                    if conditions.hold(scopes):
                        return verdict
        return ""

    def rewrite(self, heading: str, tokens: list[Token]) -> list[Token]:
        """For a pass whose rules have one output each."""
        return self.variants(heading, tokens)[0][1]

    def variants(self, heading: str, tokens: list[Token]) -> list[Variant]:
        """One pass from left to right: at each token, the first rule that matches is applied."""
        found: list[Variant] = [(0, [])]
        rest, at, given, held = tokens, 0, 0, 0
        while at < len(rest):
            for rule in self._starting_at(heading, rest[at]):
                if not given:
                    given = held = encode(tokens)[1]
                for need in rule.conditions.needs:
                    if not held & need:
                        break
                else:
                    if not given & rule.conditions.refuses and (
                        applied := rule.apply(found[0][1] + rest[:at], rest[at:])
                    ):
                        found = _extended(found, rest[:at], applied[0])
                        rest, at = applied[1], -1
                        held |= encode(found[0][1] + rest)[1]
                        break
            at += 1
        return [(0, tokens)] if rest is tokens else [(cost, done + rest) for cost, done in found]

    def _find_starting_at(self, heading: str, token: Token) -> list[Rewrite]:
        return [rule for rule in self._rewrites[heading, token.role] if rule.may_start_at(token)]


def _extended(found: list[Variant], passed: list[Token], outputs: list[Variant]) -> list[Variant]:
    longer = [
        (cost + more, done + passed + output) for cost, done in found for more, output in outputs
    ]
    longer = sorted((variant for variant in longer if variant[0] <= MOST_COST), key=itemgetter(0))
    if longer[MOST_VARIANTS:] and longer[MOST_VARIANTS][0] == 0:
        raise Unreadable(Obstacle.TOO_COMPLEX)
    return longer[:MOST_VARIANTS]


def rules(package: str) -> Iterator[tuple[str, str]]:
    """Each rule with its heading, its classes spelled out, and once a family if it has a `%`."""
    shared = [files("grammar") / "marking" / f"{name}.txt" for name in _SHARED]
    classes: dict[str, str] = {}
    heading = ""
    for path in (shared[0], files(package) / "markers.txt", *shared[1:]):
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
