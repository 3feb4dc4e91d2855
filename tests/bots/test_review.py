from fractions import Fraction

from grammar.ast import Count, Kind, Moment
from tests.bots.scenes import CENTRE, LEFT, RIGHT, Scene, card
from tgbot.bots.review import Missed, Review, review
from tgbot.rules.actions import Ask, Stop
from tgbot.rules.play import play

HAND = "donzelle-matin-1 tresor-midi-2 dragon-soir-3"


def test_a_round_is_told_move_by_move():
    scene = Scene(HAND)
    scene.ask(None, Kind.DRAGON)
    scene.do(Ask, Count(kinds=(Kind.DRAGON,), moments=(Moment.EVENING,)))
    scene.ask(CENTRE, Moment.EVENING)
    scene.claim(RIGHT, "dragon-soir-1")
    scene.skip()
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    told = review(scene.game, 0)
    assert [e.before for e in told.entries] == [30825, 15405, 5700, 1950, 650, 650, 650]
    assert [e.after for e in told.entries[:4]] == [15405, 5700, 1950, 650]
    assert [e.chance for e in told.entries[2:]] == [None, Fraction(1, 3), None, 1, None]
    assert told.missed == Missed(1, 5, RIGHT, card("dragon-soir-3"))


def test_the_best_question_is_not_the_luckiest():
    scene = Scene(HAND)
    scene.ask(LEFT, Kind.DONZELLE)
    scene.ask(CENTRE, 2)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    told = review(scene.game, 0)
    lucky, even, *_ = told.entries
    assert lucky.after / lucky.before < even.after / even.before
    assert told.best == even


def test_leaving_a_certain_donzelle_is_no_miss():
    scene = Scene(HAND)
    scene.reveal(LEFT)
    scene.reveal(RIGHT)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    assert review(scene.game, 0).missed is None


def test_a_later_round_starts_without_the_cards_won():
    scene = Scene(HAND)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(LEFT)
    scene.skip()
    stopped = play(scene.game, scene.step.secret, Stop(), 0).game
    told = review(stopped, 1)
    assert told.entries[0].before < 30825
    assert told.best is None


def test_a_round_stopped_before_any_move_has_nothing_to_tell():
    scene = Scene(HAND)
    stopped = play(scene.game, scene.step.secret, Stop(), 0).game
    assert review(stopped, 0) == Review((), None, None)
