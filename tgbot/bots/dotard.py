"""The dotard reasons well enough, but from what he happens to remember."""

from random import Random

from grammar.ast import POSITIONS
from tgbot.bots.outlook import Outlook, Word
from tgbot.bots.questions import ANYWHERE, PLAIN, unanswered
from tgbot.rules.game import Game
from tgbot.rules.knowledge import trail
from tgbot.rules.modes import cards_out

FRESH = 2  # the latest moves, which he never forgets
MEMORY = 0.5  # his chance of recalling each of the others
RASHNESS = 0.5  # he claims a card that seems this likely


def recall(game: Game, rng: Random) -> Outlook:
    moves, out = game.round.moves, cards_out(game)
    recalled = [move for move in moves[:-FRESH] if rng.random() < MEMORY]
    return Outlook(trail(out, [*recalled, *moves[-FRESH:]])[-1], out)


def speak(game: Game, rng: Random) -> Word:
    outlook = recall(game, rng)
    guess, chance = outlook.likeliest()
    if chance >= RASHNESS:
        return guess
    if game.purse == 0:
        return None
    position = rng.choice((guess.position, *POSITIONS))
    queries = unanswered(outlook.hands, PLAIN[position] + PLAIN[guess.position] + ANYWHERE)
    return rng.choice(queries)
