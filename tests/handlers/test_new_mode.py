"""A mode needs only its class, its registration and its texts."""

import shutil

import pytest

from tgbot.locales import catalogue
from tgbot.rules.modes import MODES, register
from tgbot.rules.modes.partie import Partie


class Sprint(Partie):
    name = command = with_bots = "sprint"
    ranked = False

    def length(self, game):
        return 1


TEXTS = """
modes-sprint =
    .command = sprint
    .opening = Une seule manche !
"""


@pytest.fixture
def sprint(tmp_path, monkeypatch):
    monkeypatch.setattr(
        catalogue, "FOLDER", shutil.copytree(catalogue.FOLDER, tmp_path / "locales")
    )
    for file in catalogue.FOLDER.glob("*/modes.ftl"):
        file.write_text(file.read_text("utf-8") + TEXTS, "utf-8")
    catalogue._bundle.cache_clear()
    yield register(Sprint())
    del MODES["sprint"]


async def test_a_whole_game_of_a_toy_mode(sprint, world):
    perceval, guenievre = people = world.people(2)
    table = world.group(*people)
    assert "se joue dans un groupe" in await world.private(perceval).say(perceval, "/sprint")
    await table.say(perceval, "/sprint 30s")
    await table.press(guenievre, "Rejoindre")
    assert "Une seule manche !" in await table.say(perceval, "/lancer")
    world.restart()
    await table.play(perceval, "y a un dragon ?")
    assert "Fin de la partie" in await table.finish()
    await world.wait(180)
    assert "Pour rejouer : /sprint." in table.chat.last.text
    shown = await table.show()
    assert (shown["mode"], shown["phase"], len(shown["rounds"])) == ("sprint", "over", 1)
    assert (await table.record()).ranking == {}
    await table.press(perceval, "Revanche")
    assert ((await table.show())["mode"], await table.phase()) == ("sprint", "asking")
