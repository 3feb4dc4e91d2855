"""Why not, and what to do instead."""

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.rules.modes import SOLO, mode_of
from tgbot.rules.modes.base import Mode
from tgbot.rules.refusals import No, TooEarly
from tgbot.views.audience import Audience
from tgbot.views.commands import Command, Verb, button, spellings
from tgbot.views.message import Button, Message, lines, rows
from tgbot.views.names import name
from tgbot.views.wording import when


def refused(game: Game, refusal: No | TooEarly, now: float) -> str:
    if isinstance(refusal, TooEarly):
        return tr("refusals-wait", refusal.wait, when=when(refusal.until, now, game.options.zone))
    awaited = name(game, game.awaited) if game.awaited else ""
    holder = name(game, game.hold.by) if game.hold else ""
    return tr("refusals-no", refusal, awaited=awaited, holder=holder, seats=mode_of(game).seats)


def no_game(in_group: bool) -> str:
    return tr("refusals-no-game", "group" if in_group else "private")


def busy_alone(game: Game, wanted: Command) -> Message:
    resume = button(tr("buttons-continue"), Verb.TABLE, game)
    switch = button(tr("buttons-abandon"), Verb.SWITCH, game, wanted.data)
    text = lines(tr("refusals-busy-alone"), tr("refusals-one-try") * mode_of(game).shared_deal)
    return Message(text, rows([resume, switch if switch.fits else None]))


def wrong_chat(mode: Mode, audience: Audience) -> Message:
    place = "group" if mode.in_group else "private"
    reason = tr("refusals-played-in", place, command=spellings(mode.command)[0])
    address = audience.address("startgroup=table" if mode.in_group else f"start={mode.command}")
    if address is None:
        return Message(tr("refusals-other-terminal", reason=reason))
    link = Button(tr("refusals-go-to", place), url=address)
    return Message(tr("refusals-this-way", reason=reason, address=address), rows([link]))


def defi_played(opens: float, now: float, zone: str) -> Message:
    more = [
        button(tr("buttons-ranking"), Verb.RANKING),
        button(tr("buttons-play-solo"), SOLO.command),
    ]
    return Message(tr("refusals-defi-played", when=when(opens, now, zone)), rows(more))
