"""The score to beat in a solo game.

Every solo ends with one, so it is worked out on the bit sets alone, which is several times cheaper
than playing it. A test holds it to what the master scores under the real rules.
"""

from collections.abc import Sequence

from grammar.ast import POSITIONS
from tgbot.bots import alone
from tgbot.bots.outlook import Guess, Outlook
from tgbot.rules.cards import Hand, card_at
from tgbot.rules.hands import only, where
from tgbot.rules.knowledge import dealt, learn
from tgbot.rules.modes.solo import PURSE
from tgbot.rules.moves import Asked, Claimed
from tgbot.rules.radotage import foregone
from tgbot.rules.round import ALL_DONZELLES


def par(hands: Sequence[Hand], purse: int | None = None) -> int:
    """What the master scores alone on these hands, one a round."""
    score, purse = 0, purse or PURSE
    for number, hand in enumerate(hands, 1):
        points, purse = _round(hand, purse, len(hands) - number)
        score += points
    return score


def _round(hand: Hand, purse: int, later: int) -> tuple[int, int]:
    """His points, and what is left of the purse."""
    known, real, points = dealt(()), only(hand), 0
    while not foregone(known, ALL_DONZELLES):
        word = alone.speak(Outlook(known, ()), purse, later)
        if word is None:
            break
        if isinstance(word, Guess):
            card = card_at(hand, word.position)
            known = learn(known, Claimed(0, *word, word.card == card, card.number))
            if word.card == card:
                drawn = Outlook(known, ()).richest(p for p in POSITIONS if p is not word.position)
                return points + card.worth + card_at(hand, drawn).worth, purse
            points -= card.number
        else:
            known, purse = learn(known, Asked(0, word, bool(real & where(word)))), purse - 1
    return points, purse
