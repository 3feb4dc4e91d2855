"""What a worker costs as open games grow in number: `python -m tests.benchmarks.scale`."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from tests.benchmarks.games import FOUNDER, QUESTIONS, Chat
from tests.benchmarks.rig import FIRST_USER, REDIS, SQLITE, Rig
from tgbot.service import codec

SIZES = (1_000, 10_000, 100_000)
MODELS = 20
BATCH = 500
WAVES, WAVE = 16, 100
IDLE = 25  # one long poll
GAMERS = range(FIRST_USER - 40, FIRST_USER)
ROSTER = range(FOUNDER, FOUNDER + 50)


def in_round(number, moves):
    return lambda game: len(game.rounds) == number and len(game.round.moves) >= moves


async def solo(rng):
    await (chat := Chat(rng)).play([FOUNDER], 6, in_round(2, 2))
    return await chat.stored()


async def group(rng):
    await (chat := Chat(rng, -1)).play(ROSTER[:4], 12, in_round(3, 6))
    return await chat.stored()


async def largest_group(rng):
    """Fifty people in its ranking, and ten at the end of a game of thirty questions a round."""
    chat = Chat(rng, -1)
    for first in range(0, len(ROSTER), 10):
        await chat.play(ROSTER[first:][:10], 2)
    record = await chat.play(ROSTER[:10], 30, in_round(10, 20))
    assert record.running and len(record.ranking) == len(ROSTER)
    return await chat.stored()


async def seed(rig, size, solos, groups):
    """Half are solos, each given to its own user; half are groups, each with an alarm set."""

    def clones(index):
        user = FIRST_USER + index
        for chat, model in (user, solos[index % MODELS]), (-user, groups[index % MODELS]):
            data = model.data.replace(b"%d" % FOUNDER, b"%d" % user)
            key, alarm = codec.key_of(chat), model.alarm and model.alarm + index
            yield rig.store.commit(key, 0, data, alarm=alarm, expires=model.expires - index)

    for first in range(0, size // 2, BATCH):
        await asyncio.gather(*(c for index in range(first, first + BATCH) for c in clones(index)))
    if rig.redis:  # Rewrite its log now, so that it does not happen under one size alone.
        await rewritten(rig.redis.client)
        rig.redis.client.bgrewriteaof()
        await rewritten(rig.redis.client)


async def rewritten(client):
    while client.info("persistence")["aof_rewrite_in_progress"]:
        await asyncio.sleep(0.1)


async def move_costs(rigs, rng):
    """Each wave comes from other chats. The workers take turns, so all meet the same noise."""
    seconds, moves = Counter(), Counter()
    for wave in range(1 + WAVES):
        texts = rng.choices(QUESTIONS, k=WAVE)
        for (_, size), rig in rng.sample(list(rigs.items()), len(rigs)):
            users = rng.sample(range(FIRST_USER, FIRST_USER + size // 2), WAVE)
            before = await rig.moves(users)
            taken = await rig.type(dict(zip(users, texts, strict=True)))
            if wave:  # The first only warms up.
                seconds[rig] += taken
                moves[rig] += await rig.moves(users) - before
    return {rig: seconds[rig] / moves[rig] for rig in rigs.values()}


async def idle_costs(rigs):
    before, start = {rig: rig.cpu() for rig in rigs.values()}, time.monotonic()
    await asyncio.sleep(IDLE)
    return {rig: (rig.cpu() - cpu) / (time.monotonic() - start) for rig, cpu in before.items()}


async def exercise(rig):
    """A notebook each, then whole games against bot knights, with their pictures."""
    await rig.type(dict.fromkeys(GAMERS, "/lecon"))
    await rig.type(dict.fromkeys(GAMERS, "/carnet"))
    await rig.play_out(GAMERS, "/solo maître honnête", 4, Random(0))


async def weigh(rig, name, stored):
    await rig.store.commit(name, 0, stored.data, alarm=stored.alarm, expires=stored.expires)
    [key] = rig.redis.client.keys(f"*:record:{name}")
    print(f"| {name} | {len(stored.data):,} | {rig.redis.client.memory_usage(key, samples=0):,} |")


def growth(costs, rig, smallest):
    change = "" if rig is smallest else f" ({costs[rig] / costs[smallest] - 1:+.0%})"
    return f"{costs[rig] * 1000:.2f} ms{change}"


def stored_bytes(rig):
    if rig.redis:
        return rig.redis.client.info("memory")["used_memory"]
    return sum(file.stat().st_size for file in (rig.installation.folder / "data").iterdir())


async def main():
    rng = Random(0)
    solos = [await solo(rng) for _ in range(MODELS)]
    groups = [await group(rng) for _ in range(MODELS)]
    async with AsyncExitStack() as stack:
        rigs = {}
        for kind in REDIS, SQLITE:
            for size in SIZES:
                rig = rigs[kind, size] = await stack.enter_async_context(Rig(kind))
                await seed(rig, size, solos, groups)
                await rig.start()
        move, idle = await move_costs(rigs, rng), await idle_costs(rigs)
        print(f"| store | open games | a move | an idle second | worker | store |\n{'| --- ' * 6}|")
        for (kind, size), rig in rigs.items():
            costs = " | ".join(growth(cost, rig, rigs[kind, SIZES[0]]) for cost in (move, idle))
            memory = f"{rig.peak_megabytes():.0f} MB | {stored_bytes(rig) / 1e6:.0f} MB"
            print(f"| {kind} | {size:,} | {costs} | {memory} |", flush=True)
        largest = [rigs[kind, SIZES[-1]] for kind in (REDIS, SQLITE)]
        await asyncio.gather(*map(exercise, largest))
        peaks = " and ".join(f"{rig.peak_megabytes():.0f} MB on {rig.kind}" for rig in largest)
        print(f"\nAfter {len(GAMERS)} whole games at once, the worker's peak is {peaks}.\n")
        print(f"| running game | record, bytes | in Redis, bytes |\n{'| --- ' * 3}|")
        for name, stored in (
            ("solo", max(solos, key=lambda model: len(model.data))),
            ("group of four", max(groups, key=lambda model: len(model.data))),
            ("group of ten", await largest_group(rng)),
        ):
            await weigh(rigs[REDIS, SIZES[0]], name, stored)


if __name__ == "__main__":
    asyncio.run(main())
