import asyncio

import pytest
from telegram.error import RetryAfter


async def wait_asked(call):
    with pytest.raises(RetryAfter) as refusal:
        await call
    return refusal.value.retry_after.total_seconds()


async def test_a_chat_takes_a_burst_of_five_then_one_a_second(tg, bot, group, clock):
    tg.limits.enforced = {"chat"}
    for allowed in 5, 1, 1:
        for _ in range(allowed):
            await bot.send_message(group.id, "Oyez")
        assert await wait_asked(bot.send_message(group.id, "Oyez")) == 1
        clock.time += 1
    assert tg.statuses[429] == 3


async def test_a_group_takes_twenty_sends_or_edits_in_any_minute(tg, bot, group, clock):
    tg.limits.enforced = {"group"}
    sent = await bot.send_message(group.id, "Oyez")
    for number in range(19):
        clock.time += 1
        await sent.edit_text(str(number))
    assert await wait_asked(bot.send_message(group.id, "Oyez")) == 41
    clock.time += 41
    await bot.send_message(group.id, "Oyez")
    assert await wait_asked(sent.edit_text("Oyez")) == 1


async def test_all_chats_share_thirty_a_second(tg, bot, group, perceval, clock):
    tg.limits.enforced = {"overall"}
    for _ in range(30):
        await bot.send_message(tg.group(perceval).id, "Oyez")
    assert await wait_asked(bot.send_message(group.id, "Oyez")) == 1
    clock.time += 1
    await bot.send_message(group.id, "Oyez")


async def test_a_flood_wait_spares_other_chats_and_toasts(tg, bot, group, perceval, clock):
    await bot.send_message(group.id, "Oyez")
    tg.flood(group, 200)
    clock.time += 50
    assert await wait_asked(bot.send_message(group.id, "Oyez")) == 150
    await bot.send_message(tg.group(perceval).id, "Oyez")
    await bot.answer_callback_query(group.press(perceval, data="oui").id, "Patience")


async def test_a_short_flood_wait_is_sat_out(tg, bot, group, clock):
    tg.live = True
    tg.flood(group, 9)
    assert await wait_asked(bot.send_message(group.id, "Oyez")) == 9
    clock.time += 8.95
    sending = asyncio.create_task(bot.send_message(group.id, "Oyez"))
    await tg.until(lambda: tg.counts["sendMessage"] == 2)
    clock.time += 1
    assert (await sending).text == "Oyez"
