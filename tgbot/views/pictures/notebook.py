"""The chances of every kind, moment and number, in a column for each position."""

from PIL import Image

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Kind, Moment
from tgbot.locales.catalogue import tr
from tgbot.views.phrases import name_value
from tgbot.views.pictures.canvas import Box, Canvas
from tgbot.views.pictures.page import page
from tgbot.views.pictures.palette import (
    AZURE,
    FADED,
    GULES,
    INK,
    KIND_COLOURS,
    VELLUM,
    VERT,
)
from tgbot.views.pictures.specs import Notebook
from tgbot.views.wording import hands

_HEADING, _ROW, _RULE, _FOOTER = 50, 58, 18, 56
_LABEL, _CELL, _GAP = 212, 180, 8

_SECTIONS = (KINDS, MOMENTS, NUMBERS)
_PIPS = {1: ((0, 0),), 2: ((-13, 0), (13, 0)), 3: ((-13, -12), (13, -12), (0, 13))}


def draw_notebook(notebook: Notebook) -> Image.Image:
    table = sum(len(rows) * _ROW + _RULE for rows in _SECTIONS)
    canvas, body = page(tr("pictures-notebook"), _HEADING + table + _FOOTER)
    for i, position in enumerate(POSITIONS):
        canvas.write(name_value(position).capitalize(), 42, _cell_of(body.band(0, _HEADING - 6), i))
    columns = [(odds.kinds, odds.moments, odds.numbers) for odds in notebook.odds]
    down = _HEADING
    for values, *chances in zip(_SECTIONS, *columns, strict=True):
        for value, *percents in zip(values, *chances, strict=True):
            row = body.band(down, _ROW - 6)
            _label(canvas, row, value)
            for i, percent in enumerate(percents):
                _chance(canvas, percent, _cell_of(row, i))
            down += _ROW
        canvas.fill(body.band(down + 5, 2), GULES)
        down += _RULE
    canvas.write(
        tr("pictures-possible", hands=hands(notebook.hands), n=notebook.hands),
        46,
        body.band(down, _FOOTER),
        GULES,
    )
    return canvas.image


def _cell_of(row: Box, position: int) -> Box:
    return row.column(_LABEL + _GAP + position * (_CELL + _GAP), _CELL)


def _label(canvas: Canvas, row: Box, value: Kind | Moment | int) -> None:
    emblem = row.column(0, 52)
    match value:
        case Kind():
            canvas.icon(value, emblem.width, emblem.centre, KIND_COLOURS[value])
        case Moment():
            canvas.icon(value, emblem.width, emblem.centre, INK)
        case int():
            x, y = emblem.centre
            for across, down in _PIPS[value]:
                canvas.icon("shield", 24, (x + across, y + down), AZURE)
    canvas.write(name_value(value), 38, row.column(60, _LABEL - 60), align="left")


def _chance(canvas: Canvas, percent: int, cell: Box) -> None:
    """The impossible is a bare cross, the certain a dark plate, and the rest a gauge."""
    if percent == 0:
        canvas.icon("impossible", 32, cell.centre, FADED)
    elif percent == 100:
        canvas.plate(cell, VERT)
        canvas.label("certain", tr("pictures-certain"), 33, cell, VELLUM)
    else:
        canvas.plate(cell, VELLUM, FADED)
        gauge = cell.inset(2)
        canvas.fill(gauge.column(0, gauge.width * percent // 100), "#ecc765")
        canvas.write(tr("pictures-percent", percent=percent), 38, gauge)
