"""Asking again: readings to pick from, and the builders for a question and a claim."""

from collections.abc import Sequence
from itertools import permutations

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Ambiguous,
    Attribute,
    Claim,
    Count,
    Kind,
    Moment,
    More,
    Move,
    Obstacle,
    Open,
    Pair,
    Position,
    Question,
    Same,
    Total,
    Unclear,
)
from grammar.writer import write
from tgbot.rules.game import Game
from tgbot.views.message import Button, Keyboard, Message, lines, rows
from tgbot.views.names import as_text
from tgbot.views.verbs import Tap, Verb
from tgbot.views.wording import listed, value, vary

Value = Position | Kind | Moment | int

TOO_MUCH = "Une seule chose à la fois ! Commence par une partie de ta question, c'est sans frais."
HINT = "💡 À ta place, je tenterais ceci."
RARER = "Quelques questions de fin limier."
CANCELLED = "Annulé, et sans frais. C'est toujours à toi."
NOTHING_CHOSEN = "Choisis d'abord une sorte, un moment ou un nombre."
NOT_A_MOVE = (
    "Plaît-il ? Pose une question (« y a un dragon ? ») ou propose une carte (« je propose 2 "
    "dragons le soir à droite »)."
)
NOT_A_DRAW = (
    "Plaît-il ? Dis-moi quelle carte tu pioches : « je prends celle de gauche », par exemple."
)
NOT_AN_ANSWER = "Plaît-il ? Un narrateur ne répond que « oui » ou « non »."
NOT_A_VOTE = "Dis-moi ton humeur : /content 1 (bof), 2 (content) ou 3 (ravi)."
ONLY_LISTENING = "Je n'entends rien aux bavardages. Où nous en sommes : /table."
WHICH = "Oui, mais quoi ? Touche un bouton, ou redis-le en entier."
VOTED = "C'est noté."

RARER_QUESTIONS = (
    *(Question(Pair(attribute)) for attribute in Attribute),
    *(Question(Same(attribute)) for attribute in Attribute),
    *(Question(More(a, b)) for a, b in permutations(POSITIONS, 2)),
    *(Question(Total(tuple(range(least, 10)))) for least in (5, 6, 7, 8)),
)
COUNTS = {(2, 3): "Au moins 2 cartes", (3,): "Les 3 cartes"}
_ROWS: tuple[Sequence[Value], ...] = (POSITIONS, KINDS[:3], KINDS[3:], MOMENTS, NUMBERS)
_MISSING = {
    "position": "la position",
    "kind": "la sorte",
    "moment": "le moment",
    "number": "le nombre",
}
_OBSTACLES = {
    Obstacle.WORD: "Je bute sur « {} ».",
    Obstacle.TWO_QUESTIONS: "Une seule question par tour !",
    Obstacle.TOO_LONG: "Quel discours ! Je décroche après 500 caractères.",
    Obstacle.STRUCTURE: (
        "Je ne sais pas répondre à cela : parle-moi de sorte, de moment ou de nombre."
    ),
}


def puzzled(game: Game, reading: Ambiguous | Open | Unclear) -> str:
    if isinstance(reading, Ambiguous):
        return "Plaît-il ? " + vary(
            game.turn, "Mon cornet hésite.", "J'entends cela de plusieurs façons."
        )
    if isinstance(reading, Open):
        return "Je ne réponds que par oui ou par non !"
    return _OBSTACLES[reading.obstacle].format(as_text(reading.word or "?"))


def offer(menu: Tap, who: str, text: str, moves: Sequence[Move]) -> Message:
    hows = {0: "Dis-le autrement", 1: "Si cela te va, touche ou réponds « oui »"}
    how = hows.get(len(moves), "Choisis, ou dis-le autrement")
    picks = ([_own(menu, write(move), Verb.PICK, index)] for index, move in enumerate(moves))
    return Message(lines(text, f"{how}, {who}."), rows(*picks))


def question_so_far(query: Count) -> str:
    return (
        write(Question(query)) if query.kinds or query.moments or query.numbers else NOTHING_CHOSEN
    )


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
            [_own(menu, "✔️ Poser la question", Verb.SEND)],
            [_own(menu, "Autres questions", Verb.MORE), _own(menu, "Annuler", Verb.CANCEL)],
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
    how = "Touche ou écris ce qui manque." if None in chosen else "Confirme, ou écris « oui »."
    return Message(
        lines(f"🎯 Ta proposition, {who} :", f"<b>{claim_so_far(claim)}</b>", how),
        _values(menu, chosen)
        + rows([_own(menu, "✔️ Confirmer", Verb.SEND), _own(menu, "Annuler", Verb.CANCEL)]),
    )


def confirmation(menu: Tap, who: str, claim: Claim) -> Message:
    return Message(
        lines(f"🎯 <b>{write(claim)}</b>", f"C'est bien cela, {who} ? Touche, ou réponds « oui »."),
        rows(
            [_own(menu, "✔️ Oui, je confirme", Verb.SEND)],
            [_own(menu, "Modifier", Verb.SET), _own(menu, "Annuler", Verb.CANCEL)],
        ),
    )


def _own(menu: Tap, label: str, verb: Verb, argument: object = "") -> Button:
    return menu._replace(verb=verb, argument=str(argument)).button(label)


def _choice(menu: Tap, label: str, key: object, chosen: bool) -> Button:
    """A button says what it sets rather than flipping it, so a doubled press is harmless."""
    return _own(
        menu, f"✅ {label}" if chosen else label, Verb.SET, f"{'-' if chosen else '+'}{key}"
    )


def _values(menu: Tap, chosen: Sequence[object]) -> Keyboard:
    return rows(*([_choice(menu, value(one), one, one in chosen) for one in row] for row in _ROWS))
