"""A process that races others on one store: python -m tests.storage.racer RACE URL FOLDER."""

import asyncio
import json
import sys
from pathlib import Path

from storage.connect import open_store

INCREMENTS = 100


async def increment(store):
    while True:
        stored = await store.load("counter")
        count, revision = (int(stored.data), stored.revision) if stored else (0, 0)
        if await store.commit("counter", revision, b"%d" % (count + 1)):
            return count + 1


async def count(store):
    return [await increment(store) for _ in range(INCREMENTS)]


async def lease(store):
    won = []
    while keys := await store.lease(now=1000, seconds=30, limit=3):
        won += keys
    return won


async def count_aloud(store):
    """Says each count once it is stored, so as to be killed at any point."""
    for _ in range(100_000):
        print(await increment(store), flush=True)


async def start(race, url, folder):
    """The process, once it has the store open. It sets off when its input is closed."""
    pipe = asyncio.subprocess.PIPE
    arguments = "-m", __name__, race.__name__, url or "", folder
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[2]
    )
    assert await process.stdout.readline() == b"ready\n"
    return process


async def race(race, url, folder, racers=3):
    """All that the racers won, together."""
    processes = await asyncio.gather(*(start(race, url, folder) for _ in range(racers)))
    for process in processes:
        process.stdin.close()
    return [won for each in processes for won in json.loads((await each.communicate())[0])]


async def main(race, url, folder):
    store = await open_store(url, Path(folder))
    print("ready", flush=True)
    sys.stdin.read()
    print(json.dumps(await globals()[race](store)))
    await store.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
