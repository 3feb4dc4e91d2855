"""The master with no rival: the shortest way to a card, then the purse's change on the draw."""

from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import inf

from grammar.ast import NUMBERS, POSITIONS, Attribute, Kind, Position, Query
from tgbot.bots.outlook import Guess, Outlook, Word
from tgbot.bots.questions import EVERY, about, unanswered
from tgbot.bots.sample import Sample
from tgbot.rules.cards import FACES
from tgbot.rules.hands import Hands, showing
from tgbot.rules.knowledge import Out

# With the kind last he names a card soonest, though it may then prove to be a donzelle.
ORDER = Attribute.MOMENT, Attribute.NUMBER, Attribute.KIND
RESERVE = 6  # questions kept for each round to come
PRICE = 0.25  # the points that a question must bring, if a later round could use it


def speak(outlook: Outlook, purse: int | None, later: int) -> Word:
    """`later` is the number of rounds to come that share the purse."""
    spare = purse is None or purse > RESERVE * later
    price = inf if not spare else PRICE if later else 0
    return _speak(outlook.hands, outlook.out, purse == 0, price)


@lru_cache(maxsize=1024)  # his rounds start alike, and go on in few ways
def _speak(hands: Hands, out: Out, penniless: bool, price: float) -> Word:
    outlook = Outlook(hands, out)
    if prize := outlook.prize():
        scout, gain = _best_scout(hands, out, prize.position) if price < inf else (None, 0)
        return scout if gain > price else prize
    if penniless:
        value, guess = gamble(outlook)
        return guess if value > 0 else None
    return question(outlook)


def question(outlook: Outlook) -> Query:
    """The next step towards the card that is quickest to name, for its chance of being any good."""
    return _question(outlook.hands, outlook.out)


@lru_cache(maxsize=512)
def _question(hands: Hands, out: Out) -> Query:
    outlook, plans = Outlook(hands, out), []
    for position in POSITIONS:
        spreads = {attribute: outlook.spread(position, attribute) for attribute in ORDER}
        good = outlook.total - spreads[Attribute.KIND].get(Kind.DONZELLE, 0)
        if good and (open_ := [item for item in spreads.items() if len(item[1]) > 1]):
            plans.append((sum(_huffman(deals)[0] for _, deals in open_) / good, position, open_[0]))
    _, position, (attribute, deals) = min(plans, key=lambda plan: plan[0])
    # Ties between values go by the order of the faces that are still possible.
    values = (getattr(f, attribute) for f in FACES if outlook.hands & showing(position, f))
    return about((position,), _huffman({value: deals[value] for value in values})[1])


def _huffman(deals: dict[object, int]) -> tuple[int, list[object]]:
    """The fewest questions that settle an attribute, summed over deals; and the first one."""
    heap = [(n, rank, [value]) for rank, (value, n) in enumerate(deals.items())]
    heapify(heap)
    cost, first = 0, []
    while len(heap) > 1:
        (n, rank, these), (m, _, those) = heappop(heap), heappop(heap)
        heappush(heap, (n + m, rank, these + those))
        cost, first = cost + n + m, min(those, these, key=len)
    return cost, first


@lru_cache(maxsize=1024)
def _best_scout(hands: Hands, out: Out, claimed: Position) -> tuple[Query | None, float]:
    """The question that most improves the draw, and by how many points."""
    sample = Sample(Outlook(hands, out))
    others = [position for position in POSITIONS if position is not claimed]
    a, b = (sample.worth(sample.all, position) for position in others)

    def gain(query: Query) -> float:
        yes = sample.where(query)
        yes_a, yes_b = sample.worth(yes, others[0]), sample.worth(yes, others[1])
        return (max(yes_a, yes_b) + max(a - yes_a, b - yes_b) - max(a, b)) / sample.size

    best = max(unanswered(hands, EVERY), key=gain, default=None)
    return best, gain(best) if best else 0


def gamble(outlook: Outlook) -> tuple[float, Guess]:
    """With no question left: the best first claim, and what claiming on from there is worth."""
    options, worths = [], {position: outlook.worth(position) for position in POSITIONS}
    for position, faces in outlook.faces.items():
        draw = max(worths[other] for other in POSITIONS if other is not position)
        good = sorted((c for c in faces if c.worth > 0), key=faces.__getitem__, reverse=True)
        alike = {n: [(c, faces[c]) for c in good if c.number == n] for n in NUMBERS}
        deals = {n: sum(faces[c] for c in faces if c.number == n) for n in NUMBERS}
        whole = {n: _going_on([m for _, m in alike[n]], deals[n], n, draw) for n in NUMBERS}
        for card in (card for card in faces if card.worth > 0):
            points = faces[card] * (card.worth + draw)
            for number in NUMBERS:  # a wrong claim costs the number, and tells it
                left, onward = deals[number], whole[number]
                if card.number == number:
                    left -= faces[card]
                    others = [n for c, n in alike[number] if c is not card]
                    onward = _going_on(others, left, number, draw)
                points = points - number * left + onward
            options.append((points / outlook.total, Guess(position, card)))
    return max(options, key=lambda option: option[0])


def _going_on(good: list[int], deals: int, number: int, draw: float) -> float:
    """Points summed over deals, for claiming these cards in turn for as long as it pays."""
    points, left = 0.0, deals - sum(good)
    for n in reversed(good):
        points = max(0, n * (number + draw) - number * left + points)
        left += n
    return points
