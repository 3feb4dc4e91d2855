from itertools import product
from random import Random

from tests.bots.scenes import hand
from tgbot.bots.choose import STRATEGIES
from tgbot.bots.par import par
from tgbot.bots.simulate import apply, seat
from tgbot.rules.game import Level, Options, Void
from tgbot.rules.modes import SOLO
from tgbot.rules.modes.solo import EASY_PURSE, HARD_PURSE
from tgbot.rules.moves import Claimed


def is_wrong(move):
    return isinstance(move, Claimed) and not move.right


def test_par_is_what_the_master_scores_on_the_same_hands():
    ends = set()
    for seed, purse in product(range(40), (None, EASY_PURSE, HARD_PURSE, 9)):
        step = seat(SOLO, 1, str(seed), Options(purse=purse))
        while step.game.in_round:
            step = apply(step, STRATEGIES[Level.MASTER].move(step.game, Random(0)))
        rounds = step.game.rounds
        assert par([round_.hand for round_ in rounds], purse) == step.game.players[0].score
        ends |= {(round_.void, any(map(is_wrong, round_.moves))) for round_ in rounds}
    assert ends >= {(None, False), (None, True), (Void.GIVEN_UP, False), (Void.DONZELLES, False)}


def test_nothing_is_won_from_nine_donzelles():
    assert par([hand("donzelle-matin-1 donzelle-midi-2 donzelle-soir-3")] * 3) <= 0
