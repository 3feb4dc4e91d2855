"""Three cards face up."""

from PIL import Image

from grammar.ast import POSITIONS, Kind, Moment
from grammar.writer import name_value
from tgbot.locales.catalogue import figure, tr
from tgbot.rules.cards import Card
from tgbot.views.pictures.canvas import Box, Canvas
from tgbot.views.pictures.page import page
from tgbot.views.pictures.palette import (
    AZURE,
    GOLD,
    GULES,
    INK,
    KIND_COLOURS,
    PALE_GOLD,
    SHADE,
    VELLUM,
)
from tgbot.views.pictures.specs import Cards
from tgbot.views.pictures.stencils import polygon
from tgbot.views.wording import points

_WIDTH, _HEIGHT, _GAP = 248, 470, 16
_LABEL, _NOTE = 54, 76

# The sky, and what is written on it.
_SKIES = {
    Moment.MORNING: ("#f6c9a8", INK),
    Moment.NOON: ("#f6d662", INK),
    Moment.EVENING: ("#26335f", VELLUM),
}

# For each number: the figures' size, and their offsets from the middle of the field.
_GROUPS = {
    1: (190, ((0, 0),)),
    2: (122, ((-40, -58), (40, 58))),
    3: (100, ((0, -58), (-52, 56), (52, 56))),
}


def draw_cards(cards: Cards) -> Image.Image:
    canvas, body = page(cards.title, _LABEL + _HEIGHT + (_NOTE if any(cards.notes) else 8))
    for i, (card, note) in enumerate(zip(cards.hand, cards.notes, strict=True)):
        column = body.column(i * (_WIDTH + _GAP), _WIDTH)
        canvas.write(name_value(POSITIONS[i]).capitalize(), 42, column.band(0, _LABEL - 6))
        _card(canvas, card, column.band(_LABEL, _HEIGHT))
        if note:
            _pennon(canvas, note, column.band(_LABEL + _HEIGHT + 22, _NOTE - 22))
    return canvas.image


def _pennon(canvas: Canvas, note: str, box: Box) -> None:
    """It points at its card, and so cannot be taken for a button."""
    canvas.paint(polygon(((0.5, 0), (1, 0.5), (0, 0.5)), 32), (box.centre[0], box.top), AZURE)
    canvas.fill(box, AZURE)
    for down in (3, box.height - 5):
        canvas.fill(box.band(down, 2), GOLD)
    canvas.write(note, 36, box.inset(6), VELLUM)


def _card(canvas: Canvas, card: Card, box: Box) -> None:
    """A donzelle is the negative of the other cards: a dark figure, on a black card."""
    malus = card.kind is Kind.DONZELLE
    colour = KIND_COLOURS[card.kind]
    stock, ink = (INK, VELLUM) if malus else (VELLUM, INK)
    canvas.fill(box.band(6, box.height), SHADE, radius=18)
    canvas.plate(box, stock, radius=18)
    face = box.inset(12)

    sky, sky_ink = _SKIES[card.moment]
    canvas.plate(face.band(0, 72), sky, GOLD, radius=8)
    canvas.label(card.moment, name_value(card.moment), 46, face.band(0, 72), sky_ink)

    field = face.band(78, 264)
    canvas.fill(field, GOLD, radius=8)
    canvas.fill(field.inset(4), "#f5d9d2" if malus else colour, radius=5)
    size, offsets = _GROUPS[card.number]
    x, y = field.centre
    for across, down in offsets:
        canvas.icon(card.kind, size, (x + across, y + down), colour if malus else PALE_GOLD)

    canvas.write(
        tr("pictures-kind", n=card.number, kind=name_value(card.kind)), 46, face.band(346, 56), ink
    )
    worth = face.band(404, 42)
    if malus:
        canvas.fill(worth, GULES, radius=8)
        canvas.write(tr("pictures-penalty", worth=figure(card.worth)), 38, worth, VELLUM)
    else:
        canvas.fill(worth, PALE_GOLD, radius=8)
        canvas.write(f"+{points(card.worth)}", 34, worth)
