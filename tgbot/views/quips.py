"""The herald's asides and tales. None comes twice in a game, and none depends on a secret."""

from collections.abc import Callable
from random import Random

from grammar.ast import Kind
from tgbot.locales.catalogue import cases, tr
from tgbot.rules.game import Game, Level
from tgbot.rules.moves import Asked, Claimed, Passed, Played, taken

_MANNERS = {
    Level.DOTARD: "quips-dotard",
    Level.DECENT: "quips-decent",
    Level.MASTER: "quips-master",
}
_TALES = {
    Kind.FELON: "tales-felon",
    Kind.TREASURE: "tales-treasure",
    Kind.DRAGON: "tales-dragon",
    Kind.DONZELLE: "tales-donzelle",
    Kind.TOURNAMENT: "tales-tournament",
}
_SPACING = {"quips-yes": 4, "quips-no": 4}  # one such move in so many gets a quip


def quip(game: Game, key: str, used: int) -> str:
    """The next of these variants, in an order of this game's own; nothing once all are used."""
    variants = cases(key)
    Random(f"{game.id}/{key}").shuffle(variants)
    return tr(key, variants[used]) if used < len(variants) else ""


def remark(game: Game, move: Played) -> str:
    key = _key(move)
    return key and _spaced(game, key, _earlier(game, move, _key), _SPACING.get(key, 1))


def manner(game: Game, move: Played) -> str:
    """What a bot says first."""
    levels = {player.id: player.level for player in game.players}
    level = levels[move.by]
    return (
        _spaced(game, _MANNERS[level], _earlier(game, move, lambda m: levels[m.by]), 2)
        if level
        else ""
    )


def tale(game: Game, move: Played) -> str:
    card = taken(move)
    if card is None or _earlier(game, move, taken):
        return ""
    return tr(_TALES[card.kind], f"{card.moment.name.lower()}{card.number}")


def _key(move: Played) -> str:
    match move:
        case Asked(answer=None):
            return "quips-radotage"
        case Asked():
            return "quips-yes" if move.answer else "quips-no"
        case Claimed():
            return "quips-right" if move.right else "quips-wrong"
        case Passed(timed_out=True):
            return "quips-time-out"
    return ""


def _spaced(game: Game, key: str, earlier: int, spacing: int) -> str:
    used, rest = divmod(earlier, spacing)
    return quip(game, key, used) if rest == spacing - 1 else ""


def _earlier(game: Game, move: Played, sort: Callable[[Played], object]) -> int:
    """How many moves of the same sort came before this one."""
    count, own = 0, sort(move)
    for other in (other for round_ in game.rounds for other in round_.moves):
        if other is move:
            break
        count += sort(other) == own
    return count
