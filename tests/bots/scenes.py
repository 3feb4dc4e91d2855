"""Rounds set up in a line or two."""

from random import Random

from grammar.ast import Kind, Moment, Position
from tgbot.bots.choose import choose
from tgbot.bots.questions import about
from tgbot.bots.simulate import apply, seat
from tgbot.rules.actions import Ask, Claim, Draw, Pass
from tgbot.rules.cards import Card, card_at
from tgbot.rules.game import Secret
from tgbot.rules.modes import PARTIE

LEFT, CENTRE, RIGHT = Position


def card(text):
    kind, moment, number = text.split("-")
    return Card(Kind(kind), Moment(moment), int(number))


def hand(text):
    return tuple(map(card, text.split()))


class Scene:
    """Every move is made by whoever is awaited."""

    def __init__(self, cards, mode=PARTIE, knights=2):
        self.step = seat(mode, knights if mode is PARTIE else 1, "scene")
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
        self.do(Claim, position, card(text))

    def draw(self, position):
        self.do(Draw, position)

    def skip(self):
        self.do(Pass)

    def reveal(self, position, attributes="moment number kind"):
        for attribute in attributes.split():
            self.ask(position, getattr(card_at(self.step.hand, position), attribute))

    def move_of(self, level, seed=0):
        game = self.game.draft()
        game.player(game.awaited).level = level
        return choose(game, Random(seed))
