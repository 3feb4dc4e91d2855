"""Two webhook workers on a three-node Redis Cluster: python -m tests.benchmarks.cluster [--help]"""

import argparse
import asyncio
import re
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from storage.connect import open_store
from tests.benchmarks import forked
from tests.benchmarks.party import GROUP, SOLO, Party
from tests.support.process import Installation
from tests.support.redis_server import DURABLE, RedisCluster, free_ports
from tests.support.standin import Telegram

REPEATS = REORDER = 0.3


async def games_at_once(cluster, count, seed=0, shapes=(GROUP, GROUP, GROUP, SOLO)):
    """Raises if any game goes wrong. The workers keep to the default budget, as Telegram does."""
    rng, addresses = Random(seed), [f"127.0.0.1:{port}" for port in free_ports(2)]
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        tg = await stack.enter_async_context(Telegram(privacy=False, recording=False))
        urls = [f"http://{address}/hook" for address in addresses]
        tg.webhook.route(urls, repeats=REPEATS, reorder=REORDER, seed=seed)
        store = await open_store(cluster.url, folder)
        stack.push_async_callback(store.close)
        bot = Installation(folder, tg, WEBHOOK_URL=urls[0], WEBHOOK_SECRET="secret")
        for address, node in zip(addresses, cluster.nodes, strict=False):
            stack.enter_context(forked.worker(bot, WEBHOOK_LISTEN=address, REDIS_URL=node.url))
        await tg.until(lambda: tg.counts["setWebhook"] >= 2)
        parties = [
            Party(tg, store, Random(rng.random()), shapes[index % len(shapes)])
            for index in range(count)
        ]
        async with asyncio.TaskGroup() as group:
            for party in parties:
                group.create_task(party.play())
        await tg.confirmed()
        assert not re.search("WARNING|ERROR|Traceback", log := bot.log.read_text()), log
        return {
            "games": count,
            "moves": sum(len(party.moves) for party in parties),
            "deliveries": tg.webhook.statuses.total(),
            "of which repeats": tg.webhook.repeated,
            "out of order": tg.webhook.reordered,
            "messages repeated": sum(party.repeats for party in parties),
            "sends met by a 429": tg.statuses[429] - (tg.counts["setWebhook"] - 2),
            "sends by worker": [await _sends(address) for address in addresses],
            "keys by node": [node.client.dbsize() for node in cluster.nodes],
        }


async def _sends(address):
    async with aiohttp.request("GET", f"http://{address}/metrics") as response:
        found = re.search(r'cacochymes_sends_total{outcome="sent"} (\d+)', await response.text())
    return int(found[1]) if found else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="three in four are of three players")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with TemporaryDirectory() as folder, RedisCluster(folder, **DURABLE) as cluster:
        start = time.monotonic()
        figures = asyncio.run(games_at_once(cluster, given.games, given.seed))
        print(f"Every record is right ({time.monotonic() - start:.0f} s).")
    for name, figure in figures.items():
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
