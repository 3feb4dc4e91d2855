"""What was said this round, card by card. It lists and never deduces: that is the game."""

from functools import lru_cache

from grammar.ast import POSITIONS, Count, Position
from tgbot.locales.catalogue import language, tr
from tgbot.rules.game import Game
from tgbot.rules.modes import cards_out
from tgbot.rules.moves import Asked, Claimed, Played
from tgbot.views.facts import fact
from tgbot.views.message import lines
from tgbot.views.phrases import card, name_value
from tgbot.views.shorten import last_that_fit
from tgbot.views.wording import capital, listed, value

_ROOM_FOR_A_CARD, _ROOM_FOR_THE_REST = 250, 900


def said(game: Game) -> str:
    out = listed([card(face) for face in cards_out(game)])
    return lines(_listing(game) or tr("memory-nothing"), out and tr("memory-out", cards=out))


def folded(game: Game) -> str:
    listing = _listing(game)
    return listing and f"<blockquote expandable>{listing}</blockquote>"


def _listing(game: Game) -> str:
    notes: dict[Position | None, dict[str, None]] = {}  # in order, and without repeats
    for move in game.round.moves:
        for place, note in _notes(move, language()):
            notes.setdefault(place, {})[note] = None
    cards = (
        tr(
            "memory-card",
            position=value(p),
            notes=" · ".join(last_that_fit([*notes[p]], _ROOM_FOR_A_CARD)),
        )
        for p in POSITIONS
        if p in notes
    )
    rest = last_that_fit([*notes.get(None, ())], _ROOM_FOR_THE_REST)
    return (
        lines(tr("memory-head"), *cards, tr("memory-somewhere") * bool(rest), *rest)
        if notes
        else ""
    )


@lru_cache(maxsize=4096)
def _notes(move: Played, language: str) -> list[tuple[Position | None, str]]:
    """Every prompt lists the whole round again, so each move is worded once."""
    match move:
        case Asked(query=Count((place,), counts=()) as query, answer=bool(answer)) if (
            query.describes
        ):
            return [(place, _mark(answer, _description(query)))]
        case Asked(answer=bool()):
            return [(None, f"• {capital(fact(move))}.")]
        case Claimed(right=False):
            number = _mark(True, _description(Count(numbers=(move.radotage,))))
            return [(move.position, number), (move.position, _mark(False, card(move.card)))]
    return []


def _mark(holds: bool, words: str) -> str:
    return f"{'✅' if holds else '❌'} {words}"


def _description(query: Count) -> str:
    kinds, moments, numbers = (
        f" {tr('memory-or')} ".join(map(name_value, values))
        for values in (query.kinds, query.moments, query.numbers)
    )
    people = numbers and tr("memory-number", numbers=numbers, most=query.numbers[-1])
    return " + ".join(filter(None, (kinds, moments, people)))
