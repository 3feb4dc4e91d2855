"""Playing by tapping alone. A menu lives in the record, and obeys its owner only.

Each tap is answered by a toast, which costs nothing; the edit that shows it may lag behind.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Claim, Count, Question
from tgbot.chat.context import Context
from tgbot.chat.play import attempt, close_menus
from tgbot.chat.record import Menu
from tgbot.handlers.moves import make, may, open_menu, pick, show_claim, unsaid
from tgbot.locales.catalogue import tr
from tgbot.rules import actions as do
from tgbot.views import menus
from tgbot.views.commands import Command, Verb
from tgbot.views.names import as_text

T = TypeVar("T")


def open_question(ctx: Context, command: Command) -> None:
    if not _just_opened(ctx, query=Count()) and may(ctx, do.Ask):
        menu, stamp = open_menu(ctx)
        menu.query = Count()
        ctx.answer(menus.question_builder(stamp, as_text(ctx.who.name), menu.query), menu.serial)


def open_claim(ctx: Context, command: Command) -> None:
    if not _just_opened(ctx, claim=Claim()) and may(ctx, do.Claim):
        show_claim(ctx, Claim())


def use_menu(ctx: Context, command: Command) -> None:
    menu = ctx.record.menus.get(ctx.who.id)
    if menu is None or menu.serial != command.stamp:
        theirs = any(other.serial == command.stamp for other in ctx.record.menus.values())
        ctx.tell(tr("refusals-not-your-menu") if theirs else tr("refusals-stale"))
    elif command.verb is Verb.CANCEL:
        cancel(ctx)
    elif command.verb is Verb.SET:
        _set(ctx, menu, command)
    elif command.verb is Verb.SEND:
        _send(ctx, menu)
    elif command.verb is Verb.MORE:
        menu.offers = unsaid(ctx.game, map(Question, menus.RARER))
        ctx.answer(menus.rarer_questions(command, as_text(ctx.who.name), menu.offers), menu.serial)
    elif move := {str(index): move for index, move in enumerate(menu.offers)}.get(command.argument):
        pick(ctx, move)


def cancel(ctx: Context) -> None:
    close_menus(ctx, ctx.who.id)
    if ctx.game.hold:
        attempt(ctx, do.Release(ctx.who.id))
    ctx.tell(tr("dialogue-cancelled"))


def _just_opened(ctx: Context, query: Count | None = None, claim: Claim | None = None) -> bool:
    """A doubled press opens one menu."""
    menu = ctx.record.menus.get(ctx.who.id)
    if menu and replace(menu, messages=()) == Menu(
        menu.serial, ctx.game.turn, query=query, claim=claim
    ):
        ctx.show_toast(tr("menus-already-open"))
        return True
    return False


def _send(ctx: Context, menu: Menu) -> None:
    query, claim = menu.query, menu.claim
    if query and query.describes:
        make(ctx, Question(query))
    elif claim and claim.whole:
        make(ctx, claim)
    else:
        ctx.tell(menus.claim_so_far(claim) if claim else tr("menus-nothing-chosen"))


def _set(ctx: Context, menu: Menu, command: Command) -> None:
    who = as_text(ctx.who.name)
    if claim := menu.claim:
        menu.claim = Claim(
            _one(POSITIONS, claim.position, command.argument),
            _one(KINDS, claim.kind, command.argument),
            _one(MOMENTS, claim.moment, command.argument),
            _one(NUMBERS, claim.number, command.argument),
        )
        ctx.show_toast(menus.claim_so_far(menu.claim))
        ctx.redraw(menus.claim_builder(command, who, menu.claim), menu.serial)
    elif query := menu.query:
        query = Count(
            _some(POSITIONS, query.positions, command.argument),
            _some(KINDS, query.kinds, command.argument),
            _some(MOMENTS, query.moments, command.argument),
            _some(NUMBERS, query.numbers, command.argument),
            query.counts,
        )
        menu.query = _counted(query, command.argument)
        ctx.show_toast(menus.question_so_far(menu.query))
        ctx.redraw(menus.question_builder(command, who, menu.query), menu.serial)


def _one(values: Sequence[T], chosen: T | None, change: str) -> T | None:
    kept = None if change == f"-{chosen}" else chosen
    return next((value for value in values if change == f"+{value}"), kept)


def _some(values: Sequence[T], chosen: Sequence[T], change: str) -> tuple[T, ...]:
    return tuple(v for v in values if change == f"+{v}" or (v in chosen and change != f"-{v}"))


def _counted(query: Count, change: str) -> Count:
    """A count of cards is about the whole hand, so it and the positions displace each other."""
    for counts in menus.COUNTS:
        if change == f"+c{counts[0]}":
            return replace(query, positions=(), counts=counts)
    return replace(query, counts=()) if query.positions or change.startswith("-c") else query
