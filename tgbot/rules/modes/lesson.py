"""The guided round: one solo round, on a fixed hand."""

from random import Random

from grammar.ast import Kind, Moment
from tgbot.rules.cards import Card, Hand
from tgbot.rules.game import Game
from tgbot.rules.modes.solo import Solo

LESSON_HAND = (
    Card(Kind.DONZELLE, Moment.MORNING, 2),
    Card(Kind.TREASURE, Moment.NOON, 2),
    Card(Kind.DRAGON, Moment.EVENING, 3),
)


class Lesson(Solo):
    name = "lesson"
    command = "lecon"
    shown_as = rematch = "solo"
    takes_options = has_purse = False
    ranked = has_par = False
    offers_aids = False
    guided = True

    def length(self, game: Game) -> int:
        return 1

    def deal(self, game: Game, rng: Random) -> Hand:
        return LESSON_HAND
