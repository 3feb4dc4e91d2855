"""`cacochymes export` and `import`."""

import json
from contextlib import asynccontextmanager
from io import BytesIO

import pytest

from storage.connect import open_store
from storage.sqlite import SqliteStore
from tests.support.world import World
from tgbot.chat.record import VERSION
from tgbot.service import codec, daily
from tgbot.service.backup import BadBackup, export, new_file, restore


@asynccontextmanager
async def opened(url, folder):
    store = await open_store(url, folder)
    try:
        yield store
    finally:
        await store.close()


async def contents(store):
    records = {key: (await store.load(key))._replace(revision=0) async for key in store.scan()}
    boards = (await store.boards()).items()
    return records, {name: (end, await store.standings(name)) for name, end in boards}


async def exported(store):
    await export(store, out := BytesIO())
    return out.getvalue()


@pytest.fixture
async def archive(world):
    await world.seated()
    return await exported(world.store)


async def test_a_bot_moves_from_sqlite_to_redis_and_back_in_mid_game(bot, redis_url, no_faults):
    async with opened(None, bot.folder / "data") as store, World(store) as world:
        table, perceval, guenievre = await world.seated()
        alone = world.private(perceval)
        await alone.say(perceval, "/defi")
        await alone.deduce_all()
        await table.play(perceval, "y a un dragon ?")
        records, boards = before = await contents(store)
        assert daily.KEY in records and boards and records[codec.key_of(table.chat.id)].alarm

        moves = [("export", "a", ""), ("import", "a", redis_url), ("export", "b", redis_url)]
        for command, name, url in [*moves, ("import", "b", "")]:
            bot.env |= {"REDIS_URL": url} | ({"CACOCHYMES_DATA": "back"} if name == "b" else {})
            assert f" {len(records)} records " in (await bot.run(command, name)).stdout
        assert (bot.folder / "a").stat().st_mode & 0o777 == 0o600

        for url in (redis_url, None):
            async with opened(url, bot.folder / "back") as world.store:
                assert await contents(world.store) == before
                world.restart()
                await world.wait(91)
                assert (await table.moves())[-1] == {
                    "by": guenievre.id,
                    "act": "pass",
                    "radotage": 1,
                }
                world.clock.time -= 91


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "incomplete"),
        (lambda data: data[: data.rindex(b"{")], "incomplete"),
        (lambda data: data[:-20], "not part of"),
        (lambda data: data.replace(b"chat:-1", b"chat:-2"), "checksum"),
        (lambda data: b"\n".join(data.split(b"\n")[:1] + data.split(b"\n")[2:]), "checksum"),
        (lambda data: data + data, "out of place"),
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "newer"),
        (lambda data: b"SQLite format 3\0\xff", "not part of"),
        (lambda data: b'{"line":"header","a":' + b"[" * 100_000, "not part of"),
    ],
)
async def test_a_spoiled_export_is_refused_before_anything_is_written(archive, spoil, cause):
    store = SqliteStore(":memory:")
    with pytest.raises(BadBackup, match=cause):
        await restore(store, BytesIO(spoil(archive)))
    assert await contents(store) == ({}, {})


async def test_an_export_that_holds_a_newer_record_is_refused(world):
    await world.seated()
    await world.store.commit("chat:9", 0, b'{"version":%d}' % (VERSION + 1))
    store = SqliteStore(":memory:")
    with pytest.raises(BadBackup, match=r"chat:9.*newer"):
        await restore(store, BytesIO(await exported(world.store)))
    assert await contents(store) == ({}, {})


async def test_an_import_can_be_run_again_but_overwrites_no_game(world):
    table, perceval, _ = await world.seated()
    archive = await exported(world.store)
    assert await restore(world.store, BytesIO(archive))
    await table.play(perceval, "y a un dragon ?")
    with pytest.raises(BadBackup, match="already holds"):
        await restore(world.store, BytesIO(archive))
    assert len(await table.moves()) == 1


async def test_an_export_is_read_after_a_json_tool_and_a_windows_editor(world, archive):
    lines = (json.dumps(json.loads(line), sort_keys=True) for line in archive.splitlines())
    store = SqliteStore(":memory:")
    await restore(store, BytesIO("\r\n\r\n".join(lines).encode("utf-8-sig")))
    assert await contents(store) == await contents(world.store)


async def test_a_file_that_will_not_do_gets_one_line(bot, archive):
    (bot.folder / "cut").write_bytes(archive[:-20])
    assert "Nothing was imported" in await bot.refusal("import", "cut")
    assert "No such file" in await bot.refusal("import", "missing")
    assert "exists" in await bot.refusal("export", "cut")
    assert (bot.folder / "cut").read_bytes() == archive[:-20]


def test_an_export_that_fails_leaves_no_file(tmp_path):
    with pytest.raises(KeyboardInterrupt), new_file(tmp_path / "backup") as out:
        out.write(b"the first half")
        assert not (tmp_path / "backup").exists()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())
