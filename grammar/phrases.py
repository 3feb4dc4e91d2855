"""What each rule of `french.lark` means. Every rule gives a list of phrases."""

from collections.abc import Callable, Iterable
from typing import Any

import lark

from grammar.ast import MOMENTS
from grammar.sentence import AMOUNTS, FACTS, Sentence, require
from grammar.tokens import STOPS, Token, Values

FIGURES = range(11)

_APART = ("THE", "THIS", "AT", "IN", "COMMA", "SOME", "ONE")
"""Marks that part a noun from the figure before it: « ils étaient trois, les dragons »."""

Rule = Callable[..., list[Token]]


def _flat(children: Iterable[Any]) -> list[Token]:
    tokens = []
    for child in children:
        tokens += child if isinstance(child, list) else [child.value]
    return tokens


def _call(rule: Rule, _name: str, children: list[Any], _meta: object) -> list[Token]:
    return rule(*_flat(children))


def bound(amount: Token, limit: Token) -> Token:
    """An amount under « au moins », « au plus » or « exactement »."""
    figures = _figures(amount.values)
    require(figures)
    if "least" in limit.values:
        return _spanning(amount, figures[0], FIGURES[-1])
    if "most" in limit.values:
        return _spanning(amount, 0, figures[-1])
    return amount._replace(marks=amount.marks - {"plain"} | {"exact"})


def _spanning(amount: Token, low: int, high: int) -> Token:
    marks = amount.marks - {"plain", "ONE", "THE"}
    return Token(amount.role, frozenset(range(low, high + 1)), marks, amount.typed)


def _figures(values: Values) -> list[int]:
    return [figure for figure in FIGURES if figure in values]


def _join(phrases: tuple[Token, ...], mark: str) -> list[Token]:
    first, last = phrases[0], phrases[-1]
    require(first.role == last.role and not any(phrase.role == "AND" for phrase in phrases[1:-2]))
    if first.values == last.values and mark == "unjoined":
        return [first.marked(*last.marks - {"COMMA"})]
    marks = (
        first.marks - {"unjoined", "plain", "both"} | (last.marks & {"repaired", "card"}) | {mark}
    )
    return [Token(first.role, first.values | last.values, marks, first.typed)]


def _correct(said: list[Token], correction: list[Token]) -> list[Token]:
    """A correction replaces the values that it repeats; a fresh start replaces everything."""
    fresh = Sentence(correction)
    if fresh.first("THERE", "ASK", "YOU", "CLAIM", "DRAW", "PASS") < fresh.first(*FACTS):
        return correction
    new = {phrase.role for phrase in correction if phrase.role in FACTS | AMOUNTS | {"TOPIC"}}
    old = {phrase.role for phrase in said}
    one_card = old & {"CLAIM", "POSITION"} and Sentence(said).marked("KIND", "ONE")
    if new == {"NUMBER"} and one_card and not old & AMOUNTS:
        old.add("NUMBER")  # « un dragon à gauche, euh non, deux »
    if "NUMBER" in new and "NUMBER" not in old:  # « deux dragons, euh non, trois »
        require(len(old & AMOUNTS) < 2)
        for role in old & AMOUNTS:
            correction = [p.cast(role) if p.role == "NUMBER" else p for p in correction]
            new = new - {"NUMBER"} | {role}
    if "COUNTED" in new or "CARDS" in new - old:
        new.add("NUMBER")  # « trois, euh non, deux cartes »
    if fresh.marked("KIND", "ONE"):
        new.add("COUNTED")  # « deux dragons, euh non, un félon »
    require(new & old)
    # Of « un trésor ou un dragon, euh non, une donzelle », who knows how much is taken back?
    require(
        not any(p.has("either") for p in said if p.role in new)
        or any(p.has("either") for p in correction)
    )
    if new == {"POSITION"} and "THAN" in old:  # « plus que la droite, euh, que la gauche »
        last = max(i for i, phrase in enumerate(said) if phrase.role == "POSITION")
        return said[:last] + correction + said[last + 1 :]
    kept = [phrase for phrase in said if phrase.role not in new | STOPS]
    return kept + correction + [phrase for phrase in said if phrase.role == "QUERY"]


