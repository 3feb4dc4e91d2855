"""A bot knight's move."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tgbot.bots import decent, dotard, master
from tgbot.bots.outlook import Guess, Outlook, Word
from tgbot.rules.actions import Ask, Claim, Draw, Pass
from tgbot.rules.game import Game, Level, Phase
from tgbot.rules.legal import face_down


class Strategy(NamedTuple):
    speak: Callable[[Game, Random], Word]
    recall: Callable[[Game, Random], Outlook] = lambda game, _: Outlook.of(game)

    def move(self, game: Game, rng: Random) -> Ask | Claim | Pass | Draw:
        knight = game.player(game.awaited).id
        if game.phase is Phase.DRAWING:
            return Draw(knight, self.recall(game, rng).richest(face_down(game)))
        word = self.speak(game, rng)
        if word is None:
            return Pass(knight)
        return Claim(knight, *word) if isinstance(word, Guess) else Ask(knight, word)


STRATEGIES = {
    Level.DOTARD: Strategy(dotard.speak, dotard.recall),
    Level.DECENT: Strategy(decent.speak),
    Level.MASTER: Strategy(master.speak),
}


def choose(game: Game, rng: Random) -> Ask | Claim | Pass | Draw:
    """The move of the awaited bot knight, who is to speak or to draw."""
    level = game.player(game.awaited).level
    assert level is not None
    return STRATEGIES[level].move(game, rng)
