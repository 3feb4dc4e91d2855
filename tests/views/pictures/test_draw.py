from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from grammar.ast import KINDS
from tests.views.pictures.samples import CARDS, CROWD, NOTEBOOK, PODIUM, grey, podium
from tgbot.rules.cards import FACES
from tgbot.views.pictures.draw import draw
from tgbot.views.pictures.specs import Cards, Notebook, Odds, Picture

PICTURES: dict[str, Picture] = {
    "cards": CARDS,
    "busiest cards": Cards("W" * 64, (FACES[-1],) * 3, ("remise au paquet",) * 3),
    "podium": PODIUM,
    "nobody": podium(),
    "alone": podium(("Keu", -1)),
    "crowd": CROWD,
    "all tied": podium(*((f"{i}{'@Жß&' * 16}", -1000) for i in range(30))),
    "notebook": NOTEBOOK,
    "busiest notebook": Notebook(30_825, (Odds((20,) * 5, (33,) * 3, (33,) * 3),) * 3),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_a_light_photo_that_telegram_accepts(name: str) -> None:
    photo = draw(PICTURES[name])
    image = Image.open(BytesIO(photo))
    image.load()
    assert image.format == "JPEG"
    assert len(photo) < 150_000
    assert image.width + image.height <= 10_000
    assert max(image.size) <= 20 * min(image.size)


def test_every_face_looks_different_without_colour() -> None:
    looks = {hash(grey(Cards("", (face,) * 3)).tobytes()) for face in FACES}
    assert len(looks) == len(FACES)


def test_a_donzelle_is_the_only_black_card() -> None:
    for kind in KINDS:
        card = replace(FACES[0], kind=kind)
        edge = grey(Cards("", (card,) * 3)).crop((66, 300, 70, 600))
        assert (max(edge.tobytes()) < 64) == (card.worth < 0)


def test_every_change_to_a_spec_shows() -> None:
    first, *others = PODIUM.steps
    changed: list[Picture] = [
        replace(CARDS, title="Ta main, narrateur"),
        replace(CARDS, notes=("remise au paquet", "devinée", "piochée")),
        replace(PODIUM, steps=(replace(first, score=-7), *others)),
        replace(PODIUM, steps=(replace(first, name="Morgane"), *others)),
        replace(CROWD, steps=CROWD.steps[:-1]),
        replace(NOTEBOOK, hands=1),
        replace(NOTEBOOK, odds=NOTEBOOK.odds[::-1]),
    ]
    pictures = [CARDS, PODIUM, CROWD, NOTEBOOK, *changed]
    assert len(set(map(draw, pictures))) == len(pictures)


def test_the_certain_is_dark_and_the_impossible_bare() -> None:
    def first_cell(percent: int) -> bytes:
        odds = Odds((percent,) * 5, (percent,) * 3, (percent,) * 3)
        return grey(Notebook(1, (odds,) * 3)).crop((280, 210, 460, 262)).tobytes()

    impossible, unlikely, likely, certain = (
        sum(tone < 140 for tone in cell) / len(cell) for cell in map(first_cell, (0, 1, 99, 100))
    )
    assert 2 * impossible < min(unlikely, likely)
    assert certain > 2 * max(unlikely, likely)


def test_a_tie_too_large_for_the_stage_is_listed_whole() -> None:
    four, five = (grey(podium(*[("Keu", 1)] * tied)) for tied in (4, 5))
    assert five.height < four.height


def test_threads_draw_the_same_pictures() -> None:
    pictures = list(PICTURES.values())
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures * 2))
    assert together == list(map(draw, pictures)) * 2


def test_every_icon_is_credited_or_has_its_source() -> None:
    assets = files("tgbot.views.pictures") / "assets"
    credits = (assets / "CREDITS.md").read_text("utf-8")
    for icon in (assets / "icons").iterdir():
        name = icon.name.removesuffix(".png")
        assert f"`{name}`" in credits or (assets / "sources" / f"{name}.svg").is_file()
