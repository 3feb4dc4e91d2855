import asyncio
import signal
import traceback
from contextlib import asynccontextmanager

import pytest

from storage import redis_link
from storage.redis import RedisStore
from storage.store import Stored, StoreError
from tests.support.redis_server import DURABLE, MovingAddress, RedisServer

pytestmark = pytest.mark.usefixtures("needs_redis")


@asynccontextmanager
async def served(folder, **settings):
    with RedisServer(folder, **settings) as server:
        store = RedisStore(server.url)
        yield server, store
        await store.close()


async def test_an_idle_worker_sees_its_own_alarms_at_once_and_anothers_within_a_second(tmp_path):
    async with served(tmp_path) as (server, store):
        other = RedisStore(server.url)
        assert await store.lease(100, 30, 10) == []
        await store.commit("ours", 0, b"", alarm=100.2, expires=None)
        assert await store.lease(100.25, 30, 10) == ["ours"]
        assert await store.lease(100.5, 30, 10) == []
        await other.commit("theirs", 0, b"", alarm=100.6, expires=None)
        await other.close()
        assert await store.lease(100.75, 30, 10) == []
        assert await store.lease(101.5, 30, 10) == ["theirs"]


async def test_an_idle_worker_looks_again_when_the_clock_goes_back(tmp_path):
    async with served(tmp_path) as (_, store):
        await store.commit("a", 0, b"", alarm=200, expires=None)
        assert await store.lease(100, 30, 10) == []
        await store.commit("b", 0, b"", alarm=50, expires=None)
        assert await store.lease(50, 30, 10) == ["b"]


