"""Rounds set up in a line or two."""

from random import Random

from grammar.ast import Kind, Moment, Position
from tgbot.knights.bout import apply, seat
from tgbot.knights.choose import choose
from tgbot.knights.questions import about
from tgbot.rules.actions import Ask, Name, Skip, Take
from tgbot.rules.cards import Card, card_at
from tgbot.rules.game import Secret, Way

LEFT, CENTRE, RIGHT = Position


def card(text):
    kind, moment, number = text.split("-")
    return Card(Kind(kind), Moment(moment), int(number))


def hand(text):
    return tuple(map(card, text.split()))


class Scene:
    """Every move is made by whoever is awaited."""

    def __init__(self, cards, way=Way.PARTIE, knights=2):
        self.step = seat(way, knights if way is Way.PARTIE else 1, "scene")
        self.deal(cards)

    def deal(self, cards):
        self.step.secret = Secret("scene", hand(cards))

    @property
    def game(self):
        return self.step.game

    def do(self, action, *details):
        self.step = apply(self.step, action(self.game.awaited, *details))

    def ask(self, position, *values):
        self.do(Ask, about((position,) if position else (), values))

    def claim(self, position, text):
        self.do(Name, position, card(text))

    def draw(self, position):
        self.do(Take, position)

    def skip(self):
        self.do(Skip)

    def reveal(self, position, attributes="moment number kind"):
        for attribute in attributes.split():
            self.ask(position, getattr(card_at(self.step.hand, position), attribute))

    def move_of(self, level, seed=0):
        game = self.game.draft()
        game.player(game.awaited).level = level
        return choose(game, Random(seed))
