import pytest

from storage.sqlite import SqliteStore
from tests.support.world import World


@pytest.fixture
async def rough():
    """A world in which the worker is expected to log a fault, or to meet a 429."""
    async with World(SqliteStore(":memory:")) as world:
        yield world
