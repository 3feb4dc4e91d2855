"""Answers to questions about the game."""

from grammar.intents import Intent
from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.views.audience import Audience
from tgbot.views.message import Message, paragraphs
from tgbot.views.moves import retold
from tgbot.views.prompt import bare_prompt
from tgbot.views.status import scores


def answer(game: Game, intent: Intent, audience: Audience, reader: int) -> Message:
    if intent is Intent.SCORE and game.rounds:
        return Message(scores(game, audience, reader))
    last = ""
    if intent is Intent.REPEAT and game.rounds:
        moves = [move for round_ in game.rounds for move in round_.standing]
        last = retold(game, moves[-1]) if moves else tr("talk-nothing-yet")
    return Message(paragraphs(last, bare_prompt(game, audience).text))
