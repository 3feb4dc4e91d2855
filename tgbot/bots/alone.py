"""The master with no rival: the shortest way to a card, then the purse's change on the draw."""

from collections import Counter
from heapq import heapify, heappop, heappush
from math import inf

from grammar.ast import NUMBERS, POSITIONS, Attribute, Kind, Query
from tgbot.bots.outlook import Guess, Outlook, Word
from tgbot.bots.questions import EVERY, about, unanswered
from tgbot.bots.sample import Sample
from tgbot.rules.cards import Card
from tgbot.rules.game import Game

# With the kind last he names a card soonest, though it may then prove to be a donzelle.
ORDER = Attribute.MOMENT, Attribute.NUMBER, Attribute.KIND
RESERVE = 6  # questions kept for each round to come
PRICE = 0.25  # the points that a question must bring, if a later round could use it


def speak(game: Game, outlook: Outlook) -> Word:
    if prize := outlook.prize():
        return _scout(game, outlook, prize) or prize
    if game.purse == 0:
        value, guess = gamble(outlook)
        return guess if value > 0 else None
    return question(outlook)


def question(outlook: Outlook) -> Query:
    """The next step towards the card that is quickest to name, for its chance of being any good."""
    plans = []
    for position, faces in outlook.faces.items():
        good = sum(n for card, n in faces.items() if card.kind is not Kind.DONZELLE)
        if good and len(faces) > 1:
            trees = [_huffman(faces, attribute) for attribute in ORDER]
            values = next(values for _, values in trees if values)
            plans.append((sum(cost for cost, _ in trees) / good, about((position,), values)))
    return min(plans, key=lambda plan: plan[0])[1]


def _huffman(faces: dict[Card, int], attribute: Attribute) -> tuple[int, list[object]]:
    """The fewest questions that settle an attribute, summed over deals; and the first one."""
    deals: Counter[object] = Counter()
    for card, n in faces.items():
        deals[getattr(card, attribute)] += n
    heap = [(n, rank, [value]) for rank, (value, n) in enumerate(deals.items())]
    heapify(heap)
    cost, first = 0, []
    while len(heap) > 1:
        (n, rank, these), (m, _, those) = heappop(heap), heappop(heap)
        heappush(heap, (n + m, rank, these + those))
        cost, first = cost + n + m, min(those, these, key=len)
    return cost, first


def _scout(game: Game, outlook: Outlook, prize: Guess) -> Query | None:
    """The question that most improves the draw, if the purse can spare it."""
    later = 0 if game.options.human else game.length - len(game.rounds)
    spare = inf if game.purse is None else game.purse - RESERVE * later
    if spare < 1:
        return None
    sample = Sample(outlook)
    blind = sample.draw(sample.all, prize.position)

    def gain(query: Query) -> float:
        yes = sample.where(query)
        informed = sum(sample.draw(deals, prize.position) for deals in (yes, sample.all ^ yes))
        return (informed - blind) / sample.size

    best = max(unanswered(outlook.hands, EVERY), key=gain, default=None)
    return best if best and gain(best) > (PRICE if later else 0) else None


def gamble(outlook: Outlook) -> tuple[float, Guess]:
    """With no question left: the best first claim, and what claiming on from there is worth."""
    options = []
    for position, faces in outlook.faces.items():
        draw = max(outlook.worth(other) for other in POSITIONS if other is not position)
        options += [
            (_claiming(card, faces, draw) / outlook.total, Guess(position, card))
            for card in faces
            if card.worth > 0
        ]
    return max(options, key=lambda option: option[0])


def _claiming(card: Card, faces: dict[Card, int], draw: float) -> float:
    """Points summed over deals. A wrong claim tells the number; he may then go on, or give up."""
    points = faces[card] * (card.worth + draw)
    for number in NUMBERS:
        rest = {other: n for other, n in faces.items() if other.number == number and other != card}
        points -= number * sum(rest.values())
        if good := [other for other in rest if other.worth > 0]:
            points += max(0, _claiming(max(good, key=rest.__getitem__), rest, draw))
    return points
