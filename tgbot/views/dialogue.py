"""Asking again: readings to pick from, and what to say instead."""

from collections.abc import Sequence

from grammar.ast import Ambiguous, Move, Open, Unclear
from grammar.writer import write
from tgbot.locales.catalogue import tr, vary
from tgbot.rules.game import Game
from tgbot.views.commands import Command, Verb
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import as_text


def puzzled(game: Game, reading: Ambiguous | Open | Unclear) -> str:
    if isinstance(reading, Ambiguous):
        return vary("dialogue-ambiguous", game.turn)
    if isinstance(reading, Open):
        return tr("dialogue-open")
    return tr("dialogue-obstacle", reading.obstacle, word=as_text(reading.word or "?"))


def offer(menu: Command, who: str, text: str, moves: Sequence[Move]) -> Message:
    picks = ([menu.own(write(move), Verb.PICK, index)] for index, move in enumerate(moves))
    return Message(lines(text, tr("dialogue-choose", offers=len(moves), who=who)), rows(*picks))
