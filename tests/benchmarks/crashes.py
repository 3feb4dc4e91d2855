"""kill -9 at random points of running games: python -m tests.benchmarks.crashes [--help]"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from storage.connect import open_store
from tests.benchmarks import forked
from tests.benchmarks.party import GROUP, PATIENCE, SOLO, Party
from tests.support.process import Installation
from tests.support.redis_server import DURABLE, RedisServer
from tests.support.standin import Telegram

VICTIMS = {
    "worker-sqlite": "the worker, on SQLite",
    "worker-redis": "the worker, on Redis",
    "redis": "Redis itself",
}


async def crashes(victim, kills, tables, seed=0, shapes=(SOLO, GROUP), patience=PATIENCE):
    """Each table plays game after game until the last kill. Raises if any of them goes wrong."""
    rng, tally, playing = Random(seed), Counter(), set()

    async def keep_playing(shape):
        while tally["kills"] < kills:
            playing.add(party := Party(tg, store, Random(rng.random()), shape, patience))
            await party.play()
            playing.remove(party)
            tally.update(games=1, moves=len(party.moves), repeats=party.repeats)

    async def moment():
        """Within a few milliseconds of one of the next sends or polls, when a worker is busy."""
        # Workers that never live long enough to draw a picture would pass for a missing prompt.
        while any(time.monotonic() > party.waiting_since + patience / 4 for party in playing):
            await asyncio.sleep(0.1)
        enough = _calls(tg) + rng.randint(1, tables // 2 + 2)
        await tg.until(lambda: _calls(tg) >= enough, 2 * patience)
        await asyncio.sleep(rng.uniform(0, 0.006))
        tally.update(kills=1, unconfirmed=any(entry.served for entry in tg.updates.live()))

    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        tg = await stack.enter_async_context(
            Telegram(privacy=False, limits=("chat", "group"), recording=False)
        )
        redis = victim != "worker-sqlite" and stack.enter_context(RedisServer(folder, **DURABLE))
        url = redis.url if redis else None
        store = await open_store(url, folder / "data")
        stack.push_async_callback(store.close)
        bot = Installation(folder, tg, url, CACOCHYMES_SENDS_PER_SECOND=1000)

        async def kill_again_and_again():
            while victim != "redis" and tally["kills"] < kills:
                with forked.worker(bot):
                    await moment()
            stack.enter_context(forked.worker(bot))
            while tally["kills"] < kills:
                await moment()
                redis.kill()
                await asyncio.to_thread(redis.start)
                sent = tg.counts["sendMessage"]
                await tg.until(lambda sent=sent: tg.counts["sendMessage"] > sent, 2 * patience)

        stack.callback(_check_log, bot.log)
        async with asyncio.TaskGroup() as group:
            group.create_task(kill_again_and_again())
            for table in range(tables):
                group.create_task(keep_playing(shapes[table % len(shapes)]))
    return tally


def _check_log(path):
    log = path.read_text()
    assert " ERROR " not in log and "Traceback" not in log, log


def _calls(tg):
    return tg.counts["sendMessage"] + tg.counts["sendPhoto"] + tg.counts["getUpdates"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--victim", choices=VICTIMS, help="default: each in turn")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=40, help="half solos, half groups of three")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for victim in [given.victim] if given.victim else VICTIMS:
        start = time.monotonic()
        tally = asyncio.run(crashes(victim, given.kills, given.tables, given.seed))
        print(
            f"{tally['kills']} kills of {VICTIMS[victim]}, {tally['unconfirmed']} with updates "
            f"fetched but not confirmed: {tally['games']} games and {tally['moves']} moves, none "
            f"lost or doubled, no prompt missing, {tally['repeats']} messages repeated "
            f"({time.monotonic() - start:.0f} s)",
            flush=True,
        )


if __name__ == "__main__":
    main()
