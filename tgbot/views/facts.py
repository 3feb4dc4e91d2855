"""What was said, and why a question was obvious. What follows from it is left to the players."""

from grammar.ast import Count
from grammar.writer import state
from tgbot.rules.game import Game
from tgbot.rules.modes import cards_out
from tgbot.rules.moves import Asked, Claimed, Played
from tgbot.rules.radotage import Given, Reason
from tgbot.views.message import lines
from tgbot.views.wording import capital, card, count, listed

_GIVENS = {
    Given.SORTING: "les cartes sont rangées du matin au soir",
    Given.DECK: "le paquet n'a qu'un exemplaire de chaque carte (deux pour les 2 de midi)",
    Given.WON: "les cartes déjà gagnées ne sont plus dans le paquet",
}
_MOST_CITED = 6
_MOST_LISTED = 20


def fact(move: Played) -> str:
    """What a move told the table, as a clause; nothing for a move that told nothing."""
    match move:
        case Asked(answer=bool(answer)):
            return state(move.query, answer)
        case Claimed(right=False):
            other = f", sans être « {card(move.card)} »" * (move.radotage == move.card.number)
            return protagonists(move) + other
    return ""


def protagonists(wrong: Claimed) -> str:
    """What the cost of a wrong claim gives away."""
    return state(Count((wrong.position,), numbers=(wrong.radotage,)), True)


def because(question: Asked, reason: Reason) -> str:
    obvious = state(question.query, reason.answer)
    cited = [fact(move) for move in reason.moves[:_MOST_CITED]]
    if cited == [obvious] and not reason.givens:
        return f"Je l'ai déjà dit : {obvious}."
    if len(reason.moves) > _MOST_CITED:
        cited.append("j'en ai dit bien d'autres")
    causes = cited + [_GIVENS[given] for given in reason.givens]
    if not causes:
        return f"Forcément, {obvious} : c'est vrai de toutes les mains."
    clauses = [("qu'" if cause.startswith("il ") else "que ") + cause for cause in causes]
    return f"Forcément, {obvious}, puis{listed(clauses)}."


def said(game: Game) -> str:
    facts = list(dict.fromkeys(filter(None, map(fact, game.round.moves))))
    hidden = len(facts) - _MOST_LISTED
    out = listed([card(face) for face in cards_out(game)])
    return lines(
        "📜 <b>Déjà dit</b>" if facts else "📜 Rien n'a encore été dit dans cette manche.",
        f"… {count(hidden, 'fait')} plus haut, puis :" if hidden > 0 else "",
        *(f"• {capital(one)}." for one in facts[-_MOST_LISTED:]),
        out and f"<i>Hors du paquet : {out}.</i>",
    )
