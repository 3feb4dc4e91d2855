"""The score to beat in a solo game."""

from collections.abc import Sequence
from random import Random

from tgbot.bots.choose import STRATEGIES
from tgbot.bots.simulate import apply, seat
from tgbot.rules.cards import Hand
from tgbot.rules.game import Level, Options, Secret
from tgbot.rules.modes import SOLO


def par(hands: Sequence[Hand], purse: int | None = None) -> int:
    """What the master scores alone on these hands, one a round."""
    step, rng = seat(SOLO, 1, "", Options(purse=purse)), Random(0)
    for number, hand in enumerate(hands, 1):
        step.secret = Secret("", hand)
        while step.game.in_round and len(step.game.rounds) == number:
            step = apply(step, STRATEGIES[Level.MASTER].move(step.game, rng))
    return step.game.players[0].score
