"""The CPU of a whole move beside an echo bot's: `python -m tests.benchmarks.move`."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from operator import truediv
from random import Random

from tests.benchmarks.games import QUESTIONS
from tests.benchmarks.rig import BARE, ECHO, ECHOES, FIRST_USER, LONGEST_GAME, REDIS, SQLITE, Rig

USERS = range(FIRST_USER, FIRST_USER + 400)
WAVES = 10
TRICKLE = 40
GAMES = 50
QUESTIONS_A_ROUND = 6
CROWD, ALONE = "400 chats at once", "one update at a time"
ALIKE = "the same, with the echoes on the same lines"


def row(load, moves, echo, bare, *ours):
    cells = " | ".join(f"{c * 1000:.2f} ms, {c / echo:.2f}×, {c / bare:.1f}×" for c in ours)
    print(f"| {load} | {moves:,} | {echo * 1000:.2f} ms | {bare * 1000:.2f} ms | {cells} |")


async def questions(rigs, rng):
    """The bots take turns, so all meet the same noise."""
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


async def whole_games(rigs, users, name):
    """With their openings, pictures and the master's par, and the idle loop between lines.

    At each line the bots take turns again, and the echoes also answer a crowd.
    """
    echoes, ours = rigs[:2], rigs[2:]
    before, rngs = [rig.cpu() for rig in ours], {rig.kind: Random(users.start) for rig in ours}
    lines = {rig.kind: dict.fromkeys(users, "/solo") for rig in ours}
    rng, seconds, updates = Random(0), Counter(), Counter()
    for _ in range(LONGEST_GAME):
        pace = asyncio.create_task(asyncio.sleep(1))  # all that a chat allows
        crowd = {user: rng.choice(QUESTIONS) for user in USERS}
        for load, typed in (CROWD, crowd), (ALIKE, lines[REDIS]):
            updates[load] += len(typed)
            for rig in echoes:
                seconds[load, rig.kind] += await rig.type(typed)
        for rig in ours:
            await rig.type(lines[rig.kind])
            lines[rig.kind] = await rig.next_lines(users, QUESTIONS_A_ROUND, rngs[rig.kind])
        await pace
        if not any(lines.values()):
            break
    assert not any(lines.values()), f"These games never end: {lines}"
    await asyncio.sleep(2)
    spent = [rig.cpu() - then for rig, then in zip(ours, before, strict=True)]
    moves = [await rig.moves(users) for rig in ours]
    for load, title in (CROWD, f"the {name} {GAMES} whole solo games"), (ALIKE, ALIKE):
        yardsticks = (seconds[load, rig.kind] / updates[load] for rig in echoes)
        row(title, moves[0], *yardsticks, *map(truediv, spent, moves))


async def main():
    async with AsyncExitStack() as stack:
        kinds = ECHO, BARE, REDIS, SQLITE
        rigs = [await stack.enter_async_context(Rig(kind)) for kind in kinds]
        for rig in rigs:
            await rig.start()
            await rig.type(dict.fromkeys(USERS, "/solo"))
        print(f"| load | moves | {' | '.join(kinds)} |\n{'| --- ' * 6}|")
        await questions(rigs, Random(0))
        for batch, name in enumerate(("first", "next")):
            start = USERS.stop + batch * GAMES
            await whole_games(rigs, range(start, start + GAMES), name)


if __name__ == "__main__":
    asyncio.run(main())
