"""The modes of play. Other code asks a mode for its traits, never which one it is."""

from tgbot.rules.game import Game
from tgbot.rules.hands import Hands
from tgbot.rules.knowledge import Out, trail
from tgbot.rules.modes.base import Mode
from tgbot.rules.modes.defi import Defi
from tgbot.rules.modes.journee import Journee
from tgbot.rules.modes.lesson import Lesson
from tgbot.rules.modes.partie import Partie
from tgbot.rules.modes.replay import Replay
from tgbot.rules.modes.rivals import Rivals
from tgbot.rules.modes.solo import Solo

MODES: dict[str, Mode] = {}


def register(mode: Mode) -> Mode:
    MODES[mode.name] = mode
    return mode


PARTIE = register(Partie())
JOURNEE = register(Journee())
SOLO = register(Solo())
RIVALS = register(Rivals())
DEFI = register(Defi())
REPLAY = register(Replay())
LESSON = register(Lesson())


def mode_of(game: Game) -> Mode:
    return MODES[game.mode]


def opened_by(command: str) -> Mode | None:
    """Where modes share a command, it opens the first registered."""
    return next((mode for mode in MODES.values() if mode.command == command), None)


def rematch_of(game: Game) -> Mode:
    return MODES[mode_of(game).rematch or game.mode]


def cards_out(game: Game, index: int = -1) -> Out:
    """The cards missing from the deck in a round, by default the last."""
    return mode_of(game).out(game, index)


def possible(game: Game) -> Hands:
    """The hands that the last round may still hold, going by public facts."""
    return trail(cards_out(game), game.round.moves)[-1]
