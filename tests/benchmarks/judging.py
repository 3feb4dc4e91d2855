"""How long the rules take to judge a move: `python -m tests.benchmarks.judging`.

Each move is timed once, as it comes in a random game, so caches are no warmer than in real play.
"""

from statistics import median, quantiles
from time import perf_counter

from tests.rules import plain
from tests.rules.random_games import random_game
from tgbot.rules.actions import Ask, Claim
from tgbot.rules.modes import JOURNEE, PARTIE, RIVALS, SOLO, cards_out
from tgbot.rules.play import play
from tgbot.rules.refusals import TooMuch
from tgbot.rules.step import Step

GAMES = {PARTIE: 300, JOURNEE: 60, RIVALS: 60, SOLO: 60}
PLAIN_SAMPLES = 40
BAR = 0.2e-3


def time_moves():
    """The seconds each question or claim took, and each question with the game it was put to."""
    seconds, questions = [], []

    def judge(game, secret, action, now):
        start = perf_counter()
        outcome = play(game, secret, action, now)
        taken = perf_counter() - start
        # A move out of turn is refused unjudged, and would flatter the figures.
        if isinstance(action, Ask | Claim) and isinstance(outcome, Step | TooMuch):
            seconds.append(taken)
            if isinstance(action, Ask):
                questions.append((game, action.query))
        return outcome

    for mode, games in GAMES.items():
        for seed in range(games):
            for _ in random_game(mode, seed, judge):
                pass
    return seconds, questions


def time_plain_loop(game, query):
    """One pass over the hands still possible, their list being already at hand."""
    hands = plain.dealable(cards_out(game))
    for move in game.round.moves:
        hands = [hand for hand in hands if plain.fits(move, hand)]
    start = perf_counter()
    sum(plain.is_true(query, hand) for hand in hands)
    return perf_counter() - start


def main():
    seconds, questions = time_moves()
    sample = questions[:: len(questions) // PLAIN_SAMPLES]
    loop = median(time_plain_loop(game, query) for game, query in sample)
    typical, slow = median(seconds), quantiles(seconds, n=100)[-1]
    print(f"{len(seconds)} questions and claims in {sum(GAMES.values())} games")
    print(f"play, median        {typical * 1e3:7.3f} ms  (bar: {BAR * 1e3} ms)")
    print(f"play, p99           {slow * 1e3:7.3f} ms")
    print(f"plain loop, median  {loop * 1e3:7.3f} ms  ({loop / typical:.0f} times the median)")


if __name__ == "__main__":
    main()
