"""A finished round, move by move, judged on what was public at the time."""

from fractions import Fraction

from msgspec import Struct

from grammar.ast import Position
from tgbot.bots.outlook import Outlook
from tgbot.rules.cards import Card
from tgbot.rules.game import Game
from tgbot.rules.hands import showing
from tgbot.rules.knowledge import trail
from tgbot.rules.modes import cards_out
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played


class Entry(Struct, frozen=True):
    """`before` and `after` count the possible hands. `chance` is a claim's, of being right."""

    move: Played
    before: int
    after: int
    chance: Fraction | None


class Missed(Struct, frozen=True):
    """A card worth having was certain, and left on the table. Moves are numbered from one."""

    by: int
    move_number: int
    position: Position
    card: Card


class Review(Struct, frozen=True):
    """`best` is the question that split the deals most evenly, whatever its answer."""

    entries: tuple[Entry, ...]
    best: Entry | None
    missed: Missed | None


def review(game: Game, index: int) -> Review:
    moves, out = game.rounds[index].moves, cards_out(game, index)
    known = trail(out, moves)
    entries, questions, missed = [], [], None
    for number, move in enumerate(moves, 1):
        before, after = known[number - 1], known[number]
        outlook, chance = Outlook(before, out), None
        if isinstance(move, Claimed):
            chance = outlook.chance(showing(move.position, move.card))
        entries.append(Entry(move, before.bit_count(), after.bit_count(), chance))
        if isinstance(move, Asked) and after != before:
            questions.append((outlook.bias(move.query) / outlook.total, entries[-1]))
        if missed is None and _took_nothing(move) and (prize := outlook.prize()):
            missed = Missed(move.by, number, *prize)
    best = min(questions, key=lambda question: question[0])[1] if questions else None
    return Review(tuple(entries), best, missed)


def _took_nothing(move: Played) -> bool:
    """He spoke, and won no card worth having."""
    match move:
        case Drew() | Passed(timed_out=True):
            return False
        case Claimed(right=True):
            return move.card.worth < 0
    return True
