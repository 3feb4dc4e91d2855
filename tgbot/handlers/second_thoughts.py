"""Holding the table to claim out of turn, and taking a move back."""

from grammar.ast import Claim
from tgbot.chat.context import Context
from tgbot.chat.play import act
from tgbot.handlers import menus
from tgbot.handlers.moves import may, show_claim
from tgbot.rules import actions as do
from tgbot.views.commands import Command


def hold(ctx: Context, command: Command) -> None:
    """The awaited knight needs no hold, and only gets the menu."""
    who, menu = ctx.who.id, ctx.record.menus.get(ctx.who.id)
    ready = may(ctx, do.Claim) if ctx.game.awaited == who else act(ctx, do.Hold(who))
    if ready and not (menu and menu.claim):
        show_claim(ctx, Claim())


def retract(ctx: Context, command: Command) -> None:
    """Typed with a menu open, « annule » is about the menu."""
    if ctx.who.id in ctx.record.menus and not ctx.pressed:
        menus.cancel(ctx)
    else:
        act(ctx, do.Retract(ctx.who.id))


def believe(ctx: Context, command: Command) -> None:
    act(ctx, do.Believe(ctx.who.id))
