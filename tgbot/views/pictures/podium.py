"""The best knights on their towers, and the others in a list."""

from collections.abc import Sequence

from PIL import Image

from tgbot.locales.catalogue import figure, tr
from tgbot.views.pictures.canvas import Box, Canvas
from tgbot.views.pictures.heraldry import draw_arms, shown_name
from tgbot.views.pictures.lettering import measure
from tgbot.views.pictures.page import page
from tgbot.views.pictures.palette import (
    BRONZE,
    GOLD,
    GULES,
    INK,
    SHADE,
    SILVER,
    UMBER,
    VELLUM,
    VERT,
)
from tgbot.views.pictures.specs import Podium, PodiumPlace
from tgbot.views.wording import points

# A full table always fits.
_SHOWN = 10
_MOST_ON_STAGE = 4
_STAGE, _ROW, _MERLON = 536, 62, 20

# For each place on the stage: its tower's height and metal.
_TOWERS = {1: (226, GOLD), 2: (186, SILVER), 3: (152, BRONZE)}


def draw_podium(podium: Podium) -> Image.Image:
    staged = _staged(podium.steps)
    listed = podium.steps[len(staged) : _SHOWN]
    others = len(podium.steps[_SHOWN:])
    top = _STAGE if staged else 0
    canvas, body = page(podium.title, top + _ROW * (len(listed) + bool(others)))
    if staged:
        _stage(canvas, staged, body.band(0, _STAGE))
    for i, step in enumerate(listed):
        _row(canvas, step, body.band(top + i * _ROW + 6, _ROW - 6))
    if others:
        last = body.band(body.height - _ROW + 6, _ROW - 6)
        canvas.write(tr("wording-others", n=others), 36, last)
    return canvas.image


def _staged(steps: Sequence[PodiumPlace]) -> list[PodiumPlace]:
    """The first three places, less any tie too large for the stage: equals are never parted."""
    staged = [step for step in steps if step.place in _TOWERS]
    if len(staged) > _MOST_ON_STAGE:
        return [step for step in staged if step.place < staged[_MOST_ON_STAGE].place]
    return staged


def _stage(canvas: Canvas, steps: list[PodiumPlace], box: Box) -> None:
    width = min((box.width - 8) // len(steps), 320)
    left = (box.width - width * len(steps)) // 2
    floor = box.band(box.height - 22, 14)
    # The best stands in the middle, and the others go left and right in turn.
    for i, step in enumerate(steps[1::2][::-1] + steps[::2]):
        _knight(canvas, step, box.column(left + i * width, width).band(0, box.height - 20))
    canvas.plate(floor, VERT)


def _knight(canvas: Canvas, step: PodiumPlace, column: Box) -> None:
    height, metal = _TOWERS[step.place]
    tower = column.band(column.height - height, height).column(3, column.width - 6)
    _tower(canvas, tower, metal)
    place = tower.band(_MERLON, height - _MERLON - 52)
    if step.place == 1:
        canvas.icon("laurels", 124, place.centre, UMBER)
    canvas.write(str(step.place), 72, place)
    canvas.write(points(step.score), 38, tower.inset(8).band(height - 62, 44))

    name, room = shown_name(step.name), column.width - 16
    size, lines = (44, [name]) if measure(name, 40) < room else (36, _halves(name))
    top = tower.top - 12 - size * len(lines)
    for i, text in enumerate(lines):
        canvas.write(text, size, Box(column.left + 8, top + i * size, room, size))
    x, _ = column.centre
    draw_arms(canvas, step.name, 132, (x, top - 70))
    if step.place == 1:
        canvas.icon("crown", 92, (x, top - 164), UMBER)


def _tower(canvas: Canvas, box: Box, metal: str) -> None:
    canvas.plate(box.band(_MERLON, box.height - _MERLON), metal)
    merlons = box.width // 56 + 1
    width = box.width // (2 * merlons - 1) + 4
    for i in range(merlons):
        merlon = box.band(0, _MERLON + 2).column(i * (box.width - width) // (merlons - 1), width)
        canvas.plate(merlon, metal)
        canvas.fill(merlon.inset(2).band(2, _MERLON), metal)


def _halves(name: str) -> list[str]:
    """The two most even lines, if the name can be broken."""
    breaks = [[name[:i], name[i:]] for i in range(2, len(name)) if name[i - 1] in " -"]
    return min(breaks, key=lambda lines: max(map(len, lines)), default=[name])


def _row(canvas: Canvas, step: PodiumPlace, box: Box) -> None:
    metal = _TOWERS[step.place][1] if step.place in _TOWERS else VELLUM
    canvas.plate(box, VELLUM, SHADE, radius=10)
    canvas.plate(box.column(0, 72), metal, SHADE, radius=10)
    canvas.write(str(step.place), 38, box.column(4, 64))
    draw_arms(canvas, step.name, 46, box.column(84, 46).centre)
    canvas.write(shown_name(step.name), 38, box.column(142, 490), align="left")
    score = box.column(box.width - 136, 120)
    canvas.write(figure(step.score), 40, score, GULES if step.score < 0 else INK, "right")