@lark.v_args(wrapper=_call)
class Phrases(lark.Transformer[lark.Token, list[Token]]):
    def line(self, *phrases: Token) -> list[Token]:
        attempts: list[list[Token]] = [[]]
        for phrase in phrases:
            if phrase.role != "CORRECTION":
                attempts[-1].append(phrase)
            elif any(said.role not in STOPS for said in attempts[-1]):
                attempts.append([])
        said, *corrections = attempts
        for correction in corrections:
            said = _correct(said, correction)
        return said

    def attempt(self, *phrases: Token) -> list[Token]:
        return [phrase.cast("NUMBER") if phrase.role == "NUM" else phrase for phrase in phrases]

    def listed(self, *phrases: Token) -> list[Token]:
        if phrases[-2].role == "AND":
            return list(phrases)
        return _join(phrases, "unjoined")

    def either(self, *phrases: Token) -> list[Token]:
        return _join(phrases, "either")

    def both(self, *phrases: Token) -> list[Token]:
        return _join(phrases, "both")

    def and_then(self, *phrases: Token) -> list[Token]:
        return list(phrases)

    def several_places(self, places: Token) -> list[Token]:
        return [places.cast("POSITION").marked("both")]

    def either_edge(self, edge: Token) -> list[Token]:
        return [edge.cast("POSITION").marked("either")]

    def earlier(self, before: Token, moment: Token) -> list[Token]:
        index = next(i for i, value in enumerate(MOMENTS) if value in moment.values)
        return [Token("MOMENT", frozenset(MOMENTS[: index + bool(before.values)]))]

    def later(self, after: Token, moment: Token) -> list[Token]:
        index = next(i for i, value in enumerate(MOMENTS) if value in moment.values)
        return [Token("MOMENT", frozenset(MOMENTS[index + (not after.values) :]))]

    def bare_amount(self, amount: Token) -> list[Token]:
        return [amount.cast("NUMBER").marked("bare")]

    def headcount(self, amount: Token, people: Token) -> list[Token]:
        return [amount.cast("NUMBER"), people]

    def headcounts(self, first: Token, people: Token, *rest: Token) -> list[Token]:
        last = next(phrase for phrase in reversed(rest) if phrase.role != "PEOPLE")
        return [*_join((first.cast("NUMBER"), last.cast("NUMBER")), "either"), people]

    def counted_kinds(self, amount: Token, kinds: Token) -> list[Token]:
        if kinds.has(*_APART) or amount.has("ONE", "alone"):
            return [*self.bare_amount(amount), kinds]
        return [amount.cast("COUNTED"), kinds]

    def counted_moments(self, amount: Token, moments: Token) -> list[Token]:
        if moments.has(*_APART) or amount.has("ONE", "alone"):
            return [*self.bare_amount(amount), moments]
        if moments.has("plural"):
            return [amount.cast("CARDS"), moments]
        return [amount.cast("NUMBER").marked("bare", "before_moment"), moments]

    def counted_cards(self, amount: Token, card: Token) -> list[Token]:
        if card.has("THE", "THIS", "COMMA", "ONE", "IN"):
            return [*self.bare_amount(amount), card]
        return [amount.cast("CARDS")]

    def counted_topic(self, amount: Token, topic: Token) -> list[Token]:
        if topic.has(*_APART):
            return [*self.bare_amount(amount), topic]
        return [amount.cast("TOPICS"), topic]

    def counted_numbers(self, amount: Token, number: Token, *people: Token) -> list[Token]:
        if amount.has("ONE") or number.has("ONE", "COMMA"):
            require(amount.values == number.values)
            return self.bare_amount(amount)
        require(people or not number.has("AT"))  # « 3 à 2 » is a score.
        return [amount.cast("CARDS"), number.cast("NUMBER")]

    def figure(self, figure: Token) -> list[Token]:
        return [figure.marked("plain")]

    def alone(self, alone: Token) -> list[Token]:
        return [Token("NUM", frozenset({1}), alone.marks | {"alone", "exact"})]

    def just_one(self, one: Token, alone: Token) -> list[Token]:
        require(one.values == {1})
        return [one.marked("exact", *alone.marks & {"repaired"})]

    def bounded(self, limit: Token, amount: Token) -> list[Token]:
        return [bound(amount, limit).marked(*limit.marks & {"AT"})]

    def only_so_many(self, only: Token, amount: Token) -> list[Token]:
        if amount.has("SOME"):  # « que des 1 »
            return [amount.marked("universal")]
        return [bound(amount, only)]

    def above(self, *phrases: Token) -> list[Token]:
        return [_spanning(phrases[-1], _figures(phrases[-1].values)[-1] + 1, FIGURES[-1])]

    def below(self, *phrases: Token) -> list[Token]:
        return [_spanning(phrases[-1], 0, _figures(phrases[-1].values)[0] - 1)]

    def between(self, _between: Token, low: Token, _and: Token, high: Token) -> list[Token]:
        return [_spanning(low, _figures(low.values)[0], _figures(high.values)[0])]

    def exclusion(self, *phrases: Token) -> list[Token]:
        *excluded, last = (p for p in phrases if p.role not in ("EXCEPT", "TOPIC", "THAN"))
        target = excluded[0] if excluded else last
        role = "NUMBER" if target.role in ("NUM", "RANGE") else target.role
        return [target.cast(role).marked("excluded"), *([last] if excluded else [])]

    def comparative(self, *phrases: Token) -> list[Token]:
        return list(phrases)

    def inversion(self, verb: Token, subject: Token) -> list[Token]:
        if subject.has("COMMA", "AT", "IN"):
            return [verb, subject]
        return [verb, Token("INVERTED"), subject]
