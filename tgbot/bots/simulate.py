"""Whole games between bot knights, under the real rules."""

from tgbot.rules.actions import Action, Start
from tgbot.rules.game import Options, Phase, Player
from tgbot.rules.modes.base import Mode
from tgbot.rules.play import open_game, play
from tgbot.rules.step import Step


def seat(mode: Mode, knights: int, seed: str, options: Options | None = None) -> Step:
    """A game under way. Its knights sit as people, since the rules end a game that has none."""
    players = [Player(number, "") for number in range(1, knights + 1)]
    step = open_game("", mode, options or Options(), None, players, seed, 0)
    return apply(step, Start(1)) if step.game.phase is Phase.LOBBY else step


def apply(step: Step, action: Action) -> Step:
    after = play(step.game, step.secret, action, 0)
    assert isinstance(after, Step), f"{action} was refused: {after}"
    return after
