import pytest
from telegram import Bot

from tests.support.standin import Telegram


class Clock:
    time = 1_800_000_000.0

    def __call__(self):
        return self.time


@pytest.fixture(autouse=True)
def durations_as_timedelta(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "true")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def tg(clock):
    async with Telegram(now=clock, limits=()) as tg:
        yield tg


@pytest.fixture
async def bot(tg):
    async with Bot(tg.token, base_url=f"{tg.url}/bot") as bot:
        yield bot


@pytest.fixture
def receive(bot):
    """Fetches the waiting updates, and confirms them."""

    async def receive(**options):
        updates = await bot.get_updates(**options)
        if updates:
            await bot.get_updates(offset=max(update.update_id for update in updates) + 1)
        return updates

    return receive


@pytest.fixture
def perceval(tg):
    return tg.user("Perceval")


@pytest.fixture
def arthur(tg):
    return tg.user("Arthur", username="roi_arthur")


@pytest.fixture
def group(tg, perceval, arthur):
    return tg.group(perceval, admins=[arthur])
