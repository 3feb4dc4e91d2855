"""A bot knight's move."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tgbot.knights import decent, dotard, master
from tgbot.knights.outlook import Guess, Outlook, Word
from tgbot.rules.actions import Ask, Name, Skip, Take
from tgbot.rules.game import Game, Level, Phase
from tgbot.rules.round import face_down


class Manner(NamedTuple):
    speak: Callable[[Game, Random], Word]
    recall: Callable[[Game, Random], Outlook] = lambda game, _: Outlook.of(game)

    def move(self, game: Game, rng: Random) -> Ask | Name | Skip | Take:
        knight = game.player(game.awaited).id
        if game.phase is Phase.DRAWING:
            return Take(knight, self.recall(game, rng).richest(face_down(game)))
        word = self.speak(game, rng)
        if word is None:
            return Skip(knight)
        return Name(knight, *word) if isinstance(word, Guess) else Ask(knight, word)


MANNERS = {
    Level.DOTARD: Manner(dotard.speak, dotard.recall),
    Level.DECENT: Manner(decent.speak),
    Level.MASTER: Manner(master.speak),
}


def choose(game: Game, rng: Random) -> Ask | Name | Skip | Take:
    """The move of the awaited bot knight, who is to speak or to draw."""
    level = game.player(game.awaited).level
    assert level is not None
    return MANNERS[level].move(game, rng)
