"""A surface to paint on, through stencils."""

from itertools import product
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from tgbot.views.pictures import stencils
from tgbot.views.pictures.lettering import line
from tgbot.views.pictures.palette import INK


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def band(self, down: int, height: int) -> "Box":
        return Box(self.left, self.top + down, self.width, height)

    def column(self, across: int, width: int) -> "Box":
        return Box(self.left + across, self.top, width, self.height)


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._pen = ImageDraw.Draw(image)  # quicker than pasting a colour

    def paint(self, stencil: Image.Image, centre: tuple[int, int], colour: str) -> None:
        x, y = centre
        self._pen.bitmap((x - stencil.width // 2, y - stencil.height // 2), stencil, colour)

    def icon(self, name: str, size: int, centre: tuple[int, int], colour: str) -> None:
        self.paint(stencils.icon(name, size), centre, colour)

    def fill(self, box: Box, colour: str, radius: int = 0) -> None:
        """Painting through a stencil is slow, so only the corners go through one."""
        left, top, right, bottom = box.left, box.top, box.right, box.bottom
        self._block(left, top + radius, right, bottom - radius, colour)
        if radius:
            for y in (top, bottom - radius):
                self._block(left + radius, y, right - radius, y + radius, colour)
            corners = product((left, right - radius), (top, bottom - radius))
            for corner, quarter in zip(corners, stencils.quarters(radius), strict=True):
                self._pen.bitmap(corner, quarter, colour)

    def _block(self, left: int, top: int, right: int, bottom: int, colour: str) -> None:
        if left < right and top < bottom:
            self._pen.rectangle((left, top, right - 1, bottom - 1), colour)

    def plate(self, box: Box, colour: str, edge: str = INK, radius: int = 0) -> None:
        self.fill(box, edge, radius)
        self.fill(box.inset(2), colour, max(radius - 2, 0))

    def write(
        self,
        text: str,
        size: int,
        box: Box,
        colour: str = INK,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        stencil = line(text, size, box.width)
        slack = box.width - stencil.width
        indent = {"left": 0, "centre": slack // 2, "right": slack}[align]
        self.paint(stencil, box.column(indent, stencil.width).centre, colour)

    def label(self, name: str, text: str, size: int, box: Box, colour: str) -> None:
        """An icon and its word, centred together."""
        side = size * 5 // 4
        word = line(text, size, box.width - side - 24)
        both = box.column((box.width - side - 8 - word.width) // 2, side + 8 + word.width)
        self.icon(name, side, both.column(0, side).centre, colour)
        self.paint(word, both.column(side + 8, word.width).centre, colour)