@pytest.mark.parametrize(
    "url",
    [
        "localhost",
        "http://:sesame@127.0.0.1:1",
        "redis://",
        "redis://user:sesame",
        "redis://127.0.0.1:1/sesame",
        "redis://:sesame/x@127.0.0.1:1",
        "redis://user:1#sesame@127.0.0.1:1",
        "redis://user:1?sesame@127.0.0.1:1",
        "redis://:sesame@127.0.0.1:1?colour=red",
        "unix://",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(StoreError, match="URL is not valid") as refusal:
        RedisStore(url)
    assert "sesame" not in "".join(traceback.format_exception(refusal.value))


async def test_a_password_is_used_and_never_shown(tmp_path):
    async with served(tmp_path, requirepass="sesame") as (server, store):
        assert await store.commit("a", 0, b"")
        for url in server.url.replace("sesame", "sesame2"), server.url.replace(":sesame@", ""):
            stranger = RedisStore(url)
            with pytest.raises(StoreError, match=f"Redis at 127.0.0.1:{server.port}") as refusal:
                await stranger.ping()
            assert "sesame" not in str(refusal.value)
            await stranger.close()


async def test_databases_are_apart(redis_url):
    first, second = RedisStore(redis_url), RedisStore(f"{redis_url}/1")
    for store in first, second:
        assert await store.commit("a", 0, b"")
        await store.close()


async def test_a_killed_redis_fails_every_call_then_comes_back_whole(tmp_path):
    async with served(tmp_path, **DURABLE) as (server, store):
        await store.commit("a", 0, b"one", alarm=5)
        server.kill()
        calls = (store.commit("a", 1, b"lost") for _ in range(700))
        failures = await asyncio.gather(*calls, return_exceptions=True)
        assert {type(failure) for failure in failures} == {StoreError}
        server.start()
        assert await store.load("a") == Stored(b"one", 1, 5, None)
        assert await store.lease(5, 30, 10) == ["a"]
        assert await store.commit("a", 1, b"two")


async def test_a_restart_between_two_calls_goes_unnoticed(tmp_path):
    async with served(tmp_path, **DURABLE) as (server, store):
        await store.commit("a", 0, b"one")
        await asyncio.to_thread(server.restart)
        assert await store.commit("a", 1, b"two")


async def test_a_commit_whose_reply_is_lost_is_an_error_not_a_conflict(tmp_path, monkeypatch):
    async with served(tmp_path) as (server, store):
        await store.commit("a", 0, b"one")
        server.process.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(StoreError, match="no answer"):
            patch.setattr(redis_link, "TIMEOUT", 0.05)
            await store.commit("a", 1, b"two")
        server.process.send_signal(signal.SIGCONT)
        assert (await store.load("a"))[:2] in [(b"one", 1), (b"two", 2)]


async def test_a_cancelled_call_does_not_hand_its_reply_to_the_next(tmp_path):
    async with served(tmp_path) as (_, store):
        await store.commit("a", 0, b"a")
        await store.commit("b", 0, b"b")
        abandoned = asyncio.create_task(store.load("a"))
        await asyncio.sleep(0)
        abandoned.cancel()
        assert (await store.load("b")).data == b"b"


async def test_a_full_redis_refuses_a_commit_whole(tmp_path):
    async with served(tmp_path, maxmemory=1) as (server, store):
        with pytest.raises(StoreError, match="maxmemory"):
            await store.commit("a", 0, b"", alarm=1)
        assert server.client.keys() == []


async def test_nothing_is_left_once_all_has_expired(tmp_path):
    async with served(tmp_path) as (server, store):
        await store.commit("a", 0, b"", alarm=1, expires=2)
        await store.rank("day", 1, 1, 2)
        assert server.client.dbsize() == len(server.client.keys("cacochymes:{*}:*")) == 5
        await store.purge(2)
        assert server.client.keys() == []


async def test_the_audit_gives_a_remedy_for_each_risk(tmp_path):
    async with served(tmp_path / "safe", **DURABLE) as (_, store):
        assert [finding.ok for finding in await store.audit()] == [True] * 3
    async with served(tmp_path / "risky", maxmemory_policy="allkeys-lru") as (_, store):
        remedies = "appendonly yes", "appendfsync always", "maxmemory-policy noeviction"
        for finding, remedy in zip(await store.audit(), remedies, strict=True):
            assert not finding.ok and f"CONFIG SET {remedy}" in finding.text


async def test_the_audit_says_when_it_may_not_look(tmp_path):
    async with served(tmp_path) as (server, store):
        server.client.execute_command("ACL", "SETUSER", "default", "-config")
        [finding] = await store.audit()
        assert not finding.ok and "forbids CONFIG GET" in finding.text


@pytest.mark.parametrize(
    "option",
    [
        *("decode_responses=True", "encoding=utf-16", "protocol=3", "socket_timeout=0.000001"),
        *("health_check_interval=1", "max_connections=1", "retry_on_timeout=yes", "db=3"),
        *("socket_read_size=9", "client_name=herald", "socket_keepalive=true", "timeout=1"),
    ],
)
async def test_an_option_that_is_accepted_works(redis_url, option):
    store = RedisStore(f"{redis_url}?{option}")
    assert await store.commit("é", 0, b"\xff", alarm=1)
    assert (await store.load("é")).data == b"\xff"
    assert await store.lease(1, 1, 1) == ["é"]
    await store.close()


@pytest.mark.parametrize("option", ["retry=3", "ssl_cert_reqs=none", "wait_replicas=all"])
def test_any_other_option_is_refused(option):
    with pytest.raises(StoreError, match="wait_replicas"):
        RedisStore(f"redis://127.0.0.1:1?{option}")


async def test_the_audit_passes_a_policy_that_cannot_evict_our_keys(tmp_path):
    async with served(tmp_path, **DURABLE, maxmemory_policy="volatile-lru") as (server, store):
        assert all(finding.ok for finding in await store.audit())
        assert server.client.keys() == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("REPLICAOF 127.0.0.1 0", "read only replica"),
        ("CONFIG SET maxmemory 1", "maxmemory"),
        ("CONFIG SET min-replicas-to-write 1", "replicas"),
        ("ACL SETUSER default -@scripting", "permissions"),
        ("ACL SETUSER default -rpush", "can't run this command"),
    ],
)
async def test_the_audit_proves_that_a_move_can_be_saved(tmp_path, command, cause):
    async with served(tmp_path, **DURABLE) as (server, store):
        server.client.execute_command(*command.split())
        [fault] = [finding.text for finding in await store.audit() if not finding.ok]
        assert "A move cannot be saved" in fault and cause in fault


async def test_a_demoted_primary_is_left_for_the_new_one(tmp_path):
    with RedisServer(tmp_path / "a") as old, RedisServer(tmp_path / "b") as new:
        new.follow(old)
        async with MovingAddress(old) as address:
            store = RedisStore(f"{address.url}?wait_replicas=1")
            assert await store.commit("a", 0, b"one")
            new.promote()
            old.follow(new)
            address.server = new
            with pytest.raises(StoreError, match="replica"):
                await store.commit("a", 1, b"two")
            assert await store.commit("a", 1, b"two")
            await store.close()


async def test_nothing_passes_for_saved_until_a_replica_has_it(redis_url, monkeypatch):
    monkeypatch.setattr(redis_link, "REPLICA_WAIT_MS", 1)
    store = RedisStore(f"{redis_url}?wait_replicas=1")
    # A repeated update would be found in the record, and confirmed on the strength of a read.
    for call in store.commit("a", 0, b"one"), store.load("a"):
        with pytest.raises(StoreError, match="0 of the 1 replicas"):
            await call
    await store.close()
