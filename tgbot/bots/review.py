"""A finished round, judged on what was public at the time."""

from fractions import Fraction
from typing import NamedTuple

from grammar.ast import Query
from tgbot.bots import alone
from tgbot.bots.outlook import Guess, Outlook
from tgbot.rules.game import Claiming, Game
from tgbot.rules.hands import showing, where
from tgbot.rules.knowledge import trail
from tgbot.rules.legal import claiming
from tgbot.rules.modes import cards_out
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played

LOPSIDED = Fraction(3, 4)  # an answer this likely taught little


class Certainty(NamedTuple):
    """The first time that a card worth having was certain. Moves are numbered from one."""

    number: int
    cause: Played
    guess: Guess
    missed_by: list[int]
    taken_by: int | None
    at_once: bool  # it was taken by the very next move


class Better(NamedTuple):
    """The question that taught the least, and the master's in its place."""

    asked: Asked
    instead: Query


class Review:
    def __init__(self, game: Game, index: int) -> None:
        moves, out = game.rounds[index].standing, cards_out(game, index)
        self._follow_up = claiming(game) is not Claiming.IN_TURN
        # Each move, with what was known before it.
        self._steps = [
            (m, Outlook(hands, out)) for m, hands in zip(moves, trail(out, moves), strict=False)
        ]

    def certainty(self) -> Certainty | None:
        for number, (move, outlook) in enumerate(self._steps):
            if number and not isinstance(move, Drew) and (guess := outlook.prize()):
                cause, *later = (move for move, _ in self._steps[number - 1 :])
                could = [cause] * (self._follow_up and isinstance(cause, Asked)) + later
                taker = next((m.by for m in later if _takes(m, guess)), None)
                missed = [m.by for m in could if _spoke(m) and m.by != taker]
                return Certainty(
                    number, cause, guess, list(dict.fromkeys(missed)), taker, _takes(move, guess)
                )
        return None

    def better(self) -> Better | None:
        questions = [
            (_foreseen(move, outlook), move, outlook)
            for move, outlook in self._steps
            if isinstance(move, Asked) and not outlook.prize()
        ]
        if not questions:
            return None
        expected, asked, outlook = max(questions, key=lambda question: question[0])
        instead = alone.question(outlook) if expected >= LOPSIDED else asked.query
        return None if instead == asked.query else Better(asked, instead)

    def gambles(self) -> list[tuple[Claimed, Fraction]]:
        """The claims that were not certain, each with its chance."""
        return [
            (move, outlook.chance(hands))
            for move, outlook in self._steps
            if isinstance(move, Claimed)
            and (hands := outlook.hands & showing(move.position, move.card)) != outlook.hands
        ]


def luck(game: Game) -> Fraction:
    """The chance, on the public facts, that all of a game's right claims would be right."""
    chance = Fraction(1)
    for index in range(len(game.rounds)):
        for claim, odds in Review(game, index).gambles():
            chance *= odds if claim.right else 1
    return chance


def _foreseen(asked: Asked, outlook: Outlook) -> Fraction:
    """The chance of the answer that it got."""
    yes = outlook.chance(where(asked.query))
    return {True: yes, False: 1 - yes, None: Fraction(1)}[asked.answer]


def _takes(move: Played, guess: Guess) -> bool:
    return isinstance(move, Claimed) and move.right and move.position is guess.position


def _spoke(move: Played) -> bool:
    """He had the word, and won no card worth having."""
    match move:
        case Drew() | Passed(timed_out=True):
            return False
        case Claimed(right=True):
            return move.card.worth < 0
    return True
