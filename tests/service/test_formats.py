"""What a release stored opens, whole, in every later one. The samples never change."""

import json
import zlib

import pytest

from tests.service.schema import SAMPLES, schema
from tgbot.chat.record import VERSION, Record
from tgbot.service import backup, codec
from tgbot.service.daily import KEY, DailySecret
from tgbot.service.show import show_chat

VERSIONS = [SAMPLES / f"v{version}" for version in range(1, VERSION + 1)]


async def restored(store, folder):
    with (folder / "export.jsonl").open("rb") as source:
        await backup.restore(store, source)
    return {key: (await store.load(key)).data async for key in store.scan()}


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
async def test_every_version_still_shows_the_same_games(store, folder):
    await restored(store, folder)
    for chat, game in json.loads((folder / "shown.json").read_text("utf-8")).items():
        assert json.loads(json.dumps(await show_chat(store, int(chat)))) == game


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
async def test_nothing_is_dropped_plain_or_deflated(world, folder):
    for key, data in (await restored(world.store, folder)).items():
        for form in (data, zlib.compress(data)):
            opened = json.loads(
                codec.encode(codec.decode(form, DailySecret if key == KEY else Record))
            )
            assert opened.pop("version") == VERSION or key == KEY
            assert holds(opened, {k: v for k, v in json.loads(data).items() if k != "version"})


def holds(opened, stored):
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    return opened == stored


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
async def test_a_stored_solo_sends_what_it_owed_and_goes_on(world, folder):
    await restored(world.store, folder)
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/aide")
    await world.wait(600)
    assert "Les cartes de la manche 1" in table.chat.transcript()
    await table.finish()
    assert "en 3 parties" in await table.say(perceval, "/palmares")


def written_schema(folder):
    return json.loads((folder / "schema.json").read_text("utf-8"))


def test_nothing_stored_changes_without_a_new_version():
    assert schema() == written_schema(VERSIONS[-1])


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
def test_every_name_and_default_of_every_version_still_holds(folder):
    assert written_schema(folder).items() <= schema().items()
