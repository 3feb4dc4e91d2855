import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from storage.connect import open_store
from storage.sqlite import SqliteStore
from tests.support.redis_server import RedisCluster, RedisServer
from tests.support.world import World
from tgbot.telegram import failures

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def needs_redis():
    if not shutil.which("redis-server"):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(
            "REDIS IS NOT TESTED: redis-server is missing. Get it with"
            " `sudo apt-get install redis-server` or `brew install redis`."
        )


@pytest.fixture(scope="session")
def redis_server(needs_redis, tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def redis_cluster(needs_redis, tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def redis_url(redis_server):
    redis_server.flush()
    return redis_server.url


@pytest.fixture
def cluster_url(redis_cluster):
    redis_cluster.flush()
    return redis_cluster.url


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request):
    """REDIS_URL for each back end, None for SQLite. "cluster" may be asked for indirectly."""
    return None if request.param == "sqlite" else request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def store(store_url, tmp_path):
    store = await open_store(store_url, tmp_path)
    yield store
    await store.close()


@pytest.fixture
def no_faults(caplog):
    """A worker sets a faulty input aside and goes on, so only its log can fail a test."""
    yield
    logged = [record.getMessage() for record in caplog.get_records("call")]
    assert [line for line in logged if "failed (passing)" not in line] == []  # a test arranged it


@pytest.fixture(autouse=True)
def every_failure_is_logged():
    failures.LOGGED.clear()


@pytest.fixture
async def world(no_faults):
    async with World(SqliteStore(":memory:")) as world:
        yield world
        assert not world.tg.statuses[429], "The bot went over one of Telegram's limits"
