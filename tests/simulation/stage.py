"""A whole polling worker in virtual time: the real code, down to the socket and the disk."""

import asyncio
from contextlib import asynccontextmanager
from contextvars import Context, copy_context
from io import BytesIO
from random import Random
from unittest.mock import patch

import aiohttp
from PIL import Image
from telegram import Bot

from storage.sqlite import SqliteStore
from storage.store import StoreError
from tests.simulation.loop import PROCESS
from tests.support.standin import Telegram
from tests.support.standin.calls import unpack
from tests.support.standin.faults import Dropped
from tests.support.standin.server import answer
from tests.support.world import paris
from tgbot.chat.record import Record
from tgbot.service import codec
from tgbot.service.chats import Chats
from tgbot.service.ports import Clock
from tgbot.telegram.messenger import TelegramMessenger
from tgbot.telegram.polling import Poller
from tgbot.telegram.transport import Transport
from tgbot.telegram.worker import Worker

START = paris("2027-03-10 10:00")
Image.new("1", (8, 8)).save(_BLANK := BytesIO(), "PNG")


def true_time():
    return START + asyncio.get_running_loop().time()


class SystemClock(Clock):
    """The worker's, which may be wrong."""

    error = 0

    def now(self):
        return true_time() + self.error

    def steady(self):
        return asyncio.get_running_loop().time()


class Wire(Transport):
    def __init__(self, tg, rng):
        self._tg, self._rng = tg, rng

    async def exchange(self, url, data, seconds):
        files = {name: content for name, (_, content, _) in data.multipart_data.items()}
        # A request that has left goes on, though its sender gives up or dies.
        serving = self._serve(url, unpack(data.json_parameters | files))
        task = Context().run(asyncio.create_task, serving)
        async with asyncio.timeout(seconds):
            if reply := await asyncio.shield(task):
                return reply[0], reply[1].encode()
        raise aiohttp.ServerDisconnectedError

    async def _serve(self, path, params):
        await asyncio.sleep(self._rng.uniform(0.01, 0.08))
        try:
            return await answer(self._tg, path, params)
        except Dropped:
            return None


class FlakyStore:
    """Each of its `troubles` may delay or fail a call, before or after it takes effect."""

    def __init__(self, rng):
        self.real, self.troubles, self.on_commit = SqliteStore(":memory:"), [], lambda *_: None
        self._rng = rng

    def __getattr__(self, name):
        async def call(*arguments, **options):
            await self._cross(name, arguments[0], after=False)
            result = await getattr(self.real, name)(*arguments, **options)
            if name == "commit" and result:
                self.on_commit(arguments[0], arguments[2])
            await self._cross(name, arguments[0], after=True)
            return result

        return call

    async def _cross(self, name, key, after):
        if name == "commit":
            await asyncio.sleep(self._rng.uniform(0, 0.004))
        for trouble in list(self.troubles):
            if await trouble(name, key, after):
                raise StoreError("Cannot use the simulated store")


class Stage:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.tg, self.clock = Telegram(now=true_time), SystemClock()
        self.tg.live = True
        self.store = FlakyStore(self.rng)
        wire = Wire(self.tg, self.rng)
        self.bot = Bot(self.tg.token, "/bot", request=wire, get_updates_request=wire)
        self.worker, self._tasks = None, []

    def start(self):
        if self.worker is None:
            context = copy_context()
            context.run(PROCESS.set, self._tasks)
            context.run(self._start)

    def _start(self):
        ports = self.store, TelegramMessenger(self.bot), self.clock, self.rng
        tables = Chats(*ports, worker="poller", bot=self.bot.username, per_second=30)
        self.worker = Worker(self.bot, tables)
        self._jobs = [
            *map(asyncio.create_task, (Poller(self.worker).run(), self.worker.keep_time()))
        ]

    def kill(self):
        stopped = [job for job in self._jobs if self.worker and job.done()]
        for task in self._tasks:
            task.cancel()
        self.worker, self._tasks = None, []
        for job in stopped:
            job.result()

    async def record(self, chat):
        stored = await self.store.real.load(codec.key_of(chat.id))
        return stored and codec.decode(stored.data, Record)


@asynccontextmanager
async def staged(seed=0):
    """Pictures are blank, to save time."""
    stage = Stage(seed)
    await stage.bot.initialize()
    with (
        patch("tgbot.telegram.messenger.draw", lambda picture: _BLANK.getvalue()),
        patch.dict("tgbot.telegram.messenger._PAINTED", clear=True),
    ):
        stage.start()
        try:
            yield stage
        finally:
            stage.kill()
            await stage.store.real.close()
