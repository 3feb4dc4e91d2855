"""One person and no clock: against bot rivals, against a purse, or in the guided round."""

from random import Random

from grammar.ast import Kind, Moment
from tgbot.rules.cards import Card, Hand
from tgbot.rules.game import Game
from tgbot.rules.knowledge import Out
from tgbot.rules.modes.partie import Partie
from tgbot.rules.timers import Timer

PURSE = 20
LESSON_HAND = (
    Card(Kind.DONZELLE, Moment.MORNING, 2),
    Card(Kind.TREASURE, Moment.NOON, 2),
    Card(Kind.DRAGON, Moment.EVENING, 3),
)


class Rivals(Partie):
    has_lobby = False
    takes_latecomers = False

    def timer(self, game: Game) -> Timer | None:
        return None


class Solo(Rivals):
    def length(self, game: Game) -> int:
        return 3

    def out(self, game: Game, index: int) -> Out:
        return ()

    def purse(self, game: Game) -> int | None:
        return PURSE if game.purse is None else game.purse


class Lesson(Solo):
    def length(self, game: Game) -> int:
        return 1

    def deal(self, game: Game, rng: Random) -> Hand:
        return LESSON_HAND
