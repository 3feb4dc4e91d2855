"""Taking back a radotage or a pass, for when the herald misheard."""

from msgspec.structs import replace

from tgbot.rules.events import Change, PlayerChanged
from tgbot.rules.game import Phase, Player
from tgbot.rules.legal import retraction_objection
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Asked, Passed
from tgbot.rules.refusals import No
from tgbot.rules.step import Step


def ask_to_retract(step: Step, player: Player) -> No | None:
    game = step.game
    if refusal := retraction_objection(game, player.id):
        return refusal
    if len(game.people) == 1:
        game.aided = True
        _retract(step)
    else:
        game.retracting = player.id
        step.events.append(PlayerChanged(player.id, Change.ASKED_TO_RETRACT))
    return None


def believe(step: Step, player: Player) -> No | None:
    game = step.game
    if game.retracting is None or game.player(game.retracting).gone:
        return No.NOBODY_RETRACTING
    if game.retracting == player.id:
        return No.NEEDS_ANOTHER
    if game.hold:
        return No.HELD
    _retract(step)
    return None


def _retract(step: Step) -> None:
    game, mode = step.game, mode_of(step.game)
    *earlier, move = game.round.moves
    assert isinstance(move, Asked | Passed)
    game.round.moves = (*earlier, replace(move, radotage=0, retracted=True))
    player = game.player(move.by)
    player.radotage -= move.radotage
    if isinstance(move, Asked):
        mode.refund_question(game, player)
    step.events.append(PlayerChanged(player.id, Change.RETRACTED))
    step.wait(Phase.ASKING, player.id if mode.takes_turns else None)
