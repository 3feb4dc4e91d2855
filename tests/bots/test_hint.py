import pytest

from grammar.ast import Claim, Kind, Moment
from tests.bots.scenes import LEFT, RIGHT, Scene
from tgbot.bots.hint import hint
from tgbot.rules.actions import Ask
from tgbot.rules.game import Options
from tgbot.rules.modes import JOURNEE, PARTIE, SOLO
from tgbot.rules.play import open_game

HAND = "donzelle-matin-1 donzelle-midi-2 dragon-soir-3"
DRAGON = Claim(RIGHT, Kind.DRAGON, Moment.EVENING, 3, sure=True)


@pytest.mark.parametrize("mode", [SOLO, PARTIE])
def test_following_the_hints_leads_past_the_donzelles_with_no_radotage(mode):
    scene = Scene(HAND, mode)
    while not isinstance(move := hint(scene.game), Claim):
        scene.do(Ask, move.query)
    assert move == DRAGON
    assert not any(player.radotage for player in scene.game.players)


def test_with_an_empty_purse_the_hint_is_the_best_claim():
    scene = Scene(HAND, SOLO)
    scene.reveal(RIGHT, "moment number")
    scene.ask(RIGHT, Kind.DRAGON, Kind.DONZELLE)
    scene.game.purse = 0
    assert hint(scene.game) == DRAGON


def test_a_journee_has_a_hint_before_anybody_is_seated():
    assert hint(open_game("", JOURNEE, Options(), None, [], "seed", 0).game).query


def test_there_is_no_hint_at_the_draw():
    scene = Scene(HAND)
    scene.claim(LEFT, "donzelle-matin-1")
    assert hint(scene.game) is None
