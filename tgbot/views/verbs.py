"""What a player can ask for, by a command or a button. Old buttons hold these values for ever."""

from enum import StrEnum
from typing import NamedTuple

from tgbot.rules.game import Game
from tgbot.views.message import Button


class Verb(StrEnum):
    WELCOME = "start"
    PARTIE = "partie"
    JOURNEE = "journee"
    SOLO = "solo"
    DEFI = "defi"
    LESSON = "lecon"
    REMATCH = "revanche"
    JOIN = "rejoindre"
    LEAVE = "quitter"
    START = "lancer"
    STOP = "arreter"
    PAUSE = "pause"
    RESUME = "reprendre"
    REMOVE = "exclure"
    HURRY = "presser"
    ROBOT = "robot"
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
    # Buttons only: no command can hold a dot.
    ASK = ".ask"
    CLAIM = ".claim"
    SAID = ".said"
    PASS = ".pass"
    TAKE = ".take"
    REPLY = ".reply"
    WAKE = ".wake"
    FOLLOW = ".follow"
    PICK = ".pick"
    SET = ".set"
    MORE = ".more"
    SEND = ".send"
    CANCEL = ".cancel"
    CONSENT = ".consent"
    SWITCH = ".switch"


class Tap(NamedTuple):
    """A button's data. `stamp` is the turn it belongs to, or the serial of a player's own menu."""

    verb: Verb
    game: str = ""
    stamp: int = 0
    argument: str = ""

    @property
    def data(self) -> str:
        return ":".join(map(str, self))

    def own(self, label: str, verb: Verb, argument: object = "") -> Button:
        """Another button with the same game and stamp."""
        return Button(label, self._replace(verb=verb, argument=str(argument)).data)

    @classmethod
    def read(cls, data: str) -> "Tap | None":
        try:
            verb, game, stamp, argument = data.split(":", 3)
            return cls(Verb(verb), game, int(stamp), argument)
        except ValueError:
            return None


def button(label: str, verb: Verb, game: Game | None = None, argument: object = "") -> Button:
    stamp = (game.id, game.turn) if game else ("", 0)
    return Tap(verb, *stamp).own(label, verb, argument)
