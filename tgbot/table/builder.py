"""Playing by tapping alone. A menu lives in the record, and obeys its owner only.

Each tap is answered by a toast, which costs nothing; the edit that shows it may lag behind.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Claim, Count, Question
from tgbot.rules.actions import Ask, Name
from tgbot.table.chronicle import close_menus
from tgbot.table.moves import make, may, open_menu, show_claim
from tgbot.table.record import Menu
from tgbot.table.scene import Scene
from tgbot.views import builders, dialogue, refusals
from tgbot.views.names import as_text
from tgbot.views.verbs import Tap, Verb

T = TypeVar("T")


def open_question(scene: Scene, tap: Tap) -> None:
    if not _just_opened(scene, query=Count()) and may(scene, Ask):
        menu, stamp = open_menu(scene)
        menu.query = Count()
        scene.answer(
            builders.question_builder(stamp, as_text(scene.who.name), menu.query), menu.serial
        )


def open_claim(scene: Scene, tap: Tap) -> None:
    if not _just_opened(scene, claim=Claim()) and may(scene, Name):
        show_claim(scene, Claim())


def use_menu(scene: Scene, tap: Tap) -> None:
    menu = scene.record.menus.get(scene.who.id)
    if menu is None or menu.serial != tap.stamp:
        theirs = any(other.serial == tap.stamp for other in scene.record.menus.values())
        scene.tell(refusals.NOT_YOUR_MENU if theirs else refusals.STALE)
    elif tap.verb is Verb.CANCEL:
        cancel(scene)
    elif tap.verb is Verb.SET:
        _set(scene, menu, tap)
    elif tap.verb is Verb.SEND:
        _send(scene, menu)
    elif tap.verb is Verb.MORE:
        menu.offers = tuple(builders.RARER.values())
        scene.answer(builders.rarer_questions(tap, as_text(scene.who.name)), menu.serial)
    elif move := {str(index): move for index, move in enumerate(menu.offers)}.get(tap.argument):
        make(scene, move)


def cancel(scene: Scene) -> None:
    close_menus(scene, scene.who.id)
    scene.tell(dialogue.CANCELLED)


def _just_opened(scene: Scene, query: Count | None = None, claim: Claim | None = None) -> bool:
    """A doubled press opens one menu."""
    menu = scene.record.menus.get(scene.who.id)
    if menu and menu == Menu(menu.serial, scene.game.turn, query=query, claim=claim):
        scene.flash(builders.ALREADY_OPEN)
        return True
    return False


def _send(scene: Scene, menu: Menu) -> None:
    query, claim = menu.query, menu.claim
    if query and query.describes:
        make(scene, Question(query))
    elif claim and claim.whole:
        make(scene, claim)
    else:
        scene.tell(builders.claim_so_far(claim) if claim else builders.NOTHING_CHOSEN)


def _set(scene: Scene, menu: Menu, tap: Tap) -> None:
    who = as_text(scene.who.name)
    if claim := menu.claim:
        menu.claim = Claim(
            _one(POSITIONS, claim.position, tap.argument),
            _one(KINDS, claim.kind, tap.argument),
            _one(MOMENTS, claim.moment, tap.argument),
            _one(NUMBERS, claim.number, tap.argument),
        )
        scene.flash(builders.claim_so_far(menu.claim))
        scene.redraw(builders.claim_builder(tap, who, menu.claim), menu.serial)
    elif query := menu.query:
        query = Count(
            _some(POSITIONS, query.positions, tap.argument),
            _some(KINDS, query.kinds, tap.argument),
            _some(MOMENTS, query.moments, tap.argument),
            _some(NUMBERS, query.numbers, tap.argument),
            query.counts,
        )
        menu.query = _counted(query, tap.argument)
        scene.flash(builders.question_so_far(menu.query))
        scene.redraw(builders.question_builder(tap, who, menu.query), menu.serial)


def _one(values: Sequence[T], chosen: T | None, change: str) -> T | None:
    kept = None if change == f"-{chosen}" else chosen
    return next((value for value in values if change == f"+{value}"), kept)


def _some(values: Sequence[T], chosen: Sequence[T], change: str) -> tuple[T, ...]:
    return tuple(v for v in values if change == f"+{v}" or (v in chosen and change != f"-{v}"))


def _counted(query: Count, change: str) -> Count:
    """A count of cards is about the whole hand, so it and the positions displace each other."""
    for counts in builders.COUNTS:
        if change == f"+c{counts[0]}":
            return replace(query, positions=(), counts=counts)
    return replace(query, counts=()) if query.positions or change.startswith("-c") else query
