"""Any text, turned into a stencil no wider than the room it is given."""

import unicodedata
from enum import StrEnum
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from tgbot.views.pictures.stencils import asset

# More characters than the widest line can show.
LONGEST = 100


class Script(StrEnum):
    ROMAN = "alegreya"
    GOTHIC = "grenze-gotisch"


@lru_cache(maxsize=32)
def _font(script: Script, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same picture.
    return ImageFont.truetype(
        asset(f"fonts/{script}.ttf"), size, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=2048)
def _has(script: Script, char: str) -> bool:
    """In our fonts the missing glyph has no width, and neither has a combining mark."""
    return not unicodedata.category(char).startswith(("C", "M")) and (
        _font(script, 40).getlength(char) > 0
    )


def drawable(text: str) -> str:
    """One line of what the roman font can show. Fancy letters become plain, the rest is dropped."""
    plain = unicodedata.normalize("NFKC", text[:LONGEST])
    kept = "".join(map(_nearest, plain))
    return " ".join(kept.split())


def _nearest(char: str) -> str:
    if char.isspace() or _has(Script.ROMAN, char):
        return char
    base = unicodedata.normalize("NFD", char)[0]
    return base if _has(Script.ROMAN, base) else ""


def measure(text: str, size: int) -> float:
    return _font(Script.ROMAN, size).getlength(text)


@lru_cache(maxsize=256)
def line(text: str, size: int, room: int, script: Script = Script.ROMAN) -> Image.Image:
    """Too long a text shrinks by up to a third if it then fits, or else is cut.

    The stencil's height depends only on `size`, and capitals are centred in it.
    """
    text = drawable(text)
    if not all(_has(script, char) for char in text):
        script = Script.ROMAN
    height = size * 3 // 2
    # Some letters overhang their advance.
    padding = size // 16
    room -= 2 * padding
    for scale in (1, 0.9, 0.8, 0.75, 0.7):
        font = _font(script, round(size * scale))
        if font.getlength(text) <= room:
            break
    else:
        font = _font(script, round(size * 0.8))
        text = _cut(text, font, room)
    stencil = Image.new("L", (int(font.getlength(text)) + 2 * padding, height))
    baseline = round(height / 2 + font.size * 0.32)
    ImageDraw.Draw(stencil).text((padding, baseline), text, 255, font, anchor="ls")
    return stencil


def _cut(text: str, font: ImageFont.FreeTypeFont, room: float) -> str:
    room -= font.getlength("…")
    kept = ""
    for char in text:
        room -= font.getlength(char)
        if room < 0:
            break
        kept += char
    return kept.rstrip() + "…"
