"""Calling people who asked to be called, and choosing somebody to remove."""

from tgbot.rules.game import Game
from tgbot.views.message import Message, rows
from tgbot.views.names import as_list, label, link
from tgbot.views.verbs import Verb, button

WILL_NOTIFY = "🔔 Je t'appellerai à la prochaine partie. Pour annuler : /prevenir non."
WILL_REMIND = (
    "🔔 En journée, je t'appellerai à chaque manche et avant la cloche. Pour annuler : /rappel non."
)
WILL_NOT = "🔕 Entendu, je ne t'appellerai pas."
LIST_FULL = "Ma liste de gens à appeler est pleine."
AWAKE = "Te revoilà parmi nous !"
NOT_ASLEEP = "Ce bouton est pour les dormeurs."


def call(people: dict[int, str]) -> str:
    names = map(link, people, as_list(list(people.values())))
    return f"🔔 {', '.join(names)}" if people else ""


def whom_to_remove(game: Game) -> Message:
    seats = ([button(label(game, p), Verb.REMOVE, game, p.id)] for p in game.seated)
    return Message("Qui dois-je retirer de la table ?", rows(*seats))
