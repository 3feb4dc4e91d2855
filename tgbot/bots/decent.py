"""The decent knight closes in on the likeliest card, and gives no thought to who speaks next."""

from random import Random

from tgbot.bots.outlook import Outlook, Word
from tgbot.bots.questions import ANYWHERE, PLAIN, unanswered
from tgbot.rules.game import Game

SHORTLIST = 2


def speak(game: Game, rng: Random) -> Word:
    outlook = Outlook.of(game)
    if prize := outlook.prize():
        return prize
    guess, chance = outlook.likeliest()
    if game.purse == 0:
        return guess if chance >= 0.5 else None
    queries = unanswered(outlook.hands, PLAIN[guess.position] if game.round.moves else ANYWHERE)
    rng.shuffle(queries)
    return rng.choice(sorted(queries, key=outlook.bias)[:SHORTLIST])
