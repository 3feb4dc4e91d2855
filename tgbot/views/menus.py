"""The menus that build a question or a claim by tapping."""

from collections.abc import Sequence
from itertools import permutations

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    TOTALS_FROM,
    Attribute,
    Claim,
    Count,
    Kind,
    Moment,
    More,
    Move,
    Pair,
    Position,
    Question,
    Same,
    Total,
)
from tgbot.locales.catalogue import tr
from tgbot.views.commands import Command, Verb
from tgbot.views.message import Button, Keyboard, Message, grid, lines, rows
from tgbot.views.phrases import name_value, write
from tgbot.views.wording import capital, listed, value

Value = Position | Kind | Moment | int

RARER: tuple[Pair | Same | More | Total, ...] = (
    *(Pair(attribute) for attribute in Attribute),
    *(Same(attribute) for attribute in Attribute),
    *(More(a, b) for a, b in permutations(POSITIONS, 2)),
    *TOTALS_FROM,
)
COUNTS = (2, 3), (3,)
CLAIM_FIELDS = "position", "kind", "moment", "number"
# Numbers come first, so that in a terminal choice 2 is the number 2.
_ROWS: tuple[Sequence[Value], ...] = (NUMBERS, KINDS[:3], KINDS[3:], MOMENTS, POSITIONS)


def rarer_questions(menu: Command, who: str, offers: Sequence[Move]) -> Message:
    shown = (query for query in RARER if Question(query) in offers)
    picks = [menu.own(_short(query), Verb.PICK, index) for index, query in enumerate(shown)]
    return Message(tr("menus-rarer", who=who), grid(picks, 2))


def _short(query: Pair | Same | More | Total) -> str:
    """Whole sentences would be cut short on a phone, just where they differ."""
    match query:
        case Pair() | Same():
            return tr("menus-alike", query.attribute, n=2 if isinstance(query, Pair) else 3)
        case More():
            return f"{capital(name_value(query.a))} > {name_value(query.b)}"
        case Total():
            return tr("menus-total", least=query.totals[0])


def question_so_far(query: Count) -> str:
    return write(Question(query)) if query.describes else tr("menus-nothing-chosen")


def question_builder(menu: Command, who: str, query: Count) -> Message:
    chosen = (*query.positions, *query.kinds, *query.moments, *query.numbers)
    counts = (
        _choice(menu, tr("menus-count", least=counts[0]), f"c{counts[0]}", counts == query.counts)
        for counts in COUNTS
    )
    text = lines(
        tr("menus-question", who=who),
        f"<b>{question_so_far(query)}</b>",
    )
    return Message(
        text,
        _values(menu, chosen)
        + rows(
            counts,
            [menu.own(tr("menus-button", "ask"), Verb.SEND)],
            [
                menu.own(tr("menus-button", "more"), Verb.MORE),
                menu.own(tr("menus-button", "cancel"), Verb.CANCEL),
            ],
        ),
    )


def claim_so_far(claim: Claim) -> str:
    missing = [tr("menus-field", field) for field in CLAIM_FIELDS if getattr(claim, field) is None]
    return lines(
        write(claim) * (len(missing) < len(CLAIM_FIELDS)),
        tr("menus-missing", fields=listed(missing)) * bool(missing),
    )


def claim_builder(menu: Command, who: str, claim: Claim) -> Message:
    chosen = (claim.position, claim.kind, claim.moment, claim.number)
    how = tr("menus-confirm") if claim.whole else tr("menus-complete")
    return Message(
        lines(tr("menus-claim", who=who), f"<b>{claim_so_far(claim)}</b>", how),
        _values(menu, chosen)
        + rows(
            [
                menu.own(tr("menus-button", "confirm"), Verb.SEND),
                menu.own(tr("menus-button", "cancel"), Verb.CANCEL),
            ]
        ),
    )


def confirmation(menu: Command, who: str, claim: Claim) -> Message:
    return Message(
        lines(
            f"🎯 <b>{write(claim)}</b>",
            tr("menus-is-that-it", who=who),
        ),
        rows(
            [menu.own(tr("menus-button", "yes"), Verb.SEND)],
            [
                menu.own(tr("menus-button", "change"), Verb.SET),
                menu.own(tr("menus-button", "cancel"), Verb.CANCEL),
            ],
        ),
    )


def _choice(menu: Command, label: str, key: object, chosen: bool) -> Button:
    """A button says what it sets rather than flipping it, so a doubled press is harmless."""
    return menu.own(f"✅ {label}" if chosen else label, Verb.SET, f"{'-' if chosen else '+'}{key}")


def _values(menu: Command, chosen: Sequence[object]) -> Keyboard:
    return rows(*([_choice(menu, value(one), one, one in chosen) for one in row] for row in _ROWS))
