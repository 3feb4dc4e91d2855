"""From a picture's description to the bytes of a photo."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from tgbot.locales.catalogue import speaking
from tgbot.views.pictures.cards import draw_cards
from tgbot.views.pictures.notebook import draw_notebook
from tgbot.views.pictures.podium import draw_podium
from tgbot.views.pictures.specs import Cards, Notebook, Picture, Podium

_MOST_BYTES = 150_000
_QUALITY = 70


def draw(picture: Picture) -> bytes:
    """A JPEG, at the best quality that fits. Several threads may draw at once."""
    with speaking(picture.language):
        match picture:
            case Cards():
                return _fitting(draw_cards(picture, q) for q in range(_QUALITY, 0, -5))
            case Podium():
                return encode(draw_podium(picture))
            case Notebook():
                return encode(draw_notebook(picture))


def encode(image: Image.Image) -> bytes:
    """A tall picture starts at a lower quality, to spare it a second try."""
    best = _QUALITY if image.height < 1060 else 55
    # Optimising saves a tenth of the bytes, and more than doubles the time.
    tries = [(best, False), *((lower, True) for lower in range(best, 0, -15))]
    return _fitting(_compress(image, *settings) for settings in tries)


def _compress(image: Image.Image, quality: int, optimize: bool) -> bytes:
    photo = BytesIO()
    image.save(photo, "JPEG", quality=quality, optimize=optimize)
    return photo.getvalue()


def _fitting(photos: Iterable[bytes]) -> bytes:
    """The first that is light enough, or else the last."""
    for photo in photos:
        if len(photo) < _MOST_BYTES:
            break
    return photo
