"""Three cards face up."""

from functools import cache
from itertools import pairwise

from PIL import Image

from grammar.ast import POSITIONS, Kind, Moment
from tgbot.locales.catalogue import figure, language, tr
from tgbot.rules.cards import Card
from tgbot.views.phrases import name_value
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
_CORNER, _SHADOW = 18, 6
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
        for down, strip, outline in _strips(card, language()):
            canvas.image.paste(strip, (column.left, column.top + _LABEL + down), outline)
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


@cache  # 0.5 MB a face, in each language
def _strips(card: Card, code: str) -> list[tuple[int, Image.Image, Image.Image | None]]:
    """A card and its shadow. Pasting through an outline is slow, and only the ends need one."""
    box = Box(0, 0, _WIDTH, _HEIGHT + _SHADOW)
    drawn = Canvas(Image.new("RGB", (box.width, box.height), SHADE))
    _card(drawn, card, box.band(0, _HEIGHT))
    outline = Canvas(Image.new("L", drawn.image.size))
    outline.fill(box, "white", radius=_CORNER)
    cuts = 0, _CORNER, box.height - _CORNER, box.height
    areas = [(0, top, _WIDTH, bottom) for top, bottom in pairwise(cuts)]
    return [
        (area[1], drawn.image.crop(area), None if area is areas[1] else outline.image.crop(area))
        for area in areas
    ]


def _card(canvas: Canvas, card: Card, box: Box) -> None:
    """A donzelle is the negative of the other cards: a dark figure, on a black card."""
    malus = card.kind is Kind.DONZELLE
    colour = KIND_COLOURS[card.kind]
    stock, ink = (INK, VELLUM) if malus else (VELLUM, INK)
    canvas.plate(box, stock, radius=_CORNER)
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
