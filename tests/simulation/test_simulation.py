import pytest

from tests.simulation.plants import PLANTS
from tests.simulation.run import simulate


@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_lost_doubled_unmeant_or_leaked_and_every_chat_recovers(seed):
    outcome = simulate(seed)
    assert not outcome.violations, str(outcome)
    assert outcome.counts["moves"] > 0


def test_a_seed_always_gives_the_same_run():
    assert simulate(3) == simulate(3)


@pytest.mark.parametrize("name", ["confirm-too-soon", "play-twice", "whisper-aloud"])
def test_a_planted_bug_is_caught(name):
    plant, words = PLANTS[name]
    with plant():
        assert any(words in found for seed in range(60) for found in simulate(seed).violations)
