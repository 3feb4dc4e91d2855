import pytest

from tests.bots.scenes import CENTRE, LEFT, RIGHT, Scene
from tgbot.bots.outlook import Outlook
from tgbot.bots.questions import EVERY
from tgbot.bots.sample import Sample
from tgbot.rules.hands import where

HAND = "felon-matin-1 tresor-midi-2 dragon-soir-3"


def test_at_the_deal_a_sample_is_close_to_the_truth():
    outlook = Outlook.of(Scene(HAND).game)
    sample = Sample(outlook)
    for query in EVERY:
        chance = sample.where(query).bit_count() / sample.size
        assert chance == pytest.approx(outlook.chance(where(query)), abs=0.04)


@pytest.mark.parametrize("known", [(LEFT,), (LEFT, CENTRE, RIGHT)])
def test_once_few_deals_are_left_it_holds_them_all(known):
    scene = Scene(HAND)
    scene.reveal(RIGHT, "number")
    for position in known:
        scene.reveal(position, "moment kind" if position is RIGHT else "moment number kind")
    scene.ask(CENTRE, 2)
    outlook = Outlook.of(scene.game)
    for position, faces in Sample(outlook).faces.items():
        assert {card: deals.bit_count() for card, deals in faces.items()} == outlook.faces[position]
