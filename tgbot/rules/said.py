"""What the herald has said in so many words this round, as opposed to what follows from it."""

from grammar.ast import Count, Query
from tgbot.rules.game import Game
from tgbot.rules.hands import SORTED, where
from tgbot.rules.moves import Asked, Claimed


def was_said(game: Game, query: Query) -> bool:
    """Whether this question was answered, in any wording and either polarity."""
    moves = game.round.moves if game.rounds else ()
    said = [move.query for move in moves if isinstance(move, Asked)]
    said += [
        Count((move.position,), numbers=(move.radotage,))
        for move in moves
        if isinstance(move, Claimed) and not move.right
    ]
    return any((where(query) ^ where(other)) & SORTED in (0, SORTED) for other in said)
