"""What every store does alike."""

import asyncio

import pytest

from storage.store import Standing, Stored
from tests.storage import racer

pytestmark = pytest.mark.parametrize("store_url", ["sqlite", "redis", "cluster"], indirect=True)

NOW = 1_800_000_000.123456


async def keys(store):
    return sorted([key async for key in store.scan()])


async def test_a_record_comes_back_as_it_was_committed(store):
    data = bytes(range(256)) * 100
    assert await store.load("chat:{-1}é") is None
    assert await store.commit("chat:{-1}é", 0, data, alarm=NOW, expires=NOW + 0.1)
    assert await store.load("chat:{-1}é") == Stored(data, 1, NOW, NOW + 0.1)


async def test_empty_data_and_time_zero_are_not_absence(store):
    await store.commit("a", 0, b"", alarm=0, expires=0)
    assert await store.load("a") == Stored(b"", 1, 0, 0)


async def test_a_commit_at_another_revision_changes_nothing(store):
    assert not await store.commit("a", 1, b"early", alarm=1)
    assert await store.commit("a", 0, b"one")
    assert await store.commit("a", 1, b"two")
    for revision in 0, 1, 3:
        assert not await store.commit("a", revision, b"stale", alarm=1, expires=1)
    await store.purge(NOW)
    assert await store.load("a") == Stored(b"two", 2, None, None)
    assert await store.lease(NOW, 30, 10) == []


async def test_an_alarm_rings_when_due_and_again_when_its_lease_ends(store):
    await store.commit("a", 0, b"", alarm=NOW)
    assert await store.lease(NOW - 0.001, 30, 10) == []
    assert await store.lease(NOW, 30, 10) == ["a"]
    assert await store.lease(NOW + 29, 30, 10) == []
    assert await store.lease(NOW + 30, 30, 10) == ["a"]
    assert await store.load("a") == Stored(b"", 1, NOW, None)


async def test_a_commit_replaces_the_alarm_and_its_lease(store):
    await store.commit("a", 0, b"", alarm=100)
    await store.lease(100, 30, 10)
    await store.commit("a", 1, b"", alarm=101)
    assert await store.lease(101, 30, 10) == ["a"]
    await store.commit("a", 2, b"")
    assert await store.lease(NOW, 30, 10) == []


async def test_the_oldest_alarms_are_leased_first(store):
    for second in range(60):
        await store.commit(str(second), 0, b"", alarm=second)
    for first in range(0, 60, 20):
        assert sorted(map(int, await store.lease(100, 30, 20))) == list(range(first, first + 20))


@pytest.mark.parametrize("expires", [100, 10 * NOW], ids=["long ago", "far ahead"])
async def test_records_expire_by_the_callers_clock(store, expires):
    await store.commit("old", 0, b"", alarm=1, expires=expires)
    await store.commit("renewed", 0, b"", expires=expires)
    await store.commit("renewed", 1, b"", expires=expires + 1)
    await store.commit("kept", 0, b"", expires=expires)
    await store.commit("kept", 1, b"")
    await store.purge(expires - 1)
    assert await keys(store) == ["kept", "old", "renewed"]
    await store.purge(expires)
    assert await keys(store) == ["kept", "renewed"]
    assert await store.lease(expires, 30, 10) == []
    assert await store.commit("old", 0, b"")


@pytest.mark.parametrize("expires", [None, NOW])
async def test_a_deleted_record_leaves_nothing(store, expires):
    await store.commit("a", 0, b"", alarm=1, expires=expires)
    await store.delete("a")
    await store.delete("never there")
    assert (await store.load("a"), await keys(store)) == (None, [])
    assert await store.lease(NOW, 30, 10) == []
    assert not await store.commit("a", 1, b"")
    assert await store.commit("a", 0, b"")


async def test_thousands_of_records_are_committed_at_once_scanned_and_purged(store):
    names = sorted(f"chat:{number}" for number in range(3000))
    commits = (store.commit(name, 0, name.encode(), expires=NOW) for name in names)
    assert all(await asyncio.gather(*commits))
    loaded = await asyncio.gather(*map(store.load, names))
    assert [stored.data.decode() for stored in loaded] == names == await keys(store)
    await store.purge(NOW)
    assert await keys(store) == []


