"""Where a game stands: `/table`, and the pinned message of a journée."""

from math import inf

from tgbot.locales.catalogue import tr
from tgbot.rules.actions import Ask
from tgbot.rules.game import Game, Phase, Player
from tgbot.rules.hours import next_hour
from tgbot.rules.legal import can_pause, objection
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import TooEarly
from tgbot.views.audience import Audience
from tgbot.views.commands import Verb, button
from tgbot.views.facts import said
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import name
from tgbot.views.prompt import prompt
from tgbot.views.wording import points, when


def status(game: Game, audience: Audience) -> Message:
    next_ = prompt(game, audience)
    if not game.rounds:
        return next_
    if not game.running:
        head = tr("status-over")
    else:
        head = tr("status-round", round=len(game.rounds), rounds=game.length)
        if (bell := mode_of(game).ends_at(game)) < inf:
            head += f" · {tr('status-bell', when=when(bell, audience.now, game.options.zone))}"
    seats = (_seat(game, player, audience) for player in game.players)
    text = paragraphs(lines(head, *seats), said(game) if game.in_round else "", next_.text)
    if not can_pause(game):
        return Message(text, next_.keyboard)
    more = [
        button(tr("buttons-join"), Verb.JOIN, game),
        button(tr("buttons-pause"), Verb.PAUSE, game),
    ]
    return Message(text, next_.keyboard + rows(more))


def true_until(game: Game, now: float) -> float | None:
    """When a knight gets his breath back, or "tomorrow" becomes today."""
    if not game.running:
        return None
    waits = (objection(game, player.id, Ask, now) for player in game.seated)
    breaths = [wait.until for wait in waits if isinstance(wait, TooEarly) and wait.until > now]
    return min([next_hour(now, 0, game.options.zone), *breaths])


def _seat(game: Game, player: Player, audience: Audience) -> str:
    line = tr("status-seat", who=name(game, player.id), points=points(player.score))
    return " · ".join(filter(None, [line, _note(game, player, audience.now)]))


def _note(game: Game, player: Player, now: float) -> str:
    if player.gone:
        return tr("status-note", "gone")
    if player.asleep and game.running:
        return tr("status-note", "asleep")
    if player.id == game.round.narrator and game.in_round:
        return tr("status-note", "narrating")
    if not mode_of(game).takes_turns and game.phase is Phase.ASKING:
        match objection(game, player.id, Ask, now):
            case None:
                return tr("status-note", "ready")
            case TooEarly(until=until):
                return tr("status-note", "waiting", when=when(until, now, game.options.zone))
    return ""
