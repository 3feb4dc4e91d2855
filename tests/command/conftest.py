import pytest

from tests.support.process import Installation
from tests.support.standin import Telegram


@pytest.fixture
async def tg():
    async with Telegram() as tg:
        yield tg


@pytest.fixture
async def bot(tg, tmp_path):
    """The installed command, on SQLite. Its settings are in `bot.env`."""
    async with Installation(tmp_path, tg) as bot:
        yield bot
