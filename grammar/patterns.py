"""Rules over tokens, kept as text. The notation is in docs/grammar.md.

A token is encoded as `<ROLE,note,note,>`, so that a pattern is a regular expression. Each role,
note and flag also has a bit, by which most rules are passed over before any pattern is tried.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import count

from msgspec.structs import replace

from grammar.words.tokens import PARTICLES, R, Token, Unreadable

_ITEM = re.compile(r"(~?)([\w/^]+)((?:[.!][\w/']+)*)([*+?]?)")
_NOTES = re.compile(r"([.!])([\w/']+)")
_STEP = re.compile(r"(\+\+|[=+.!]|)([\w/]+)(?:\(([\w,]+)\))?")
_REWRITE = re.compile(r"(?:\{(.*?)\} )?([^{]+?)(?: \{(.*?)\})?(?: if (.*?))? ->(.*)")
_EDGE = "<^,>"
_PLACES = count()
_BITS: dict[str, int] = defaultdict(lambda: 1 << next(_PLACES))


def bits(names: Iterable[str]) -> int:
    return sum({_BITS[name] for name in names})


_EVERY_ROLE, _ROLES = frozenset[str](R), bits(R)


@lru_cache(maxsize=8192)
def _encoded(token: Token) -> tuple[str, int]:
    """A short word is noted as it was typed too, since folding makes some of them alike."""
    short = len(token.typed) < 3 and token.typed.isalpha()
    notes = [*token.values, *token.marks, *[f"'{token.typed.lower()}"] * short]
    text = f"<{token.role},{''.join(f'{note},' for note in notes)}>"
    return text, _BITS[token.role] | sum({_BITS.get(f".{note}", 0) for note in notes})


forget_tokens = _encoded.cache_clear
"""A note has a bit only once a rule names it, so new rules outdate what was encoded."""


def encode(tokens: Iterable[Token]) -> tuple[str, int]:
    """The tokens as text, and the bits of all that they hold."""
    text, held = "", 0
    for more, some in map(_encoded, tokens):
        text, held = text + more, held | some
    return text, held


@cache
def _parts(item: str) -> tuple[str, list[str], list[tuple[str, str]], str]:
    if not (found := _ITEM.fullmatch("_*" if item == "..." else item)):
        raise ValueError(f"Bad item in a rule: {item}")
    roles = [role if role == "^" else R(role) for role in found[2].split("/") if role != "_"]
    return found[1], roles, _NOTES.findall(found[3]), found[4]


def _compiled(items: Iterable[str], *, target: bool = False) -> str:
    """In a rule's `target`, each item is a group, and none matches an end of the line."""
    pattern = ""
    for but, roles, notes, times in map(_parts, items):
        one = r"<(?!\^)" if target or not roles else "<"
        one += f"(?{'!' if but else '='}(?:{'|'.join(map(re.escape, roles))}),)" if roles else ""
        for sign, some in notes:
            one += f"(?{'=' if sign == '.' else '!'}[^>]*,(?:{some.replace('/', '|')}),)"
        pattern += f"((?:{one}[^>]*>){times})" if target else f"(?:{one}[^>]*>){times}"
    return pattern


def _needs(items: Iterable[str]) -> list[int]:
    """A line that these items match holds one bit of each of these."""
    needs = []
    for but, roles, notes, times in map(_parts, items):
        if times in ("", "+"):
            needs += [bits(roles)] if roles and not but and "^" not in roles else []
            wanted = (some.split("/") for sign, some in notes if sign == ".")
            needs += [bits(f".{note}" for note in some) for some in wanted]
    return needs


def _nearest(items: list[str]) -> frozenset[str]:
    """The roles that the first token to match these items may have."""
    if not items:
        return _EVERY_ROLE
    but, roles, _, times = _parts(items[0])
    named = frozenset(R.END if role == "^" else role for role in roles)
    first = _EVERY_ROLE - named if but or not roles else named
    return first | _nearest(items[1:]) if times in ("*", "?") else first


