"""Holding the table, so that a knight has the time to claim out of turn."""

from tgbot.rules.events import Change, PlayerChanged
from tgbot.rules.game import Hold
from tgbot.rules.modes import mode_of
from tgbot.rules.step import Step


def hold(step: Step, knight: int) -> None:
    game = step.game
    game.hold = Hold(knight, step.now, step.now + mode_of(game).hold_time)
    game.held += (knight,)
    step.events.append(PlayerChanged(knight, Change.HELD))


def release(step: Step, announced: bool = True) -> None:
    """The awaited player's clock goes on from where it stopped."""
    game = step.game
    if game.hold is None:
        return
    if game.prompted is not None:
        game.prompted += max(0, step.now - max(game.hold.since, game.prompted))
    if announced:
        step.events.append(PlayerChanged(game.hold.by, Change.RELEASED))
    game.hold = None
