"""Why not, and what to do instead. Each line fits in a toast."""

from tgbot.rules.game import Game, Way
from tgbot.rules.refusals import No, TooEarly, Wait
from tgbot.views.message import Button, Message, rows
from tgbot.views.names import as_text, name
from tgbot.views.room import Room
from tgbot.views.verbs import Tap, Verb, button
from tgbot.views.wording import when

STALE = "Ce bouton a fait son temps. Vois mon dernier message, ou /table."
NOT_YOUR_MENU = "Ce menu n'est pas le tien."
BUSY = "Une partie est déjà en cours ici. Pour y mettre fin : /arreter."
NOT_IN_CHARGE = "C'est réservé à qui a ouvert la table, et aux administrateurs."
NOT_ADMIN = (
    "Les réglages sont réservés aux administrateurs. Pour une seule partie : /partie 30s libre."
)
MASKED = (
    "Sous ce heaume (administrateur anonyme ou canal), je ne sais pas qui tu es : "
    "joue avec ton propre compte."
)
ROBOTS_IN_LOBBY = "Un robot ne s'assoit qu'avant le début de la partie, invité par un joueur assis."
NO_ROUND = "Ce sera possible pendant une manche. Pour savoir où nous en sommes : /table."
NO_REVIEW = "La revue sera disponible à la fin de la manche."
OLD_REVIEW = "Cette partie est trop ancienne : je l'ai oubliée."
NO_HINT = "Je ne souffle qu'en solo, et quand c'est à toi de parler."
NO_NOTEBOOK = "Le carnet est fermé à cette table : il faut le réglage « carnet » (/reglages)."
NOT_YOUR_REVIEW = "Ce bouton est pour les joueurs de cette partie. Les curieux ont /revue."
NOT_YOUR_GAME = (
    "La revanche est pour les joueurs de cette partie. Pour une nouvelle table : /partie."
)
SLOW_DOWN = "Doucement, je n'ai qu'un cornet ! Réessaie dans un instant."
TOO_MANY_ROBOTS = "Il n'y a que dix sièges : neuf robots au plus."
GROUPS_ONLY = "Cela ne sert que dans un groupe."
UNREADABLE = (
    "Je n'arrive pas à lire mes notes sur cette table. Je n'y touche pas : "
    "préviens la personne qui m'héberge."
)

_NO = {
    No.NOT_STARTED: "La partie n'a pas commencé : /rejoindre, puis /lancer.",
    No.ALREADY_STARTED: "La partie est déjà lancée.",
    No.OVER: "Cette partie est finie.",
    No.PAUSED: "La partie est en pause : /reprendre.",
    No.NOT_PAUSED: "La partie n'est pas en pause.",
    No.ALL_ASLEEP: "Tous les chevaliers dorment : c'est à l'un d'eux de reprendre.",
    No.NO_PAUSE: "Pas besoin de pause ici : aucun sablier ne te presse.",
    No.NOT_SEATED: "Tu n'es pas à cette table : /rejoindre.",
    No.ALREADY_SEATED: "Tu as déjà ton siège.",
    No.TABLE_FULL: "La table est pleine : dix sièges, pas un de plus. /prevenir pour la prochaine.",
    No.TOO_FEW: "Il faut être au moins deux : /rejoindre, ou /robot.",
    No.NEXT_ROUND: "Tu rejoueras à la prochaine manche.",
    No.NARRATING: "C'est ta manche de narrateur : tu réponds, tu ne demandes pas.",
    No.OUT_OF_TURN: "Patience ! J'attends {awaited}.",
    No.MUST_DRAW: "Il faut d'abord piocher : dis-moi quelle carte tu prends.",
    No.NO_DRAW: "On ne pioche qu'après une bonne proposition. Pose plutôt une question.",
    No.CARD_TAKEN: "Cette carte est déjà gagnée : prends une des deux autres.",
    No.NO_QUESTION: "Aucune question n'attend de réponse.",
    No.UNTRUE: "Ta mémoire te joue des tours ! Regarde ta main, et réponds de nouveau.",
    No.NO_PASSING: "Pas besoin de passer : en journée, se taire ne coûte rien.",
    No.PURSE_EMPTY: "Ta bourse est vide : tu peux encore proposer une carte, ou passer.",
    No.NO_HURRY: "On ne presse qu'un autre joueur, et dans une partie sans sablier.",
    No.NO_VOTE: "Aucun vote n'est ouvert.",
}
_WAITS = {
    Wait.OWN_MOVE: (
        "Reprends ton souffle : tu pourras rejouer {}, ou dès que les autres auront tous joué."
    ),
    Wait.ROUND: "La prochaine manche s'ouvre {}.",
    Wait.HURRY: "Laisse-lui cinq minutes : tu pourras presser {}.",
}


def refused(game: Game, refusal: No | TooEarly, now: float) -> str:
    if isinstance(refusal, TooEarly):
        return _WAITS[refusal.wait].format(when(refusal.until, now, game.options.zone))
    return _NO[refusal].format(awaited=game.awaited and name(game, game.awaited))


def no_game(in_group: bool) -> str:
    ways = "/partie, ou /journee" if in_group else "/solo, /defi, ou /lecon pour apprendre"
    return f"Aucune partie en cours. Pour jouer : {ways}."


def unknown_command(word: str) -> str:
    return f"Je ne connais pas « {as_text(word)} ». Toutes mes commandes : /aide."


def busy_alone(game: Game, wanted: Tap) -> Message:
    switch = button("🗑 Abandonner", Verb.SWITCH, game, wanted.data)
    warning = "\nLe défi du jour ne se recommence pas !" * (game.way is Way.DEFI)
    return Message(
        "Tu as déjà une partie en cours. Pour la continuer : /table. Pour l'abandonner : /arreter."
        + warning,
        rows([button("▶️ Continuer", Verb.TABLE, game), switch if switch.fits else None]),
    )


def wrong_room(verb: Verb, in_group: bool, room: Room) -> Message:
    if in_group:
        text, label, address = (
            f"/{verb} se joue en privé",
            "Jouer en privé",
            room.address(f"start={verb}"),
        )
    else:
        text, label, address = (
            f"/{verb} se joue dans un groupe",
            "M'ajouter à un groupe",
            room.address("startgroup=table"),
        )
    if address is None:
        return Message(f"{text}. Pour changer de table ici : <code>cacochymes play --help</code>.")
    return Message(
        f'{text} : <a href="{address}">c\'est par ici</a>.', rows([Button(label, url=address)])
    )


def defi_played(opens: float, now: float, zone: str) -> Message:
    return Message(
        f"Un seul essai par jour ! Le prochain défi s'ouvre {when(opens, now, zone)}.",
        rows([button("🏆 Classement", Verb.RANKING), button("🛡 Jouer en solo", Verb.SOLO)]),
    )