async def test_no_second_holds_more_sends_than_the_budget(store):
    now, sent = NOW, []
    while len(sent) < 50:
        if wait := await store.spend(now, 5):
            now += wait
        else:
            sent.append(now)
            now += 0.013 * (len(sent) % 7)
    assert all(1 < later - earlier < 1.4 for earlier, later in zip(sent, sent[5:], strict=False))


async def test_a_refused_send_reserves_nothing(store):
    assert await store.spend(100, 1) == 0
    assert {await store.spend(100.5, 1) for _ in range(10)} == {0.55}
    assert await store.spend(101.05, 1) == 0


async def test_a_clock_set_back_does_not_stop_the_sends(store):
    await store.spend(NOW, 1)
    assert await store.spend(NOW - 3600, 1) == 0


async def test_a_board_is_sorted_by_score_then_member(store):
    expected = [(7, 12), (-3, 0), (9, 0), (10, 0), (2**63 - 2, 0), (2**63 - 1, 0), (1, -4)]
    await store.rank("day", 1, 99, NOW)
    for member, score in reversed(expected):
        await store.rank("day", member, score, NOW)
    assert await store.standings("day") == expected
    assert await store.standings("day", 2) == [Standing(7, 12), Standing(-3, 0)]
    assert await store.standings("day", 0) == await store.standings("other") == []
    assert [await store.place("day", score) for score in (12, 0, -5)] == [(0, 7), (1, 7), (7, 7)]
    assert await store.place("other", 0) == (0, 0)


async def test_a_board_goes_with_its_last_member(store):
    await store.rank("day", 1, 5, NOW)
    await store.rank("day", 2, 6, NOW)
    await store.rank("day", 2, None, 0)
    await store.rank("other", 2, None, NOW)
    assert (await store.standings("day"), await store.boards()) == ([(1, 5)], {"day": NOW})
    await store.rank("day", 1, None, NOW)
    assert await store.boards() == {}


async def test_boards_expire_apart_from_records_of_the_same_name(store):
    await store.commit("old", 0, b"")
    await store.rank("old", 1, 5, 100)
    await store.rank("renewed", 1, 5, 100)
    await store.rank("renewed", 2, 5, 200)
    await store.purge(100)
    assert await store.boards() == {"renewed": 200}
    assert await store.standings("old") == []
    assert await store.standings("renewed") == [(1, 5), (2, 5)]
    assert await keys(store) == ["old"]


async def test_racing_processes_never_lose_an_increment(store, store_url, tmp_path):
    counts = await racer.race(racer.count, store_url, tmp_path)
    assert sorted(counts) == list(range(1, 3 * racer.INCREMENTS + 1))
    assert (await store.load("counter")).revision == len(counts)


async def test_racing_processes_never_lease_the_same_alarm(store, store_url, tmp_path):
    names = sorted(map(str, range(300)))
    for name in names:
        await store.commit(name, 0, b"", alarm=int(name))
    assert sorted(await racer.race(racer.lease, store_url, tmp_path)) == names


async def test_what_a_killed_process_had_committed_is_kept(store, store_url, tmp_path):
    process = await racer.start(racer.count_aloud, store_url, tmp_path)
    process.stdin.close()
    await process.stdout.readuntil(b"50\n")
    process.kill()
    said = int((b"50\n" + (await process.communicate())[0]).split()[-1])
    stored = await store.load("counter")
    assert int(stored.data) == stored.revision
    assert stored.revision in (said, said + 1)


async def test_records_are_found_by_a_late_expiry(store):
    for key, expires in ("soon", 5), ("late", 6), ("later", 7), ("never", None):
        await store.commit(key, 0, b"", expires=expires)
    assert sorted(await store.expiring_after(5, 10)) == ["late", "later"]
    assert len(await store.expiring_after(5, 1)) == 1
