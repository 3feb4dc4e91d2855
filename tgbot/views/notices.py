"""Calling people who asked to be called, and choosing somebody to remove."""

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.views.commands import Verb, button
from tgbot.views.message import Message, rows
from tgbot.views.names import as_list, label, link


def call(people: dict[int, str]) -> str:
    names = map(link, people, as_list(list(people.values())))
    return f"🔔 {', '.join(names)}" if people else ""


def whom_to_remove(game: Game) -> Message:
    seats = ([button(label(game, p), Verb.REMOVE, game, p.id)] for p in game.seated)
    return Message(tr("notices-whom-to-remove"), rows(*seats))
