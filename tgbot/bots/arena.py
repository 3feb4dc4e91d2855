"""How strong the bot knights are, measured under the real rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import fmean, stdev

from grammar.ast import POSITIONS
from tgbot.bots import greedy
from tgbot.bots.choose import STRATEGIES, Strategy
from tgbot.bots.outlook import Outlook
from tgbot.bots.simulate import apply, seat
from tgbot.rules.actions import Ask
from tgbot.rules.game import Game
from tgbot.rules.knowledge import certain_card, trail
from tgbot.rules.modes import PARTIE, SOLO, possible
from tgbot.rules.modes.base import Mode
from tgbot.rules.moves import Asked

KNIGHTS = {level.value: manner for level, manner in STRATEGIES.items()}
KNIGHTS["greedy"] = Strategy(greedy.speak)
DUELS = ("decent", "dotard"), ("master", "decent"), ("master", "greedy")
Z = 1.96  # for 95%


def report(games: int, seed: int) -> Iterator[str]:
    yield f"{games} games a line, seed {seed}, seats rotated, 95% intervals"
    for first, second in DUELS:
        wins, losses, ties = duel(first, second, games, seed)
        share = _share(wins, wins + losses)
        yield f"{first} v {second}: {wins} wins, {losses} losses, {ties} ties; {share}"
    exact = float(questions_to_name(seat(SOLO, 1, "").game))
    yield f"master alone, until he can name a card: {exact:.3f} questions (exact, over all deals)"
    solos = [play_out(["master"], f"{seed}/{number}", SOLO) for number in range(games)]
    waits = [_questions_to_prize(game) for game in solos]
    yield f"master alone, until he can name a card worth having: {_mean(waits, 'questions')}"
    scores = [game.players[0].score for game in solos]
    yield f"master alone, over a solo game: {_mean(scores, 'points')}"


def play_out(names: Sequence[str], seed: str, mode: Mode = PARTIE) -> Game:
    """A whole game between these knights, in this order."""
    step, rng = seat(mode, len(names), seed), Random(seed)
    while step.game.in_round:
        name = names[step.game.players.index(step.game.player(step.game.awaited))]
        step = apply(step, KNIGHTS[name].move(step.game, rng))
    return step.game


def duel(first: str, second: str, games: int, seed: int) -> tuple[int, int, int]:
    """The first knight's wins, losses and ties. Each game has its own deals."""
    results: Counter[int] = Counter()
    for number in range(games):
        order = -1 if number % 2 else 1
        ours, theirs = play_out((first, second)[::order], f"{seed}/{number}").players[::order]
        results[(ours.score > theirs.score) - (ours.score < theirs.score)] += 1
    return results[1], results[-1], results[0]


def questions_to_name(game: Game) -> Fraction:
    """The master's mean, from here until some card is certain, by following both answers."""
    outlook = Outlook.of(game)
    if any(certain_card(outlook.hands, position) for position in POSITIONS):
        return Fraction(0)
    move, mean = KNIGHTS["master"].move(game, Random(0)), Fraction(1)
    assert isinstance(move, Ask) and game.purse
    for answer in (True, False):
        after = game.draft()
        after.round.moves += (Asked(move.by, move.query, answer),)
        after.purse = game.purse - 1
        mean += outlook.chance(possible(after)) * questions_to_name(after)
    return mean


def _questions_to_prize(solo: Game) -> int:
    """In the first round. One with three donzelles counts until it is void."""
    moves = solo.rounds[0].moves
    return next(
        (n for n, hands in enumerate(trail((), moves)) if Outlook(hands, ()).prize()), len(moves)
    )


def _mean(values: Sequence[int], unit: str) -> str:
    if len(values) < 2:
        return "too few games"
    mean, reach = fmean(values), Z * stdev(values) / sqrt(len(values))
    return f"{mean:.2f} {unit} ({mean - reach:.2f} to {mean + reach:.2f})"


def _share(wins: int, decided: int) -> str:
    """With Wilson's interval."""
    if not decided:
        return "no game decided"
    centre = (wins + Z**2 / 2) / (decided + Z**2)
    reach = Z * sqrt(wins * (decided - wins) / decided + Z**2 / 4) / (decided + Z**2)
    return f"{wins / decided:.1%} of decided games ({centre - reach:.1%} to {centre + reach:.1%})"
