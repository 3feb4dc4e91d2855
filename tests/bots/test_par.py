from tests.bots.scenes import hand
from tgbot.bots.arena import play_out
from tgbot.bots.par import par
from tgbot.rules.modes import SOLO


def test_par_is_what_the_master_scores_on_the_same_hands():
    for seed in "abc":
        game = play_out(["master"], seed, SOLO)
        assert par([round_.hand for round_ in game.rounds]) == game.players[0].score


def test_nothing_is_won_from_nine_donzelles():
    assert par([hand("donzelle-matin-1 donzelle-midi-2 donzelle-soir-3")] * 3) <= 0
