"""One player's line in a game: his score, and what he is doing or has left."""

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game, Player
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import TooEarly
from tgbot.views.names import name
from tgbot.views.wording import points, when


def seat(game: Game, player: Player, now: float) -> str:
    line = tr("status-seat", who=name(game, player.id), points=points(player.score))
    return " · ".join(filter(None, [line, _note(game, player, now)]))


def leader(game: Game) -> str:
    best = max(game.players, key=lambda player: player.score, default=None)
    if best is None or best.score <= 0:
        return ""
    ties = sum(player.score == best.score for player in game.players) - 1
    return tr("status-leader", who=name(game, best.id), points=points(best.score), ties=ties)


def breaths(game: Game, player: Player, now: float) -> str:
    mode = mode_of(game)
    left = mode.breaths(game, player, now)
    if left is None:
        return ""
    wait = mode.objection(game, player, now)
    if isinstance(wait, TooEarly):
        return tr("status-breathless", when=when(wait.until, now, game.options.zone))
    return tr("status-breaths", n=left)


def _note(game: Game, player: Player, now: float) -> str:
    if player.gone:
        return tr("status-note", "gone")
    if player.asleep and game.running:
        return tr("status-note", "asleep")
    if player.id == game.round.narrator and game.in_round:
        return tr("status-note", "narrating")
    return breaths(game, player, now) if game.running else ""
