"""The master."""

from random import Random

from tgbot.knights import alone
from tgbot.knights.outlook import Outlook, Word
from tgbot.rules.game import Game


def speak(game: Game, rng: Random) -> Word:
    outlook = Outlook.of(game)
    if len(game.knights) < 2:
        return alone.speak(game, outlook)
    return outlook.prize() or alone.question(outlook)
