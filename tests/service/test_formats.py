"""What a release stored opens, whole, in every later one. The samples never change."""

import json
import zlib

import pytest

from tests.service.schema import SAMPLES, schema
from tgbot.chat.record import VERSION, Record
from tgbot.rules.hours import DAY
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
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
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


async def stored_group(world, chat_id):
    await restored(world.store, VERSIONS[0])
    people = world.people(3)
    while (table := world.group(*people)).chat.id > chat_id:
        continue
    return table


async def test_a_journee_of_format_1_goes_on_whole_with_breaths(world):
    table = await stored_group(world, -1000000000007)
    before, guenievre = await table.moves(), table.people[1]
    await world.wait(600)
    for kind in ("trésor", "tournoi"):
        await table.say(guenievre, f"/q un {kind} au centre ?")
    moves = await table.moves()
    assert (moves[: len(before)], len(moves)) == (before, len(before) + 2)
    assert (await table.record()).game.length == 3


async def test_a_partie_of_format_1_keeps_strict_turns(world):
    table = await stored_group(world, -1000000000001)
    assert (await table.record()).game.options.claiming is None


async def test_a_streak_of_format_1_goes_on(world):
    await restored(world.store, VERSIONS[0])
    table = world.private(perceval := world.tg.user("Perceval"))
    await world.wait(DAY)
    await table.say(perceval, "/arreter")
    await table.say(perceval, "/defi")
    assert "Série : 2 jours" in await table.deduce_all()
