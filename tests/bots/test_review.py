from fractions import Fraction

from grammar.ast import Count, Kind, Moment
from tests.bots.scenes import CENTRE, LEFT, RIGHT, Scene, card
from tgbot.bots.outlook import Guess
from tgbot.bots.review import Review, luck
from tgbot.rules.actions import Ask, Stop
from tgbot.rules.play import play

HAND = "donzelle-matin-1 tresor-midi-2 dragon-soir-3"


def test_a_wrong_claim_can_make_the_card_certain():
    scene = Scene(HAND)
    scene.ask(None, Kind.DRAGON)
    scene.do(Ask, Count(kinds=(Kind.DRAGON,), moments=(Moment.EVENING,)))
    scene.ask(CENTRE, Moment.EVENING)
    scene.claim(RIGHT, "dragon-soir-1")
    scene.skip()
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    review = Review(scene.game, 0)
    wrong = scene.game.rounds[0].moves[3]
    assert review.certainty() == (4, wrong, Guess(RIGHT, card("dragon-soir-3")), [1], 2, False)
    assert review.gambles() == [(wrong, Fraction(1, 3))]
    assert luck(scene.game) == 1


def test_whoever_asked_the_decisive_question_could_have_followed_it_up():
    scene = Scene(HAND)
    scene.reveal(RIGHT)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    found = Review(scene.game, 0).certainty()
    assert (found.number, found.missed_by, found.taken_by, found.at_once) == (3, [1], 2, True)


def test_the_better_question_replaces_the_one_whose_answer_was_likeliest():
    scene = Scene(HAND)
    scene.ask(CENTRE, 2)
    scene.ask(LEFT, Moment.EVENING)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    better = Review(scene.game, 0).better()
    assert better.asked.query == Count((LEFT,), moments=(Moment.EVENING,)) != better.instead


def test_a_certain_donzelle_decides_nothing():
    scene = Scene(HAND)
    scene.reveal(LEFT)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    assert Review(scene.game, 0).certainty() is None
    assert 0 < luck(scene.game) < Fraction(1, 10)


def test_a_round_stopped_before_any_move_has_nothing_to_tell():
    scene = Scene(HAND)
    review = Review(play(scene.game, scene.step.secret, Stop(), 0).game, 0)
    assert (review.certainty(), review.better(), review.gambles()) == (None, None, [])
