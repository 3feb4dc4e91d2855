"""From a picture's description to the bytes of a photo."""

from io import BytesIO

from PIL import Image

from tgbot.locales.catalogue import speaking
from tgbot.views.pictures.cards import draw_cards
from tgbot.views.pictures.notebook import draw_notebook
from tgbot.views.pictures.podium import draw_podium
from tgbot.views.pictures.specs import Cards, Notebook, Picture, Podium

_MOST_BYTES = 150_000


def draw(picture: Picture) -> bytes:
    """A JPEG. Several threads may draw at once."""
    with speaking(picture.language):
        return encode(render(picture))


def render(picture: Picture) -> Image.Image:
    match picture:
        case Cards():
            return draw_cards(picture)
        case Podium():
            return draw_podium(picture)
        case Notebook():
            return draw_notebook(picture)


def encode(image: Image.Image) -> bytes:
    """At the best quality that fits. A tall picture starts lower, to spare it a second try."""
    best = 70 if image.height < 1060 else 55
    # Optimising saves a tenth of the bytes, and more than doubles the time.
    for quality, optimize in [(best, False), *((lower, True) for lower in range(best, 0, -15))]:
        photo = BytesIO()
        image.save(photo, "JPEG", quality=quality, optimize=optimize)
        if photo.tell() < _MOST_BYTES:
            break
    return photo.getvalue()
