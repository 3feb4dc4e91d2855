"""The master among rivals. He rates a move by the lead it should give him in this round.

A right claim also hands the previous knight a draw, so a card is not always worth taking, nor
always worth guarding: he gladly lets the next knight have a poor one, and draws a rich one.
"""

from grammar.ast import NUMBERS, POSITIONS, Query
from tgbot.bots.outlook import Guess, Outlook
from tgbot.bots.questions import EVERY, unanswered
from tgbot.bots.sample import Deals, Sample
from tgbot.rules.hands import union

# In points, tuned in the arena.
EDGE = 0.5  # how much of the gap between the two richest positions he expects to turn into a lead
HASTE = 0.1  # for an even question or a claim, so that rounds do not drag


class Contest:
    def __init__(self, outlook: Outlook, rivals: int) -> None:
        self._hands, self._sample = outlook.hands, Sample(outlook)
        self._share = 1 / rivals  # his lead is over his rivals' mean score

    def questions(self) -> dict[Query, float]:
        """Of those that come to the same thing, only the plainest."""
        splits: dict[Deals, Query] = {}
        for query in unanswered(self._hands, EVERY):
            splits.setdefault(self._sample.where(query), query)
        return {query: self._asking(yes) for yes, query in splits.items()}

    def claims(self) -> dict[Guess, float]:
        """For each position, its likeliest card worth having."""
        guesses = [
            Guess(position, max(good, key=lambda card: faces[card].bit_count()))
            for position, faces in self._sample.faces.items()
            if (good := [card for card in faces if card.worth > 0])
        ]
        return {guess: self._claiming(guess) for guess in guesses}

    def _asking(self, yes: Deals) -> float:
        sample = self._sample
        chance = yes.bit_count() / sample.size
        lead = self._leaving(yes) + self._leaving(sample.all ^ yes)
        return lead / sample.size + HASTE * 4 * chance * (1 - chance)

    def _claiming(self, guess: Guess) -> float:
        """A wrong claim costs the real card's number, and tells it to the next knight."""
        sample, faces = self._sample, self._sample.faces[guess.position]
        right = faces[guess.card]
        draw = sample.draw(right, guess.position)
        lead = guess.card.worth * right.bit_count() - self._share * draw
        for number in NUMBERS:
            wrong = union(deals for card, deals in faces.items() if card.number == number) & ~right
            lead += self._leaving(wrong) - number * wrong.bit_count()
        return lead / sample.size + HASTE

    def _leaving(self, deals: Deals) -> float:
        """His lead, summed over these deals, when they are all that is left to the next knight."""
        if not deals:
            return 0
        sample = self._sample
        worths = {position: sample.worth(deals, position) for position in POSITIONS}
        prizes = [p for p in POSITIONS if worths[p] > 0 and sample.certain(deals, p)]
        if prizes:
            taken = worths.pop(max(prizes, key=worths.__getitem__))
            return max(worths.values()) - self._share * taken
        _, second, first = sorted(worths.values())
        return EDGE * (first - second)
