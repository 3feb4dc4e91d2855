"""A language's rules over tokens: its own `markers.txt`, then the shared files in `marking/`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.resources import files
from operator import itemgetter

from grammar.ast import Obstacle
from grammar.patterns import Conditions, Rewrite, bits, encode, forget_tokens
from grammar.words.tokens import END, Line, R, Token, Unreadable

MOST_VARIANTS, MOST_COST = 32, 2
"""Of one cost; and how many words may take an unlikely sense at once."""

Variant = tuple[int, list[Token]]
"""Tokens, and their cost: 0 for the likeliest sense of every word."""

_SHARED = ("classes", "clauses", "acts", "senses")
_FAMILIES = ("$place", "KIND", "$moment", "$figure")
_CLASS = re.compile(r"\$(\w+)")


class Rulebook:
    def __init__(self, package: str) -> None:
        self._rewrites: dict[str, dict[str, list[Rewrite]]] = defaultdict(dict)
        self._verdicts: dict[str, list[tuple[str, Conditions]]] = defaultdict(list)
        for heading, text in rules(package):
            if "->" in text:
                rule = Rewrite(text)
                for role in rule.roles:
                    self._rewrites[heading].setdefault(role, []).append(rule)
            else:
                verdict, _, conditions = text.partition(" if ")
                self._verdicts[heading].append((verdict, Conditions(conditions)))
        forget_tokens()
        # Lines differ more in their words than in their roles.
        self._allowed = lru_cache(maxsize=16384)(self._find_allowed)
        self._between = lru_cache(maxsize=16384)(self._find_between)

    def verdict(self, heading: str, line: Line, flags: Iterable[str] = (), **scopes: str) -> str:
        """That of the first rule whose conditions hold."""
        scopes[""], held = line.encoded = line.encoded or encode(line.tokens)
        for verdict, conditions in self._allowed(heading, held, frozenset(flags)):
            if conditions.hold(scopes):
                return verdict
        return ""

    def rewrite(self, heading: str, tokens: list[Token]) -> list[Token]:
        """For a pass whose rules have one output each."""
        return self.variants(heading, tokens)[0][1]

    def variants(self, heading: str, tokens: list[Token]) -> list[Variant]:
        """One pass from left to right: at each token, the first rule that matches is applied."""
        found: list[Variant] = [(0, [])]
        rest, given, held = tokens, 0, 0
        while True:
            done = found[0][1]
            for at, rule in self._candidates(heading, done[-1] if done else END, rest):
                given = given or encode(tokens)[1]
                if rule.conditions.allow(given, held | given) and (
                    applied := rule.apply(done + rest[:at], rest[at:])
                ):
                    found, rest = _extended(found, rest[:at], applied[0]), applied[1]
                    held |= encode(found[0][1] + rest)[1]
                    break
            else:
                return [(cost, done + rest) for cost, done in found]

    def _candidates(
        self, heading: str, last: Token, tokens: list[Token]
    ) -> Iterator[tuple[int, Rewrite]]:
        by_role = self._rewrites[heading]
        for at, token in enumerate(tokens):
            if token.role in by_role:
                following = tokens[at + 1] if at + 1 < len(tokens) else END
                for rule in self._between(heading, last.role, token, following.role):
                    yield at, rule
            last = token

    def _find_allowed(
        self, heading: str, held: int, flags: frozenset[str]
    ) -> list[tuple[str, Conditions]]:
        held |= bits(flags)
        return [
            rule
            for rule in self._verdicts[heading]
            if not held & rule[1].refuses and rule[1].allow(held, held)
        ]

    def _find_between(self, heading: str, last: R, token: Token, following: R) -> list[Rewrite]:
        return [
            rule
            for rule in self._rewrites[heading][token.role]
            if last in rule.preceded_by
            and following in rule.followed_by
            and rule.may_start_at(token)
        ]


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
