import pytest
from hypothesis import given, settings, strategies
from msgspec.structs import replace
from PIL import Image, ImageChops

from grammar.ast import KINDS, MOMENTS
from tests.views.pictures.samples import CARDS, NOTEBOOK, grey, podium
from tgbot.locales.catalogue import cases, languages, speaking, tr
from tgbot.rules.cards import Card
from tgbot.views.pictures import cards, lettering
from tgbot.views.pictures.draw import draw
from tgbot.views.pictures.heraldry import shown_name
from tgbot.views.pictures.lettering import Script, line
from tgbot.views.pictures.podium import draw_podium
from tgbot.views.pictures.specs import Cards, Picture, Podium

UNDRAWABLE = [
    "",
    " ",
    "🐉🔥",
    "محمد بن عبد الله",
    "שרה",
    "山田太郎 a",
    "\u200b\u3164",
    "...",
    "\ud800",
]
DRAWABLE = {
    "Guenie\u0300vre": "Guenièvre",
    "Владимир": "Владимир",
    "Ἀλέξανδρος": "Αλέξανδρος",
    "Nguyễn Łukasz": "Nguyễn Łukasz",
    "⚔️ 𝓛𝓪𝓷𝓬𝓮𝓵𝓸𝓽 ⚔️": "Lancelot",
    "Z" + "\u0334\u0353" * 20 + "algo": "Zalgo",
    "\u202eKeu\0\nle\tsénéchal": "Keu le sénéchal",
    "Ｗ" * 64: "W" * 64,
}
ODD = [*UNDRAWABLE, *DRAWABLE, "﷽" * 64, "Ẳj " * 2000]


def pixels(picture: Picture) -> Image.Image:
    return draw_podium(picture) if isinstance(picture, Podium) else grey(picture)


def differ_only_within(box: tuple[int, int, int, int], one: Picture, other: Picture) -> bool:
    difference = ImageChops.difference(*map(pixels, (one, other)))
    difference.paste(0, box)
    return difference.getbbox() is None


@pytest.mark.parametrize("name", DRAWABLE, ids=ascii)
def test_a_name_keeps_what_can_be_drawn(name: str) -> None:
    assert shown_name(name) == DRAWABLE[name]


@pytest.mark.parametrize("name", UNDRAWABLE, ids=ascii)
def test_a_knight_whose_name_cannot_be_drawn_is_known_by_his_arms(name: str) -> None:
    assert shown_name(name).startswith(("Chevalier au ", "Chevalier à "))


@pytest.mark.parametrize("name", ODD, ids=lambda name: ascii(name[:10]))
def test_an_odd_name_stays_in_its_place(name: str) -> None:
    def staged(winner: str) -> Picture:
        return podium((winner, 3), ("Yvain", 2), ("Bohort", 1))

    def listed(third: str) -> Picture:
        return podium(*((knight, 0) for knight in ("A", "B", third, "D", "E")))

    assert differ_only_within((320, 150, 576, 450), staged(name), staged("Keu"))
    assert differ_only_within((138, 290, 698, 346), listed(name), listed("Keu"))


@pytest.mark.parametrize("text", ODD, ids=lambda text: ascii(text[:10]))
def test_an_odd_title_or_note_stays_in_its_place(text: str) -> None:
    left, _, right = CARDS.notes
    assert differ_only_within((56, 48, 840, 160), CARDS, replace(CARDS, title=text))
    assert differ_only_within(
        (320, 688, 576, 768), CARDS, replace(CARDS, notes=(left, text, right))
    )


@settings(deadline=None)
@given(strategies.text(), strategies.integers(64, 776), strategies.sampled_from(Script))
def test_no_text_is_wider_than_its_room(text: str, room: int, script: Script) -> None:
    assert line(text, 44, room, script).width <= room


@pytest.mark.parametrize("language", languages())
def test_no_word_of_the_game_is_cut_short(language, monkeypatch):
    cut = []
    monkeypatch.setattr(lettering, "_cut", lambda text, *_: cut.append(text) or text)
    for cached in (line, cards._head, cards._middle, cards._foot):
        cached.cache_clear()
    with speaking(language):
        notes = tuple(tr("events-card-note", case) for case in cases("events-card-note"))
    for kind in KINDS:
        draw(
            Cards("", tuple(Card(kind, moment, 3) for moment in MOMENTS), notes, language=language)
        )
    draw(replace(NOTEBOOK, language=language))
    assert cut == []