class Conditions:
    """What follows a rule's `if`: flags, and patterns to find in the line or in a named scope."""

    def __init__(self, text: str, needs: Iterable[int] = ()) -> None:
        self._needs, self.refuses = list(needs), 0
        self._searches: list[tuple[bool, str, list[str]]] = []
        for condition in filter(None, text.split(", ")):
            wanted = not condition.startswith("not ")
            first, *rest = condition.removeprefix("not ").split()
            if first == "only":
                self.refuses |= _ROLES & ~bits(map(R, rest[0].split("/")))
            elif not rest and re.fullmatch(r"[\w/]+", first) and first != "_":
                names = bits(name if name.islower() else R(name) for name in first.split("/"))
                self._needs += [names] * wanted
                self.refuses |= 0 if wanted else names
            elif first.isalpha() and first.islower():
                self._searches.append((wanted, first, rest))
            else:
                self._searches.append((wanted, "", [first, *rest]))
                self._needs += _needs([first, *rest]) * wanted

    def allow(self, given: int, held: int) -> bool:
        """The quick part. `given` is what the line had, and `held` adds what it has gained."""
        for need in self._needs:
            if not held & need:
                return False
        return not given & self.refuses

    def hold(self, scopes: Mapping[str, str]) -> bool:
        """What is left to check, once they `allow` a line."""
        for wanted, scope, pattern in self._patterns:
            if (pattern.search(f"{_EDGE}{scopes[scope]}{_EDGE}") is None) == wanted:
                return False
        return True

    @cached_property
    def _patterns(self) -> list[tuple[bool, str, re.Pattern[str]]]:
        return [
            (want, scope, re.compile(_compiled(items))) for want, scope, items in self._searches
        ]


class Rewrite:
    """`{left} target {right} if conditions -> output`. Patterns are compiled on first use."""

    def __init__(self, text: str) -> None:
        if not (found := _REWRITE.fullmatch(text)):
            raise ValueError(f"Bad rule: {text}")
        self._left, self._target, self._right = ((found[n] or "").split() for n in (1, 2, 3))
        self.conditions = Conditions(
            found[4] or "", _needs(self._left + self._target + self._right)
        )
        self.roles, self.preceded_by = _nearest(self._target), _nearest(self._left[::-1])
        _, _, notes, times = _parts(self._target[0])
        self.followed_by = _nearest([] if times else self._target[1:] + self._right)
        notes = [] if times in ("*", "?") else notes
        self._notes = [
            (sign == ".", bits(f".{n}" for n in some.split("/"))) for sign, some in notes
        ]
        self._outputs = [
            (cost, [_STEP.findall(item) for item in one.split()])
            for cost, tied in enumerate(found[5].split("||"))
            for one in tied.split("|")
        ]

    def may_start_at(self, token: Token) -> bool:
        """For a token that has one of its `roles`."""
        held = _encoded(token)[1]
        return all(bool(held & some) == wanted for wanted, some in self._notes)

    @cached_property
    def _sides(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        ahead = _compiled(self._target, target=True) + f"(?={_compiled(self._right)})"
        return re.compile(ahead), re.compile(_compiled(reversed(self._left)))

    def apply(
        self, done: list[Token], rest: list[Token]
    ) -> tuple[list[tuple[int, list[Token]]], list[Token]] | None:
        """If it matches between these: each output with its cost, and what is left to read."""
        ahead, behind = self._sides
        forward = encode(rest)[0]
        found = ahead.match(forward + _EDGE)
        if not found or (self._left and not behind.match(encode(reversed(done))[0] + _EDGE)):
            return None
        before = encode(done)[0]
        if not self.conditions.hold(
            {"": before + forward, "before": before, "after": forward[found.end() :]}
        ):
            return None
        parts, at = [], 0
        for group in found.groups():
            parts.append(rest[at : (at := at + group.count(">"))])
        outputs, again = [], []
        for cost, items in self._outputs:
            cut = items.index([]) if [] in items else len(items)  # a `>` has no steps
            outputs.append(
                (cost, [token for steps in items[:cut] for token in _made(steps, parts)])
            )
            again = [token for steps in items[cut + 1 :] for token in _made(steps, parts)]
        return outputs, again + rest[at:]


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
