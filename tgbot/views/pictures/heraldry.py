"""A coat of arms for every name, and a title for a name that the fonts cannot show."""

import unicodedata
from random import Random
from typing import NamedTuple

from PIL import ImageChops

from tgbot.locales.catalogue import tr
from tgbot.views.pictures import stencils
from tgbot.views.pictures.canvas import Canvas
from tgbot.views.pictures.lettering import LONGEST, drawable
from tgbot.views.pictures.palette import AZURE, GULES, INK, PALE_GOLD, PURPURE, VELLUM, VERT

_CHARGES = ("lion", "eagle", "griffin", "stag", "snail", "tower", "lily", "scallop")

# The part of the field in the second colour: per pale, fess, bend, chevron, quarterly, saltire.
_DIVISIONS = (
    ((0.5, 0), (1, 0), (1, 1), (0.5, 1)),
    ((0, 0.45), (1, 0.45), (1, 1), (0, 1)),
    ((0.06, 0), (1, 0), (1, 0.9)),
    ((0, 0.8), (0.5, 0.3), (1, 0.8), (1, 1), (0, 1)),
    ((0.5, 0), (1, 0), (1, 0.45), (0, 0.45), (0, 1), (0.5, 1)),
    ((0.06, 0), (1, 0.9), (0.94, 0), (0, 0.9)),
)


class _Arms(NamedTuple):
    charge: str
    metal: str
    colours: list[str]
    division: tuple[tuple[float, float], ...]


def _arms(name: str) -> _Arms:
    rng = Random(name.encode(errors="replace"))
    return _Arms(
        rng.choice(_CHARGES),
        rng.choice((PALE_GOLD, VELLUM)),
        rng.sample((AZURE, GULES, VERT, PURPURE, INK), 2),
        rng.choice(_DIVISIONS),
    )


def shown_name(name: str) -> str:
    """The name if most of its letters can be drawn, else « Chevalier au lion » after its arms."""
    shown = drawable(name)
    if 2 * _letters(shown) > _letters(unicodedata.normalize("NFKC", name[:LONGEST])):
        return shown
    return tr("pictures-knight", _arms(name).charge)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def draw_arms(canvas: Canvas, name: str, size: int, centre: tuple[int, int]) -> None:
    arms = _arms(name)
    inner = size - 2 * (size // 30 + 1)
    field = stencils.icon("shield", inner)
    part = ImageChops.multiply(field, stencils.polygon(arms.division, inner))
    canvas.icon("shield", size, centre, INK)
    canvas.paint(field, centre, arms.colours[0])
    canvas.paint(part, centre, arms.colours[1])
    x, y = centre
    canvas.icon(arms.charge, size * 58 // 100, (x, y - size // 14), arms.metal)
