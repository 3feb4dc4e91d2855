import pytest

from tgbot.bots.arena import DUELS, duel, questions_to_name, report
from tgbot.bots.simulate import seat
from tgbot.rules.modes import SOLO


@pytest.mark.parametrize(("stronger", "weaker"), DUELS)
def test_the_stronger_knight_wins_most_decided_games(stronger, weaker):
    wins, losses, ties = duel(stronger, weaker, 20, seed=7)
    assert wins + losses + ties == 20
    assert wins >= 0.6 * (wins + losses)


def test_alone_the_master_names_a_card_almost_as_soon_as_can_be():
    assert questions_to_name(seat(SOLO, 1, "").game) <= 5.6


def test_a_seed_gives_the_same_report_again():
    lines = list(report(2, seed=1))
    assert lines == list(report(2, seed=1))
    assert lines[3].startswith("master v greedy: ")


def test_no_games_make_no_figures():
    assert "no game decided" in list(report(0, seed=1))[1]
