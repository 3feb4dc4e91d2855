"""A mode is a policy for who may move and when. The round knows none of them."""

from tgbot.rules.game import Game, Way
from tgbot.rules.hands import Hands
from tgbot.rules.knowledge import Out, trail
from tgbot.rules.modes.journee import Journee
from tgbot.rules.modes.partie import Partie
from tgbot.rules.modes.solo import Lesson, Rivals, Solo

_MODES = {
    Way.PARTIE: Partie(),
    Way.RIVALS: Rivals(),
    Way.JOURNEE: Journee(),
    Way.SOLO: Solo(),
    Way.DEFI: Solo(),
    Way.LESSON: Lesson(),
}


def mode_of(game: Game) -> Partie:
    return _MODES[game.way]


def cards_out(game: Game, index: int = -1) -> Out:
    """The cards missing from the deck in a round, by default the last."""
    return mode_of(game).out(game, index)


def possible(game: Game) -> Hands:
    """The hands that the last round may still hold, going by public facts."""
    return trail(cards_out(game), game.round.moves)[-1]
