"""Whether a question's answer is already obvious, and why. The secret hand plays no part."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import reduce

from msgspec import Struct

from grammar.ast import Query
from tgbot.rules.hands import SORTED, Hands, common, where
from tgbot.rules.knowledge import DEALABLE, Out, dealt, learn, sparing
from tgbot.rules.moves import Played


class Given(Enum):
    """What is known before anybody speaks."""

    WON = auto()
    DECK = auto()
    SORTING = auto()


class Reason(Struct, frozen=True):
    """Facts that force the answer, none of which could be left out."""

    answer: bool
    moves: tuple[Played, ...]
    givens: tuple[Given, ...]


def foregone(hands: Hands, query: Query) -> bool | None:
    """The answer, if all these hands give the same one."""
    yes = hands & where(query)
    return None if 0 != yes != hands else yes != 0


def explain(query: Query, answer: bool, out: Out, moves: Sequence[Played]) -> Reason:
    """Why an obvious question is so. It cites at most one move whenever one is enough."""
    masks = {Given.WON: sparing(out), Given.DECK: DEALABLE, Given.SORTING: SORTED}

    def forces(start: Hands, cited: Sequence[Played]) -> bool:
        return foregone(reduce(learn, cited, start), query) is not None

    def reason(cited: Sequence[Played]) -> Reason:
        givens = list(Given)
        for given in Given:
            if forces(common(masks[other] for other in givens if other is not given), cited):
                givens.remove(given)
        return Reason(answer, tuple(cited), tuple(givens))

    if forces(dealt(out), ()):
        return reason(())
    if singles := [reason([move]) for move in moves if forces(dealt(out), [move])]:
        return min(singles, key=lambda single: len(single.givens))
    needed: list[Played] = []
    for index, move in enumerate(moves):
        if not forces(dealt(out), [*needed, *moves[index + 1 :]]):
            needed.append(move)
    return reason(needed)
