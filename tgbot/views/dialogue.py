"""Asking again: readings to pick from, and what to say instead."""

from collections.abc import Sequence

from grammar.ast import Ambiguous, Move, Open, Unclear
from tgbot.locales.catalogue import tr, vary
from tgbot.rules.game import Game
from tgbot.views.commands import Command, Verb
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import as_text
from tgbot.views.phrases import write

_LONGEST_LABEL = 64  # a phone cuts longer ones, so they are written out in the text


def puzzled(game: Game, reading: Ambiguous | Open | Unclear) -> str:
    if isinstance(reading, Ambiguous):
        return vary("dialogue-ambiguous", game.turn)
    if isinstance(reading, Open):
        return tr("dialogue-open")
    return tr("dialogue-obstacle", reading.obstacle, word=as_text(reading.word or "?"))


def offer(menu: Command, who: str, text: str, moves: Sequence[Move]) -> Message:
    labels = [write(move) for move in moves]
    if any(len(label) > _LONGEST_LABEL for label in labels):
        text = lines(text, *(f"<b>{n}.</b> {label}" for n, label in enumerate(labels, 1)))
        labels = [
            f"{n}. {label[:_LONGEST_LABEL].rstrip()}" + "…" * (len(label) > _LONGEST_LABEL)
            for n, label in enumerate(labels, 1)
        ]
    picks = ([menu.own(label, Verb.PICK, index)] for index, label in enumerate(labels))
    return Message(lines(text, tr("dialogue-choose", offers=len(moves), who=who)), rows(*picks))
