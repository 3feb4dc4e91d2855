"""What may go wrong. Each fault is a coroutine, and has ended when it returns."""

import asyncio
from contextlib import suppress
from math import inf
from zlib import crc32

from tests.support.standin import ApiError, ProxyPage, bad_request
from tests.support.standin.errors import too_many_requests

LONGEST = 40
SENDS = ("sendMessage", "sendPhoto", "editMessageText")
CALLS = (*SENDS, *SENDS, None, "getChatMember", "answerCallbackQuery", "pinChatMessage")
ERRORS = (500, 502, ProxyPage(403), ProxyPage(404), bad_request("NEVER_SEEN"), too_many_requests(3))


async def _during(stage, fault, longest=LONGEST):
    await asyncio.sleep(stage.rng.uniform(1, longest))
    fault.release()
    stage.tg.faults.remove(fault)


def _aim(stage, table):
    """A few calls or all of them, in one chat or everywhere."""
    return {"times": stage.rng.choice((1, 3, inf)), "chat": stage.rng.choice((table.chat, None))}


async def sends_fail(stage, table):
    method, error = stage.rng.choice(CALLS), stage.rng.choice(ERRORS)
    await _during(stage, stage.tg.fail(method, error, **_aim(stage, table)))


async def connections_drop(stage, table):
    method, after = stage.rng.choice(CALLS), stage.rng.random() < 0.5
    await _during(stage, stage.tg.drop(method, after=after, **_aim(stage, table)))


async def sends_stall(stage, table):
    fault = stage.tg.hold(stage.rng.choice(CALLS), **_aim(stage, table))
    await asyncio.sleep(stage.rng.uniform(1, LONGEST))
    stage.rng.choice((fault.drop, fault.release))()


async def answers_come_late(stage, table):
    method, seconds = stage.rng.choice(CALLS), stage.rng.uniform(1, 20)
    await _during(stage, stage.tg.delay(method, seconds, after=True, **_aim(stage, table)), 20)
    await asyncio.sleep(seconds)


async def a_chat_is_flooded(stage, table):
    seconds = stage.rng.uniform(1, LONGEST)
    stage.tg.flood(table.chat, seconds)
    await asyncio.sleep(seconds)


async def the_bot_is_muted(stage, table):
    if table.chat.id < 0 and (status := table.chat.status(stage.tg.bot)) != "restricted":
        table.chat.mute(stage.tg.bot)
        await asyncio.sleep(stage.rng.uniform(1, LONGEST))
        (table.chat.unmute if status == "member" else table.chat.promote)(stage.tg.bot)


async def polls_fail(stage, table):
    error = stage.rng.choice((500, ProxyPage(404), ApiError(401, "Unauthorized")))
    times = 3 if isinstance(error, ApiError) and error.status == 401 else inf
    await _during(stage, stage.tg.fail("getUpdates", error, times=times))


async def updates_repeat(stage, table):
    for action in list(table.actions.values())[-4:]:
        stage.tg.repeat(action)
        await asyncio.sleep(stage.rng.uniform(0, 3))


async def a_crowd_chatters(stage, table):
    """More updates than a poll can show, in a chat whose first one is slow."""
    if table.chat.id < 0:
        slow = stage.tg.hold("getChatMember", chat=table.chat)
        table.say(table.people[-1], "/arreter", meant=None)
        for _ in range(120):
            table.chat.say(table.people[0], "/ailleurs@another_bot", reply_to=table.chat.last)
        await _during(stage, slow, 10)


async def the_group_is_upgraded(stage, table):
    if getattr(table.chat, "type", None) == "group":
        table.chat.migrate(notices=())
        for notice in stage.rng.sample(("member", "old", "new"), 3):
            await asyncio.sleep(stage.rng.uniform(0, 1.5))
            table.chat.migration_notice(notice)


async def _store(stage, trouble, longest=LONGEST):
    stage.store.troubles.append(trouble)
    await asyncio.sleep(stage.rng.uniform(0.5, longest))
    stage.store.troubles.remove(trouble)


async def the_store_refuses(stage, table):
    share = stage.rng.choice((0.1, 0.5, 1))

    async def refuse(name, key, after):
        return not after and stage.rng.random() < share

    await _store(stage, refuse)


async def a_shard_is_slow(stage, table):
    shard = stage.rng.randrange(3)

    async def dawdle(name, key, after):
        if isinstance(key, str) and crc32(key.encode()) % 3 == shard:
            await asyncio.sleep(stage.rng.uniform(0, 1))

    await _store(stage, dawdle, 20)


async def the_store_fails_over(stage, table):
    """With `wait_replicas`: a write in flight fails, and may have been kept. Then a replica."""

    async def die(name, key, after):
        return stage.rng.random() < 0.5

    async def only_read(name, key, after):
        return name in ("commit", "rank", "delete") and not after

    await _store(stage, die, 10)
    await _store(stage, only_read, 15)


async def the_clock_jumps(stage, table):
    seconds = stage.rng.choice((-86_400, -3600, -90, -20, -3, 20, 90, 3600))
    stage.clock.error += seconds
    table.audit.clock_jumped(seconds)


async def the_worker_is_killed(stage, table):
    """Just after a call to the store, which is where it hurts."""
    struck = asyncio.Event()

    async def notice(name, key, after):
        if name == "commit" and stage.rng.random() < 0.3:
            struck.set()
            await asyncio.sleep(0.01 * stage.rng.random())

    stage.store.troubles.append(notice)
    with suppress(TimeoutError):
        await asyncio.wait_for(struck.wait(), 10)
    stage.store.troubles.remove(notice)
    stage.kill()
    await asyncio.sleep(stage.rng.choice((0.5, 3, 25)))
    stage.start()


FAULTS = (
    *(sends_fail, connections_drop, sends_stall, answers_come_late, a_chat_is_flooded),
    *(the_bot_is_muted, polls_fail, updates_repeat, a_crowd_chatters, the_group_is_upgraded),
    *(the_store_refuses, a_shard_is_slow, the_store_fails_over),
    *(the_clock_jumps, the_worker_is_killed),
)
