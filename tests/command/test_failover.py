"""The installed command plays on, with no restart, while its store is taken from under it."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from storage.connect import open_store
from tests.support.process import Installation
from tests.support.redis_server import (
    MovingAddress,
    RedisCluster,
    RedisServer,
    free_ports,
    wait_for,
)
from tests.support.standin import Telegram
from tgbot.service.show import show_chat

KINDS = ("dragon", "trésor", "félon")
PATIENCE = 60


class Solos:
    """Enough of them to have a record on every primary."""

    def __init__(self, tg, bot):
        self.bot, self.chats = bot, [tg.private(tg.user("Perceval")) for _ in range(12)]

    def say(self, text):
        for chat in self.chats:
            chat.say(chat.user, text)

    async def hear(self, words=""):
        for chat in self.chats:
            await chat.hears(words, PATIENCE)

    async def play(self, accident):
        """Each asks three questions. The accident comes as the second is being stored."""
        worker = await self.bot.serve()
        self.say("/solo")
        await self.hear()
        for kind in KINDS:
            self.say(f"y a un {kind} ?")
            if kind == KINDS[1]:
                await self.chats[0].hears(kind, PATIENCE)
                await accident()
            await self.hear(kind)
        self.say("/table")
        await self.hear()
        assert worker.returncode is None

    async def questions_stored(self, url):
        store = await open_store(url, None)
        games = [await show_chat(store, chat.id) for chat in self.chats]
        await store.close()
        return {tuple(move["kinds"][0] for move in game["rounds"][0]["moves"]) for game in games}


@pytest.fixture
async def tg():
    async with Telegram(limits=()) as tg:
        yield tg


@pytest.mark.parametrize("killed", [True, False], ids=["killed", "demoted"])
async def test_a_replica_takes_over_behind_the_same_address(tg, needs_redis, tmp_path, killed):
    with (
        RedisServer(tmp_path / "primary") as primary,
        RedisServer(tmp_path / "replica") as replica,
    ):
        replica.follow(primary)

        async def fail_over():
            if killed:
                primary.kill()
            replica.promote()
            address.server = replica
            if killed:
                primary.start()  # empty, as on a new machine
            primary.follow(replica)

        async with (
            MovingAddress(primary) as address,
            Installation(tmp_path, tg, f"{address.url}?wait_replicas=1") as bot,
        ):
            await (solos := Solos(tg, bot)).play(fail_over)
        assert await solos.questions_stored(replica.url) == {("dragon", "tresor", "felon")}


async def test_a_cluster_promotes_the_replica_of_the_node_in_the_url(tg, needs_redis, tmp_path):
    with RedisCluster(tmp_path, cluster_node_timeout=1000, repl_ping_replica_period=1) as cluster:
        cluster.add_replicas()
        doomed, heir = cluster.nodes[0], cluster.nodes[3]

        def replace_it():
            doomed.kill()
            wait_for(lambda: heir.client.role()[0] == b"master", "the replica to be elected")
            doomed.start()  # it comes back as the replica

        async with Installation(tmp_path, tg, f"{cluster.url}?wait_replicas=1") as bot:
            await (solos := Solos(tg, bot)).play(lambda: asyncio.to_thread(replace_it))
        assert await solos.questions_stored(heir.url) == {("dragon", "tresor", "felon")}
        assert heir.client.role()[0] == b"master" and heir.client.keys("*record:*")


async def test_health_and_sigterm_answer_while_sqlite_is_locked(tg, bot):
    [port] = free_ports(1)
    worker = await bot.serve(CACOCHYMES_MONITOR_LISTEN=f"127.0.0.1:{port}")
    await bot.logs("Serving")
    with closing(sqlite3.connect(bot.folder / "data/cacochymes.sqlite3")) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        chat = tg.private(tg.user("Perceval"))
        chat.say(chat.user, "/solo")
        statuses = []
        while 503 not in statuses:
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
                statuses.append(response.status)
        assert statuses.count(200) > 20  # all the while that the commit waited for the lock
        worker.terminate()
        assert await worker.wait() == 0
    assert len(tg.unconfirmed) == 1
