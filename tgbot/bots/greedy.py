"""The arena's yardstick: he claims a worthwhile card once it is certain, and until then asks the
most informative of the master's questions."""

from random import Random

from tgbot.bots.outlook import Outlook, Word
from tgbot.bots.questions import EVERY, unanswered
from tgbot.rules.game import Game


def speak(game: Game, rng: Random) -> Word:
    outlook = Outlook.of(game)
    shuffled = rng.sample(EVERY, len(EVERY))
    return outlook.prize() or min(unanswered(outlook.hands, shuffled), key=outlook.bias)
