"""The master plays one game alone and quite another among rivals."""

from random import Random

from grammar.ast import Query
from tgbot.bots import alone
from tgbot.bots.contest import Contest
from tgbot.bots.outlook import Outlook, Word
from tgbot.rules.game import Game

WHIM = 0.02  # in points: enough to vary his choice among moves that are as good


def speak(game: Game, rng: Random) -> Word:
    outlook = Outlook.of(game)
    if not (rivals := _rivals(game)):
        later = 0 if game.options.human else game.length - len(game.rounds)
        return alone.speak(outlook, game.purse, later)
    contest = Contest(outlook, rivals)
    leads = contest.questions() | contest.claims()
    return max(leads, key=lambda word: leads[word] + WHIM * rng.random())


def question(game: Game) -> Query:
    """What he would ask, if he had to. No card worth having may be certain."""
    outlook = Outlook.of(game)
    if not (rivals := _rivals(game)):
        return alone.question(outlook)
    leads = Contest(outlook, rivals).questions()
    return max(leads, key=leads.__getitem__)


def _rivals(game: Game) -> int:
    awake = sum(knight.alert for knight in game.knights)
    return max(awake - 1, 0) if game.purse is None else 0
