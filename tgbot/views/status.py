"""Where a game stands: `/table`, and the pinned board of a journée."""

from math import inf

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game, Player
from tgbot.rules.hours import next_hour
from tgbot.rules.legal import can_pause
from tgbot.rules.modes import mode_of
from tgbot.views.audience import Audience
from tgbot.views.commands import Verb, button
from tgbot.views.ending import SHOWN, others
from tgbot.views.memory import said
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.prompt import bare_prompt
from tgbot.views.standing import seat
from tgbot.views.wording import round_name, when


def status(game: Game, audience: Audience, reader: int | None = None) -> Message:
    next_ = bare_prompt(game, audience)
    if not game.rounds:
        return next_
    text = paragraphs(
        scores(game, audience, reader), said(game) if game.in_round else "", next_.text
    )
    if not can_pause(game):
        return Message(text, next_.keyboard)
    more = [
        button(tr("buttons-join"), Verb.JOIN, game),
        button(tr("buttons-pause"), Verb.PAUSE, game),
    ]
    return Message(text, next_.keyboard + rows(more))


def scores(game: Game, audience: Audience, reader: int | None = None) -> str:
    """A crowd is cut to its leaders, and the reader."""
    head = tr("status-over")
    if game.running:
        head = f"📯 <b>{round_name(game, len(game.rounds))}</b>"
        if (bell := mode_of(game).ends_at(game)) < inf:
            head += f" · {tr('status-bell', when=when(bell, audience.now, game.options.zone))}"
    shown = _shown(game)
    if (own := game.find(reader)) and own not in shown:
        shown.append(own)
    seats = (seat(game, player, audience.now) for player in shown)
    return lines(head, *seats, others(len(game.players) - len(shown)))


def true_until(game: Game, now: float) -> float | None:
    """When a knight on the board gets a breath back, or "tomorrow" becomes today."""
    if not game.running:
        return None
    breaths = (mode_of(game).next_breath(player, now) for player in _shown(game))
    return min(next_hour(now, 0, game.options.zone), *breaths, inf)


def _shown(game: Game) -> list[Player]:
    if mode_of(game).takes_turns and len(game.players) <= SHOWN:
        return list(game.players)
    return sorted(game.players, key=lambda player: (player.gone, -player.score))[:SHOWN]
