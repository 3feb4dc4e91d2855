"""Tests that arrange one fault for a whole worker, and watch it for minutes of virtual time."""

import asyncio
from functools import wraps
from inspect import signature

from tests.simulation import loop
from tests.simulation.stage import staged


def in_virtual_time(test):
    """The test's first argument is the Stage."""

    @wraps(test)
    def run(**fixtures):
        async def staging():
            async with staged() as stage:
                await test(stage, **fixtures)

        loop.run(staging())

    del run.__wrapped__
    run.__signature__ = signature(test).replace(
        parameters=[*signature(test).parameters.values()][1:]
    )
    return run


async def hear(chat, who, text, seconds=5, **options):
    """All that the bot says in the seconds after this line."""
    chat.say(who, text, **options)
    await asyncio.sleep(seconds)
    return "\n".join(message.text for message in chat.news)


async def solo(stage):
    chat = stage.tg.private(stage.tg.user("Perceval"))
    await hear(chat, chat.user, "/solo")
    return chat


async def duel(stage, words="30s", **options):
    """A game just begun. The first player is to speak."""
    first, second = map(stage.tg.user, ("Perceval", "Guenièvre"))
    chat = stage.tg.group(first, second, **options)
    for who, line in (first, f"/partie {words}"), (second, "/rejoindre"), (first, "/lancer"):
        await hear(chat, who, line, 2)
    return chat, first, second


async def moves(stage, chat):
    return [move for round_ in (await stage.record(chat)).game.rounds for move in round_.moves]
