"""A JPEG put together from tiles that were each compressed once, and can be kept.

After a restart marker, a JPEG's data owes nothing to what came before. With one every 64 pixels, a
tile is a few stretches of each 16-pixel row, and tiles join into the very bytes that compressing
the whole picture would give.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import chain
from typing import NamedTuple

from PIL import Image

from tgbot.views.pictures.canvas import Box

ROW, STRETCH = 16, 64
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]  # they are used in turn
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"


class Tile(NamedTuple):
    area: Box
    header: bytes
    rows: list[bytes]


def compress(image: Image.Image, quality: int) -> bytes:
    """Pillow's standard tables, unlike optimised ones, are the same for every tile."""
    photo = BytesIO()
    image.save(
        photo, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_blocks=STRETCH // ROW
    )
    return photo.getvalue()


def tile(image: Image.Image, area: Box, width: int, quality: int) -> Tile:
    """For this area of a picture of this width."""
    assert area.top % ROW == area.left % STRETCH == area.width % STRETCH == width % STRETCH == 0
    photo = compress(image, quality)
    scan = _segment(photo, _SCAN).stop
    stretches = _RESTART.split(photo[scan : -len(_END)])
    across, rows = area.width // STRETCH, []
    for row, start in enumerate(range(0, len(stretches), across), area.top // ROW):
        first = (row * width + area.left) // STRETCH
        numbered = enumerate(stretches[start : start + across], first)
        rows.append(b"".join([stretch + _RESTARTS[n % 8] for n, stretch in numbered]))
    return Tile(area, photo[:scan], rows)


def join(bands: Sequence[Sequence[Tile]]) -> bytes:
    """Bands go from top to bottom. A band's tiles go from left to right, and are of one height."""
    last = bands[-1][-1]
    header, size = last.header, _segment(last.header, _FRAME).start + 5
    rows = [row for band in bands for row in chain(*zip(*(t.rows for t in band), strict=True))]
    rows[-1] = rows[-1][:-2] + _END  # in place of its restart marker
    sides = last.area.bottom.to_bytes(2) + last.area.right.to_bytes(2)
    return b"".join([header[:size], sides, header[size + len(sides) :], *rows])


def _segment(photo: bytes, marker: bytes) -> slice:
    """A header is a chain of segments, each with its marker and its length."""
    start = 2
    while True:
        stop = start + 2 + int.from_bytes(photo[start + 2 : start + 4])
        if photo.startswith(marker, start):
            return slice(start, stop)
        start = stop
