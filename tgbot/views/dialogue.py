"""Asking again: readings to pick from, and what to say instead."""

from collections.abc import Sequence

from grammar.ast import (
    Ambiguous,
    Move,
    Obstacle,
    Open,
    Unclear,
)
from grammar.writer import write
from tgbot.rules.game import Game
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import as_text
from tgbot.views.verbs import Tap, Verb
from tgbot.views.wording import vary

TOO_MUCH = "Une seule chose à la fois, mon cornet sature ! C'est sans frais."
HINT = "💡 À ta place, je tenterais ceci."
CANCELLED = "Annulé, et sans frais. C'est toujours à toi."
NOT_A_MOVE = (
    "Plaît-il ? Pose une question (« y a un dragon ? ») ou propose une carte (« je propose 2 "
    "dragons le soir à droite »).\nPerdu ? /table, /regles ou /aide."
)
NOT_A_DRAW = "Plaît-il ? Dis-moi la place de la carte que tu pioches : gauche, centre ou droite."
NOT_AN_ANSWER = "Plaît-il ? Un narrateur ne répond que « oui » ou « non »."
NOT_A_VOTE = "Dis-moi ton humeur : /content 1 (bof), 2 (content) ou 3 (ravi)."
ONLY_LISTENING = "Plaît-il ? Je suis un peu sourd. Pour savoir où nous en sommes : /table."
OLD_MESSAGE = "Tu réponds à un vieux message, et la partie a avancé depuis."
WHICH = "Oui, mais quoi ? Touche un bouton, ou redis-le en entier."
VOTED = "C'est noté."

_OBSTACLES = {
    Obstacle.WORD: "Je bute sur « {} ».",
    Obstacle.TWO_QUESTIONS: "Une seule question par tour !",
    Obstacle.TOO_LONG: "Quel discours ! Je décroche après 500 caractères.",
    Obstacle.STRUCTURE: (
        "Je ne sais pas répondre à cela : parle-moi de sorte, de moment ou de nombre."
    ),
}


def puzzled(game: Game, reading: Ambiguous | Open | Unclear) -> str:
    if isinstance(reading, Ambiguous):
        return "Plaît-il ? " + vary(
            game.turn, "Mon cornet hésite.", "J'entends cela de plusieurs façons."
        )
    if isinstance(reading, Open):
        return "Je ne réponds que par oui ou par non !"
    return _OBSTACLES[reading.obstacle].format(as_text(reading.word or "?"))


def offer(menu: Tap, who: str, text: str, moves: Sequence[Move]) -> Message:
    hows = {0: "Dis-le autrement", 1: "Si cela te va, touche ou réponds « oui »"}
    how = hows.get(len(moves), "Choisis, ou dis-le autrement")
    picks = ([menu.own(write(move), Verb.PICK, index)] for index, move in enumerate(moves))
    return Message(lines(text, f"{how}, {who}."), rows(*picks))
