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
    Pair,
    Position,
    Question,
    Same,
)
from grammar.writer import name_value, write
from tgbot.views.message import Button, Keyboard, Message, grid, lines, rows
from tgbot.views.verbs import Tap, Verb
from tgbot.views.wording import capital, listed, value

Value = Position | Kind | Moment | int

ALREADY_OPEN = "Ton menu est déjà ouvert, un peu plus bas."
NOTHING_CHOSEN = "Choisis d'abord une sorte, un moment ou un nombre."
_ALIKE = {Attribute.KIND: "sorte", Attribute.MOMENT: "moment", Attribute.NUMBER: "nombre"}
# Whole sentences would be cut short on a phone, just where they differ.
RARER = {
    **{f"2 de même {word}": Question(Pair(attribute)) for attribute, word in _ALIKE.items()},
    **{f"3 de même {word}": Question(Same(attribute)) for attribute, word in _ALIKE.items()},
    **{
        f"{capital(name_value(a))} > {name_value(b)}": Question(More(a, b))
        for a, b in permutations(POSITIONS, 2)
    },
    **{f"Total ≥ {total.totals[0]}": Question(total) for total in TOTALS_FROM},
}
COUNTS = {(2, 3): "Au moins 2 cartes", (3,): "Les 3 cartes"}
# Numbers come first, so that in a terminal choice 2 is the number 2.
_ROWS: tuple[Sequence[Value], ...] = (NUMBERS, KINDS[:3], KINDS[3:], MOMENTS, POSITIONS)
_MISSING = {
    "position": "la position",
    "kind": "la sorte",
    "moment": "le moment",
    "number": "le nombre",
}


def rarer_questions(menu: Tap, who: str) -> Message:
    picks = [menu.own(label, Verb.PICK, index) for index, label in enumerate(RARER)]
    text = f"❓ Questions de fin limier, {who}. « &gt; » et « total » comptent les protagonistes."
    return Message(text, grid(picks, 2))


def question_so_far(query: Count) -> str:
    return write(Question(query)) if query.describes else NOTHING_CHOSEN


def question_builder(menu: Tap, who: str, query: Count) -> Message:
    chosen = (*query.positions, *query.kinds, *query.moments, *query.numbers)
    counts = (
        _choice(menu, label, f"c{counts[0]}", counts == query.counts)
        for counts, label in COUNTS.items()
    )
    text = lines(
        f"❓ Compose ta question, {who}. La position est facultative.",
        f"<b>{question_so_far(query)}</b>",
    )
    return Message(
        text,
        _values(menu, chosen)
        + rows(
            counts,
            [menu.own("✔️ Poser la question", Verb.SEND)],
            [menu.own("Autres questions", Verb.MORE), menu.own("Annuler", Verb.CANCEL)],
        ),
    )


def claim_so_far(claim: Claim) -> str:
    missing = [words for field, words in _MISSING.items() if getattr(claim, field) is None]
    return lines(
        write(claim) * (len(missing) < len(_MISSING)),
        f"Il me manque {listed(missing)}." * bool(missing),
    )


def claim_builder(menu: Tap, who: str, claim: Claim) -> Message:
    chosen = (claim.position, claim.kind, claim.moment, claim.number)
    how = "Confirme, ou écris « oui »." if claim.whole else "Touche ou écris ce qui manque."
    return Message(
        lines(f"🎯 Ta proposition, {who} :", f"<b>{claim_so_far(claim)}</b>", how),
        _values(menu, chosen)
        + rows([menu.own("✔️ Confirmer", Verb.SEND), menu.own("Annuler", Verb.CANCEL)]),
    )


def confirmation(menu: Tap, who: str, claim: Claim) -> Message:
    return Message(
        lines(
            f"🎯 <b>{write(claim)}</b>",
            f"C'est bien cela, {who} ? Touche un bouton, ou réponds « oui ».",
        ),
        rows(
            [menu.own("✔️ Oui, je confirme", Verb.SEND)],
            [menu.own("Modifier", Verb.SET), menu.own("Annuler", Verb.CANCEL)],
        ),
    )


def _choice(menu: Tap, label: str, key: object, chosen: bool) -> Button:
    """A button says what it sets rather than flipping it, so a doubled press is harmless."""
    return menu.own(f"✅ {label}" if chosen else label, Verb.SET, f"{'-' if chosen else '+'}{key}")


def _values(menu: Tap, chosen: Sequence[object]) -> Keyboard:
    return rows(*([_choice(menu, value(one), one, one in chosen) for one in row] for row in _ROWS))
