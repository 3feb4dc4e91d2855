from collections import Counter
from fractions import Fraction
from itertools import permutations

from grammar.ast import MOMENTS, Count, Kind, Moment
from tests.bots.scenes import CENTRE, LEFT, RIGHT, Scene, card
from tgbot.bots.odds import odds
from tgbot.rules.actions import Ask
from tgbot.rules.cards import DECK

HAND = "felon-matin-1 tresor-midi-2 dragon-soir-3"


def counted(out=(), fits=lambda cards: True):
    """The odds by a plain count over every ordered draw."""
    draws = permutations((DECK - Counter(out)).elements(), 3)
    hands = [sorted(draw, key=lambda c: MOMENTS.index(c.moment)) for draw in draws]
    hands = list(filter(fits, hands))
    tallies = [
        Counter(value for c in column for value in (c.kind, c.moment, c.number))
        for column in zip(*hands, strict=True)
    ]
    return [{value: Fraction(n, len(hands)) for value, n in tally.items()} for tally in tallies]


def possible(game):
    return [{value: p for value, p in position.items() if p} for position in odds(game)]


def test_at_the_deal_the_odds_are_those_of_all_the_deals():
    game = Scene(HAND).game
    assert odds(game)[0][Moment.MORNING] == Fraction(373, 560)
    assert possible(game) == counted()


def test_a_wrong_claim_can_make_a_card_certain():
    scene = Scene(HAND)
    scene.ask(None, Kind.DRAGON)
    scene.do(Ask, Count(kinds=(Kind.DRAGON,), moments=(Moment.EVENING,)))
    scene.ask(CENTRE, Moment.EVENING)
    scene.claim(RIGHT, "dragon-soir-1")
    assert possible(scene.game)[2] == {Kind.DRAGON: 1, Moment.EVENING: 1, 3: 1}
    assert odds(scene.game)[2][Kind.DONZELLE] == 0


def test_cards_won_and_answers_both_weigh_on_the_odds():
    scene = Scene(HAND)
    scene.claim(RIGHT, "dragon-soir-3")
    scene.draw(CENTRE)
    scene.deal("felon-matin-2 felon-midi-1 tresor-soir-1")
    scene.ask(LEFT, 2)
    out = card("dragon-soir-3"), card("tresor-midi-2")
    assert possible(scene.game) == counted(out, lambda cards: cards[0].number == 2)
