import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage.connect import open_store
from storage.sqlite import SqliteStore
from storage.store import StoreError

pytestmark = pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)


@pytest.fixture
def file(store, tmp_path):
    return tmp_path / "cacochymes.sqlite3"


async def test_only_the_owner_can_read_the_files(store, tmp_path):
    await store.commit("a", 0, b"a hand")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 3


async def test_erased_data_is_off_the_disk_after_the_next_purge(store, tmp_path):
    for key in "deleted", "rewritten", "expired":
        await store.commit(key, 0, b"Perceval" * 1000, expires=100)
    await store.purge(0)
    await store.delete("deleted")
    await store.commit("rewritten", 1, b"")
    await store.purge(100)
    assert not any(b"Perceval" in file.read_bytes() for file in tmp_path.iterdir())


async def test_an_idle_store_does_no_more_work_for_holding_more(store_url):
    async def idle_steps(records):
        store, steps = SqliteStore(":memory:"), []
        for number in range(records):
            await store.commit(str(number), 0, b"", alarm=100, expires=100)
            await store.rank(str(number), 1, 1, 100)
        store._db.set_progress_handler(lambda: steps.append(1), 1)
        await store.lease(0, 30, 10)
        await store.purge(0)
        await store.close()
        return len(steps)

    assert await idle_steps(1000) == await idle_steps(10)


async def test_a_newer_file_is_refused_untouched(store, file):
    await store.close()
    with closing(sqlite3.connect(file)) as db:
        db.executescript("PRAGMA journal_mode = DELETE; PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.raises(StoreError, match="newer version"):
        SqliteStore(file)
    assert file.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused(store, file):
    await store.close()
    file.write_text("Oyez, oyez ! " * 100)
    with pytest.raises(StoreError, match=r"cacochymes\.sqlite3: file is not a database"):
        await open_store(None, file.parent)


async def test_a_folder_that_cannot_be_made_is_refused(file):
    with pytest.raises(StoreError, match="Cannot create the data folder"):
        await open_store(None, file / "data")


async def test_the_audit_finds_damage(store, file):
    await store.commit("a", 0, b"")
    [finding] = await store.audit()
    assert finding.ok and str(file) in finding.text
    await store.close()
    whole = file.read_bytes()
    file.write_bytes(whole[:4096] + b"?" * 4096 + whole[8192:])

    damaged = SqliteStore(file)
    [finding] = await damaged.audit()
    assert not finding.ok and "damaged" in finding.text
    with pytest.raises(StoreError, match="malformed"):
        await damaged.load("a")
    await damaged.close()


async def test_a_commit_is_synced_to_disk(store):
    full = 2
    assert store._db.execute("PRAGMA synchronous").fetchone() == (full,)


async def test_a_crowd_of_commits_shares_one_sync(store):
    statements = []
    store._db.set_trace_callback(statements.append)
    assert all(await asyncio.gather(*(store.commit(str(n), 0, b"") for n in range(50))))
    assert statements.count("COMMIT") == 1


async def test_an_outside_writer_holds_up_a_commit_but_not_the_loop(store, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        commit = asyncio.create_task(store.commit("a", 0, b""))
        done, _ = await asyncio.wait([commit], timeout=0.05)
        assert not done
    assert await commit


async def test_a_purge_does_not_wait_for_an_outside_reader(store, file):
    await store.commit("a", 0, b"", expires=1)
    with closing(sqlite3.connect(file, isolation_level=None)) as outsider:
        outsider.executescript("BEGIN; SELECT * FROM records")
        store._db.execute("PRAGMA busy_timeout = 600000")  # any wait would hang the test
        await store.purge(1)
        assert await store.load("a") is None


async def test_the_audit_proves_that_a_move_can_be_saved(store):
    store._db.execute("PRAGMA query_only = ON")
    [finding] = await store.audit()
    assert not finding.ok and "A move cannot be saved" in finding.text
