"""What a player can ask for, by a command or a button. Old buttons hold these values for ever."""

from enum import StrEnum
from typing import NamedTuple

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.rules.modes import opened_by
from tgbot.views.message import Button

YES, NO = "oui", "non"  # as a button's argument


class Verb(StrEnum):
    """A mode's `command` is a verb too. The words to type are in the catalogue."""

    WELCOME = "start"
    REMATCH = "revanche"
    JOIN = "rejoindre"
    LEAVE = "quitter"
    START = "lancer"
    STOP = "arreter"
    PAUSE = "pause"
    RESUME = "reprendre"
    REMOVE = "exclure"
    HURRY = "presser"
    BOT = "robot"
    MOVE = "q"
    HAND = "main"
    VOTE = "content"
    TABLE = "table"
    RULES = "regles"
    HELP = "aide"
    SETTINGS = "reglages"
    NOTEBOOK = "carnet"
    HINT = "indice"
    REVIEW = "revue"
    RANKING = "classement"
    RECORD = "palmares"
    NOTIFY = "prevenir"
    REMIND = "rappel"
    FORGET = "oublier"
    RETRACT = "annule"
    LANGUAGE = "langue"
    # Buttons only: no command can hold a dot.
    ASK = ".ask"
    CLAIM = ".claim"
    SAID = ".said"
    PASS = ".pass"
    DRAW = ".take"
    ANSWER = ".reply"
    WAKE = ".wake"
    FOLLOW = ".follow"
    PICK = ".pick"
    SET = ".set"
    MORE = ".more"
    SEND = ".send"
    CANCEL = ".cancel"
    CONSENT = ".consent"
    SWITCH = ".switch"
    HOLD = ".hold"
    BELIEVE = ".believe"
    BREATHS = ".breaths"
    TALK = ".talk"
    APPEAR = ".appear"


class Command(NamedTuple):
    """A typed command, or a button's data.

    `stamp` is the turn that a button belongs to, or the serial of a player's own menu.
    """

    verb: str
    game: str = ""
    stamp: int = 0
    argument: str = ""

    @property
    def data(self) -> str:
        return f"{self.verb}:{self.game}:{self.stamp}:{self.argument}"

    def own(self, label: str, verb: str, argument: object = "") -> Button:
        """Another button with the same game and stamp."""
        return Button(label, Command(verb, self.game, self.stamp, str(argument)).data)

    @classmethod
    def read(cls, data: str) -> "Command | None":
        try:
            verb, game, stamp, argument = data.split(":", 3)
            return cls(verb if opened_by(verb) else Verb(verb), game, int(stamp), argument)
        except ValueError:
            return None


def spellings(verb: str) -> list[str]:
    """The words that may be typed for a verb, the usual one first."""
    if mode := opened_by(verb):
        return tr(f"modes-{mode.name}", "command").split()
    return tr("commands-word", Verb(verb)).split()


def button(label: str, verb: str, game: Game | None = None, argument: object = "") -> Button:
    stamp = (game.id, game.turn) if game else ("", 0)
    return Button(label, Command(verb, *stamp, str(argument)).data)
