import asyncio

import pytest
from telegram import Bot
from telegram.error import Conflict

from tests.support.standin.updates import DAY


async def test_updates_come_again_until_an_offset_confirms_them(tg, bot, group, perceval):
    for number in range(103):
        group.say(perceval, f"/q {number}")
    first = await bot.get_updates()
    assert len(first) == 100 and await bot.get_updates() == first
    assert await bot.get_updates(offset=first[2].update_id, limit=2) == first[2:4]
    assert len(tg.unconfirmed) == 101


async def test_a_long_poll_waits_for_an_update(tg, bot, group, perceval):
    waiting = asyncio.create_task(bot.get_updates(timeout=30))
    await tg.until(lambda: tg.updates.polling)
    group.say(perceval, "/partie")
    assert [update.message.text for update in await waiting] == ["/partie"]


async def test_a_second_poller_ends_the_first(tg, bot):
    waiting = asyncio.create_task(bot.get_updates(timeout=30))
    await tg.until(lambda: tg.updates.polling)
    async with Bot(tg.token, base_url=f"{tg.url}/bot") as rival:
        await rival.get_updates()
    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await waiting


async def test_presses_expire_long_before_messages(tg, bot, group, perceval, clock):
    await bot.send_message(group.id, "Oyez")
    group.press(perceval, data="oui")
    group.say(perceval, "/partie")
    for seconds, left in (150, 2), (1, 1), (DAY, 0):
        clock.time += seconds
        assert len(await bot.get_updates()) == len(tg.unconfirmed) == left


async def test_the_choice_of_updates_is_remembered(bot, group, perceval, receive):
    await receive(allowed_updates=["edited_message"])
    await receive()
    group.edit(group.say(perceval, "/q dargon"), "/q dragon")
    assert [update.edited_message.text for update in await receive()] == ["/q dragon"]


async def test_ids_start_lower_after_a_quiet_week(bot, group, perceval, clock, receive):
    group.say(perceval, "/partie")
    [before] = await receive()
    clock.time += 8 * DAY
    group.say(perceval, "/partie")
    [after] = await bot.get_updates(offset=before.update_id + 1)
    assert after.update_id < before.update_id


async def test_an_update_can_be_repeated_under_either_id(tg, bot, group, perceval, receive):
    said = group.say(perceval, "/partie")
    [first] = await receive()
    tg.repeat(said)
    tg.repeat(said, new_id=True)
    again = await receive(offset=first.update_id + 1)
    assert [update.update_id - first.update_id for update in again] == [0, 1]
    await tg.confirmed()


async def test_a_repeated_offset_is_throttled(tg, bot, group, perceval, clock):
    tg.live = True
    for _ in range(3):
        group.say(perceval, "/partie")
    for seconds, served in (0, 3), (0.4, 1), (0.6, 3):
        clock.time += seconds
        assert len(await bot.get_updates()) == served
    assert tg.updates.throttle(0, 100, 0) == (1, 3)
    assert tg.updates.throttle(7, 100, 0) == (100, 0)


async def test_fields_can_be_left_out(tg, bot, group, perceval):
    tg.omitted.add("title")
    group.say(perceval, "/partie")
    [update] = await bot.get_updates()
    assert update.message.chat.title is None
