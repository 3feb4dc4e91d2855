"""How strong the bot knights are, measured under the real rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random

from tgbot.knights.bout import apply, seat
from tgbot.knights.choose import MANNERS, Manner
from tgbot.knights.outlook import Outlook, Word
from tgbot.knights.questions import EVERY, unanswered
from tgbot.rules.game import Game, Way

Z = 1.96  # for 95%


def _greedy(game: Game, rng: Random) -> Word:
    """He claims a worthwhile card once it is certain; else asks the most informative question."""
    outlook = Outlook.of(game)
    queries = unanswered(outlook.hands, rng.sample(EVERY, len(EVERY)))
    return outlook.prize() or min(queries, key=outlook.bias)


KNIGHTS = {level.value: manner for level, manner in MANNERS.items()} | {"greedy": Manner(_greedy)}
DUELS = ("decent", "dotard"), ("master", "decent"), ("master", "greedy")


def report(games: int, seed: int) -> Iterator[str]:
    yield f"{games} games a duel, seed {seed}, seats rotated, 95% intervals"
    for first, second in DUELS:
        wins, losses, ties = duel(first, second, games, seed)
        yield (
            f"{first} v {second}: {wins} wins, {losses} losses, {ties} ties;"
            f" {_share(wins, wins + losses)}"
        )


def joust(names: Sequence[str], seed: str) -> Game:
    """A whole /partie between these knights, in this order."""
    step, rng = seat(Way.PARTIE, len(names), seed), Random(seed)
    manners = {player.id: KNIGHTS[n] for player, n in zip(step.game.players, names, strict=True)}
    while step.game.in_round:
        step = apply(step, manners[step.game.awaited or 0].move(step.game, rng))
    return step.game


def duel(first: str, second: str, games: int, seed: int) -> tuple[int, int, int]:
    """The first knight's wins, losses and ties. Each game has its own deals."""
    results: Counter[int] = Counter()
    for number in range(games):
        order = -1 if number % 2 else 1
        ours, theirs = joust((first, second)[::order], f"{seed}/{number}").players[::order]
        results[(ours.score > theirs.score) - (ours.score < theirs.score)] += 1
    return results[1], results[-1], results[0]


def _share(wins: int, decided: int) -> str:
    """With Wilson's interval."""
    if not decided:
        return "no game decided"
    centre = (wins + Z**2 / 2) / (decided + Z**2)
    reach = Z * sqrt(wins * (decided - wins) / decided + Z**2 / 4) / (decided + Z**2)
    return f"{wins / decided:.1%} of decided games ({centre - reach:.1%} to {centre + reach:.1%})"
