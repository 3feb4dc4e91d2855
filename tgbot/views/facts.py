"""What a move told the table, and why a question was obvious."""

from grammar.ast import Count
from tgbot.locales.catalogue import tr
from tgbot.rules.moves import Asked, Claimed, Played
from tgbot.rules.radotage import Reason
from tgbot.views.phrases import card, state
from tgbot.views.wording import listed

_MOST_CITED = 6


def fact(move: Played) -> str:
    """What a move told the table, as a clause; nothing for a move that told nothing."""
    match move:
        case Asked(answer=bool(answer)):
            return state(move.query, answer)
        case Claimed(right=False):
            if move.radotage != move.card.number:
                return protagonists(move)
            return tr("facts-but-not", fact=protagonists(move), card=card(move.card))
    return ""


def protagonists(wrong: Claimed) -> str:
    """What the cost of a wrong claim gives away."""
    return state(Count((wrong.position,), numbers=(wrong.radotage,)), True)


def because(question: Asked, reason: Reason) -> str:
    obvious = state(question.query, reason.answer)
    cited = [fact(move) for move in reason.moves[:_MOST_CITED]]
    if cited == [obvious] and not reason.givens:
        return tr("facts-repeated", fact=obvious)
    if len(reason.moves) > _MOST_CITED:
        cited.append(tr("facts-many-more"))
    causes = cited + [tr("facts-given", given) for given in reason.givens]
    if not causes:
        return tr("facts-always", fact=obvious)
    clauses = [tr("facts-cause", cause=cause, vowel=cause[0] in "aàeéiou") for cause in causes]
    return tr("facts-because", fact=obvious, causes=listed(clauses))
