"""The worker, the store or Telegram goes away, and comes back."""

import asyncio
from itertools import count

from storage.connect import open_store
from tests.support.process import eventually
from tests.support.redis_server import DURABLE, RedisServer
from tests.support.world import World
from tests.telegram.fuse import dies_at
from tgbot.rules.hours import DAY, HOUR


async def test_a_move_counts_once_wherever_its_worker_is_killed(world):
    """In a solo, where no turn order would turn a second copy away."""
    for point in count():
        perceval = world.tg.user("Perceval")
        table = world.private(perceval)
        await table.say(perceval, "/solo")
        old_button = table.chat.button("Déjà dit")
        table.chat.say(perceval, "y a un dragon ?")
        killed = await dies_at(world, point)
        await world.wait(10)
        assert len(await table.moves()) == 1, point
        assert "dragon" in table.chat.last.text and table.chat.last.button("Demander"), point
        assert not world.tg.unconfirmed
        press = await table.press(perceval, old_button)
        assert "dragon" in (press.text or table.news), point
        if not killed:
            break
    assert point >= 10


async def test_a_timer_fires_once_wherever_its_worker_is_killed(world):
    for point in count():
        table, perceval, guenievre = await world.seated(words="30s")
        world.clock.set(world.clock.time + 30)
        killed = await dies_at(world, point)
        await world.wait(20)
        assert await table.moves() == [{"by": perceval.id, "act": "pass", "radotage": 1}], point
        assert table.chat.last.mentions[-1] == guenievre.id, point
        await table.say(perceval, "/arreter")
        if not killed:
            break
    assert point >= 10


async def test_a_move_typed_while_the_bot_was_down_counts(world):
    table, perceval, guenievre = await world.seated()
    table.chat.say(perceval, "/q y a un dragon ?")
    world.clock.set(world.clock.time + HOUR)
    world.restart()
    await world.worker.ring()  # the alarm is found before the first poll comes back
    await world.wait(80)
    assert [move["act"] for move in await table.moves()] == ["question"]
    assert await table.scores() == [0, 0]
    assert await table.awaited() is guenievre


async def test_a_move_behind_a_long_backlog_counts_after_a_short_absence(world):
    table, perceval, _ = await world.seated()
    crowded = world.group(perceval, admins=[world.tg.bot])
    for _ in range(150):
        crowded.chat.say(perceval, "bla bla")
    table.chat.say(perceval, "/q y a un dragon ?")
    world.clock.set(world.clock.time + 91)
    await world.poller.poll(0)
    await world.worker.ring()
    await world.settle()
    assert [move["act"] for move in await table.moves()] == ["question"]


async def test_nobody_is_charged_for_an_hour_of_absence(world):
    table, perceval, _ = await world.seated()
    prompt = table.chat.last
    world.clock.set(world.clock.time + HOUR)
    world.restart()
    await world.wait(85)
    assert await table.moves() == []
    assert table.chat.last is not prompt and table.chat.last.mentions == [perceval.id]
    await world.wait(10)
    assert await table.scores() == [-1, 0]


async def test_nothing_is_confirmed_or_lost_while_the_store_is_away(needs_redis, tmp_path, caplog):
    with RedisServer(tmp_path, **DURABLE) as redis:
        store = await open_store(redis.url, tmp_path)
        async with World(store) as world:
            table, perceval, guenievre = await world.seated(words="30s")
            redis.kill()
            table.chat.say(perceval, "/q y a un dragon ?")
            table.chat.say(guenievre, "/q y a un trésor ?")
            for _ in range(2):
                await world.poller.poll(0)
                world.clock.set(world.clock.time + 15)
            assert len(world.tg.unconfirmed) == 2
            redis.start()
            await world.worker.ring()
            world.clock.set(world.clock.time + 1)
            await world.settle()
            assert [move["kinds"] for move in await table.moves()] == [["dragon"], ["tresor"]]
            assert "dragon" in table.news and "trésor" in table.news
            assert not world.tg.unconfirmed
        await store.close()
    assert caplog.text.count("No update is confirmed") == 1


async def test_nobody_times_out_while_telegram_cannot_be_reached(rough, caplog):
    table, perceval, _ = await rough.seated(words="30s")
    outage = rough.tg.fail("getUpdates", 502, times=1000)
    polling = asyncio.create_task(rough.poller.run())
    await outage.reached()
    await eventually(lambda: not rough.worker.reachable)
    table.chat.say(perceval, "/q y a un dragon ?")
    rough.clock.set(rough.clock.time + 31)
    await rough.worker.ring()
    assert await table.moves() == []
    outage.release()
    await eventually(lambda: rough.clock.set(rough.clock.time + 0.01) or rough.worker.reachable)
    await table.chat.hears("dragon")
    polling.cancel()
    await rough.worker.idle()
    assert [move["act"] for move in await table.moves()] == ["question"]
    assert caplog.text.count("Cannot get updates") == 1


async def test_update_ids_may_start_again_lower_after_a_quiet_week(world):
    [perceval] = world.people(1)
    table = world.private(perceval)
    await table.say(perceval, "/aide")
    before = table.said.update["update_id"]
    await world.wait(8 * DAY)
    await table.say(perceval, "/solo")
    await table.say(perceval, "y a un dragon ?")
    assert table.said.update["update_id"] < before
    assert len(await table.moves()) == 1 and not world.tg.unconfirmed


async def test_another_worker_sends_what_a_dead_one_had_in_hand(world):
    table, perceval, guenievre = await world.seated()
    update = table.chat.say(perceval, "/q y a un dragon ?").update
    doomed, sending = world.new_worker("doomed"), world.tg.hold("sendMessage")
    before = asyncio.all_tasks()
    await doomed.take(*doomed.read(update))
    for task in (tasks := asyncio.all_tasks() - before):
        await sending.reached()
        task.cancel()
    await asyncio.wait(tasks)
    await world.wait(5)
    assert not table.news
    await world.wait(10)
    assert table.chat.last.mentions == [guenievre.id] and len(await table.moves()) == 1
