"""Greyscale masks to paint through. They are cached and shared, so nobody may alter one."""

from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw

# Pillow draws shapes with jagged edges, so they are drawn this much larger and reduced.
_OVERSAMPLING = 4


def asset(path: str) -> BytesIO:
    return BytesIO(files("tgbot.views.pictures").joinpath(f"assets/{path}").read_bytes())


@lru_cache(maxsize=128)
def icon(name: str, size: int) -> Image.Image:
    with Image.open(asset(f"icons/{name}.png")) as image:
        return image.resize((size, size), Image.Resampling.HAMMING)


@lru_cache(maxsize=32)
def quarters(radius: int) -> list[Image.Image]:
    """Of a smooth disc: top left, bottom left, top right, bottom right."""
    side = 2 * radius
    disc = Image.new("L", (side * _OVERSAMPLING,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(_OVERSAMPLING)
    return [disc.crop((x, y, x + radius, y + radius)) for x in (0, radius) for y in (0, radius)]


@lru_cache(maxsize=32)
def polygon(corners: tuple[tuple[float, float], ...], size: int) -> Image.Image:
    """`corners` are fractions of a square of this size."""
    side = size * _OVERSAMPLING
    stencil = Image.new("L", (side, side))
    ImageDraw.Draw(stencil).polygon([(x * side, y * side) for x, y in corners], 255)
    return stencil.reduce(_OVERSAMPLING)
