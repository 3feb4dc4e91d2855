"""Three cards face up."""

from functools import lru_cache
from typing import NamedTuple

from grammar.ast import POSITIONS, Kind, Moment
from tgbot.locales.catalogue import figure, language, tr
from tgbot.views.phrases import name_value
from tgbot.views.pictures import mosaic
from tgbot.views.pictures.canvas import Box, Canvas
from tgbot.views.pictures.page import WIDTH, body, sheet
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
# Where tiles meet, on the mosaic's grid: between the cards, then under their skies and their edges.
_SEAMS = 0, 320, 576, WIDTH
_MIDDLE, _FOOT = 304, 688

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


class _Page(NamedTuple):
    """What the tiles of one picture have in common."""

    title: str
    height: int
    language: str
    quality: int


def draw_cards(cards: Cards, quality: int) -> bytes:
    """A JPEG. There are many hands but few parts of cards, so it is a mosaic of those."""
    height = _LABEL + _HEIGHT + (_NOTE if any(cards.notes) else 8)
    page = _Page(cards.title, height, language(), quality)
    columns = (
        (
            _head(page, i, card.moment, card.worth < 0),
            _middle(page, i, card.kind, card.number, card.worth),
            _foot(page, i, note),
        )
        for i, (card, note) in enumerate(zip(cards.hand, cards.notes, strict=True))
    )
    return mosaic.join(list(zip(*columns, strict=True)))


@lru_cache(maxsize=128)  # 15 KB each
def _head(page: _Page, i: int, moment: Moment, malus: bool) -> mosaic.Tile:
    canvas, area, column = _blank(page, i, 0, _MIDDLE)
    canvas.write(name_value(POSITIONS[i]).capitalize(), 42, column.band(0, _LABEL - 6))
    sky = _stock(canvas, column, malus).band(0, 72)
    colour, ink = _SKIES[moment]
    canvas.plate(sky, colour, GOLD, radius=8)
    canvas.label(moment, name_value(moment), 46, sky, ink)
    return mosaic.tile(canvas.image, area, WIDTH, page.quality)


@lru_cache(maxsize=256)  # 20 KB each
def _middle(page: _Page, i: int, kind: Kind, number: int, worth: int) -> mosaic.Tile:
    """A donzelle is the negative of the other cards: a dark figure, on a black card."""
    canvas, area, column = _blank(page, i, _MIDDLE, _FOOT)
    malus, colour = worth < 0, KIND_COLOURS[kind]
    _shadow(canvas, column)
    face = _stock(canvas, column, malus)

    field = face.band(78, 264)
    canvas.fill(field, GOLD, radius=8)
    canvas.fill(field.inset(4), "#f5d9d2" if malus else colour, radius=5)
    size, offsets = _GROUPS[number]
    x, y = field.centre
    for across, down in offsets:
        canvas.icon(kind, size, (x + across, y + down), colour if malus else PALE_GOLD)

    name = tr("pictures-kind", n=number, kind=name_value(kind))
    canvas.write(name, 46, face.band(346, 56), VELLUM if malus else INK)
    score = face.band(404, 42)
    if malus:
        canvas.fill(score, GULES, radius=8)
        canvas.write(tr("pictures-penalty", worth=figure(worth)), 38, score, VELLUM)
    else:
        canvas.fill(score, PALE_GOLD, radius=8)
        canvas.write(f"+{points(worth)}", 34, score)
    return mosaic.tile(canvas.image, area, WIDTH, page.quality)


@lru_cache(maxsize=64)
def _foot(page: _Page, i: int, note: str) -> mosaic.Tile:
    canvas, area, column = _blank(page, i, _FOOT, sheet(page.title, page.height).height)
    _shadow(canvas, column)
    if note:
        _pennon(canvas, note, column.band(_LABEL + _HEIGHT + 22, _NOTE - 22))
    return mosaic.tile(canvas.image, area, WIDTH, page.quality)


def _blank(page: _Page, i: int, top: int, bottom: int) -> tuple[Canvas, Box, Box]:
    """A cut of the sheet, where it lies in the sheet, and where the card's column lies in it."""
    left, right = _SEAMS[i : i + 2]
    canvas = Canvas(sheet(page.title, page.height).crop((left, top, right, bottom)))
    column = body(page.height).column(i * (_WIDTH + _GAP) - left, _WIDTH).band(-top, page.height)
    return canvas, Box(left, top, right - left, bottom - top), column


def _stock(canvas: Canvas, column: Box, malus: bool) -> Box:
    """A blank card. Returns the part that is printed on."""
    box = column.band(_LABEL, _HEIGHT)
    canvas.plate(box, INK if malus else VELLUM, radius=_CORNER)
    return box.inset(12)


def _shadow(canvas: Canvas, column: Box) -> None:
    canvas.fill(column.band(_LABEL + _HEIGHT - 2 * _CORNER, 2 * _CORNER + _SHADOW), SHADE, _CORNER)


def _pennon(canvas: Canvas, note: str, box: Box) -> None:
    """It points at its card, and so cannot be taken for a button."""
    canvas.paint(polygon(((0.5, 0), (1, 0.5), (0, 0.5)), 32), (box.centre[0], box.top), AZURE)
    canvas.fill(box, AZURE)
    for down in (3, box.height - 5):
        canvas.fill(box.band(down, 2), GOLD)
    canvas.write(note, 36, box.inset(6), VELLUM)
