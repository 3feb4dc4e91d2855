"""The CPU of a whole move beside an echo bot's: `python -m tests.benchmarks.move`."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from tests.benchmarks.games import QUESTIONS
from tests.benchmarks.rig import BARE, ECHO, ECHOES, FIRST_USER, REDIS, SQLITE, Rig

USERS = range(FIRST_USER, FIRST_USER + 400)
WAVES = 10
TRICKLE = 40
GAMES = 50
QUESTIONS_A_ROUND = 6
CROWD, ALONE = "400 chats at once", "one update at a time"


def row(load, moves, echo, bare, *ours):
    cells = " | ".join(f"{c * 1000:.2f} ms, {c / echo:.2f}×, {c / bare:.1f}×" for c in ours)
    print(f"| {load} | {moves:,} | {echo * 1000:.2f} ms | {bare * 1000:.2f} ms | {cells} |")


async def questions(rigs, rng):
    """The bots take turns, so all meet the same noise. Returns the echoes' costs in a crowd."""
    seconds, moves = Counter(), Counter()
    for wave in range(WAVES):
        for load, users in (CROWD, USERS), (ALONE, USERS[wave * TRICKLE :][:TRICKLE]):
            lines = {user: rng.choice(QUESTIONS) for user in users}
            for rig in rigs:
                before = 0 if rig.kind in ECHOES else await rig.moves(users)
                seconds[load, rig.kind] += await rig.type(lines, trickle=load == ALONE)
                after = len(users) if rig.kind in ECHOES else await rig.moves(users)
                moves[load, rig.kind] += after - before
    for load in CROWD, ALONE:
        costs = (seconds[load, rig.kind] / moves[load, rig.kind] for rig in rigs)
        row(f"questions, {load}", moves[load, REDIS], *costs)
    return [seconds[CROWD, kind] / moves[CROWD, kind] for kind in ECHOES]


async def whole_games(rig, users):
    """With their openings, pictures and the master's par, and the idle loop between lines."""
    before = rig.cpu()
    waves = await rig.play_out(users, "/solo", QUESTIONS_A_ROUND, Random(users.start))
    await asyncio.sleep(2)
    return (rig.cpu() - before) / await rig.moves(users), waves


async def echo_of(rig, waves):
    """The cost of one update, on the lines of whole games and at their pace."""
    before = rig.cpu()
    for lines in waves:
        await asyncio.gather(rig.type(lines), asyncio.sleep(1))
    return (rig.cpu() - before) / sum(map(len, waves))


async def main():
    async with AsyncExitStack() as stack:
        kinds = ECHO, BARE, REDIS, SQLITE
        rigs = [await stack.enter_async_context(Rig(kind)) for kind in kinds]
        for rig in rigs:
            await rig.start()
            await rig.type(dict.fromkeys(USERS, "/solo"))
        print(f"| load | moves | {' | '.join(kinds)} |\n{'| --- ' * 6}|")
        echoes = await questions(rigs, Random(0))
        for batch, name in enumerate(("first", "next")):
            users = range(USERS.stop + batch * GAMES, USERS.stop + (batch + 1) * GAMES)
            played = await asyncio.gather(*(whole_games(rig, users) for rig in rigs[2:]))
            (costs, waves), moves = zip(*played, strict=True), await rigs[2].moves(users)
            row(f"the {name} {GAMES} whole solo games", moves, *echoes, *costs)
        alike = await asyncio.gather(*(echo_of(rig, waves[0]) for rig in rigs[:2]))
        row("the same, with the echoes on the same lines", moves, *alike, *costs)


if __name__ == "__main__":
    asyncio.run(main())
