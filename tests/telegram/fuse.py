"""A worker that dies at a chosen point, just before or after a call to the store or Telegram."""

import asyncio

from tgbot.service.chats import Chats
from tgbot.telegram.messenger import TelegramMessenger
from tgbot.telegram.polling import Poller
from tgbot.telegram.worker import Worker


class Fuse:
    def __init__(self, points):
        self.left = points

    def around(self, port):
        return _Wired(port, self)

    async def burn(self):
        """Once blown, it stops every task that comes by, as a kill would."""
        self.left -= 1
        if self.left < 0:
            raise asyncio.CancelledError


class _Wired:
    def __init__(self, port, fuse):
        self._port, self._fuse = port, fuse

    def __getattr__(self, name):
        async def call(*args, **options):
            await self._fuse.burn()
            result = await getattr(self._port, name)(*args, **options)
            await self._fuse.burn()
            return result

        return call


async def dies_at(world, point):
    """Let a worker take what is waiting. False if it was done before it reached that point."""
    fuse = Fuse(point)
    ports = fuse.around(world.store), fuse.around(TelegramMessenger(world.bot)), world.clock
    tables = Chats(*ports, world.chance, worker="poller", bot=world.bot.username, per_second=30)
    worker = Worker(world.bot, tables)

    async def work():
        poller = Poller(worker)
        while await poller.poll(0):
            await worker.idle()
            await fuse.burn()  # the next poll confirms
        await worker.ring()
        await worker.idle()

    await asyncio.wait([asyncio.create_task(work())])
    await worker.idle()
    world.restart()
    return fuse.left < 0
