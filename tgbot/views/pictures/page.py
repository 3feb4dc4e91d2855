"""The sheet under every picture: parchment, an illuminated border and a title."""

from functools import cache, lru_cache
from random import Random

from PIL import Image

from tgbot.views.pictures.canvas import Box, Canvas
from tgbot.views.pictures.lettering import Script, drawable, line
from tgbot.views.pictures.palette import GOLD, GULES, INK, PALE_GOLD
from tgbot.views.pictures.stencils import asset

# A phone shows this in 360 points, where a 30 px letter is the smallest that reads well.
WIDTH = 896  # a whole number of a mosaic's stretches
BORDER = 45
_MARGIN = 62
_SIDE = 60
_HEADER = 160
_INITIAL = 80

BODY_WIDTH = WIDTH - 2 * _SIDE


def page(title: str, height: int) -> tuple[Canvas, Box]:
    """A sheet, and the free box of this height under its title."""
    return Canvas(sheet(title, height).copy()), body(height)


def body(height: int) -> Box:
    return Box(_SIDE, _HEADER, BODY_WIDTH, height)


@lru_cache(maxsize=4)  # 3 MB each
def sheet(title: str, height: int) -> Image.Image:
    """It is shared, so nobody may paint on it."""
    canvas = Canvas(Image.new("RGB", (WIDTH, _HEADER + height + _MARGIN)))
    for top in range(0, canvas.image.height, _parchment().height):
        canvas.image.paste(_parchment(), (0, top))
    _border(canvas)
    _title(canvas, drawable(title), Box(_SIDE, _MARGIN + 2, BODY_WIDTH, _INITIAL))
    return canvas.image


@cache
def _parchment() -> Image.Image:
    """A mottled strip whose bottom edge matches its top. Finer grain would cost bytes."""
    rng = Random(0)
    broad, fine = (_mottle(rng, round(WIDTH / spot), 360 // spot) for spot in (90, 12))
    strip = Image.blend(broad, fine, 0.3).resize((WIDTH, 360), Image.Resampling.BILINEAR)
    strip.putpalette(
        [tone for v in range(256) for tone in (234 + v // 18, 216 + v // 11, 174 + v // 7)]
    )
    return strip.convert("RGB")


def _mottle(rng: Random, across: int, down: int) -> Image.Image:
    spots = Image.frombytes("L", (across, 3 * down), rng.randbytes(across * down) * 3)
    return spots.resize((WIDTH // 4, 90), Image.Resampling.BICUBIC, (0, down, across, 2 * down))


@cache
def _vine() -> Image.Image:
    with Image.open(asset("vine.png")) as tile:
        return tile.convert("RGB")


def _border(canvas: Canvas) -> None:
    width, height = canvas.image.size
    across, down = _vine(), _vine().transpose(Image.Transpose.TRANSPOSE)
    for x in range(BORDER, width, across.width):
        canvas.image.paste(across, (x, 0))
        canvas.image.paste(across.rotate(180), (x, height - BORDER))
    for y in range(BORDER, height, down.height):
        canvas.image.paste(down, (0, y))
        canvas.image.paste(down.rotate(180), (width - BORDER, y))
    side = BORDER + 10
    for x in (0, width - side):
        for y in (0, height - side):
            corner = Box(x, y, side, side)
            _gilded(canvas, corner)
            canvas.icon("lily", 38, corner.centre, PALE_GOLD)


def _gilded(canvas: Canvas, box: Box) -> None:
    canvas.plate(box, GOLD)
    canvas.fill(box.inset(6), GULES)


def _title(canvas: Canvas, title: str, box: Box) -> None:
    if not title[:1].isalpha():
        canvas.paint(line(title, 68, box.width, Script.GOTHIC), box.centre, INK)
        return
    rest = line(title[1:], 68, box.width - _INITIAL - 2, Script.GOTHIC)
    initial = box.column((box.width - _INITIAL - 2 - rest.width) // 2, _INITIAL)
    _gilded(canvas, initial)
    canvas.paint(line(title[0], 76, _INITIAL, Script.GOTHIC), initial.centre, PALE_GOLD)
    canvas.paint(rest, initial.column(_INITIAL + 2, rest.width).centre, INK)
