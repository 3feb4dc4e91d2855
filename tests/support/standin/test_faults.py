import asyncio

import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter

from tests.support.standin import forbidden, too_many_requests


@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (500, NetworkError),
        (502, NetworkError),
        (too_many_requests(200), RetryAfter),
        (forbidden("the group chat was deleted"), Forbidden),
    ],
)
async def test_the_next_calls_about_one_chat_fail(tg, bot, group, perceval, error, raised):
    tg.fail("sendMessage", error, times=2, chat=group)
    await bot.send_message(tg.group(perceval).id, "Ailleurs")
    for _ in range(2):
        with pytest.raises(raised):
            await bot.send_message(group.id, "Perdu")
    await bot.send_message(group.id, "Enfin")
    assert (group.transcript(), len(tg.refused)) == ("Héraut: Enfin", 2)


@pytest.mark.parametrize("after", [False, True])
async def test_a_cut_connection_hides_whether_the_message_went_out(tg, bot, group, after):
    tg.drop("sendMessage", after=after)
    with pytest.raises(NetworkError):
        await bot.send_message(group.id, "Oyez")
    assert len(group.bot_messages) == after


@pytest.mark.parametrize("after", [False, True])
async def test_a_held_call_waits_to_be_released(tg, bot, group, after):
    hold = tg.hold("sendMessage", after=after)
    sending = asyncio.create_task(bot.send_message(group.id, "Oyez"))
    await hold.reached()
    await bot.get_me()
    assert len(group.bot_messages) == after and not sending.done()
    hold.release()
    assert (await sending).text == (await group.hears()).text == "Oyez"


async def test_waiting_in_vain_shows_the_chat(group, perceval):
    group.say(perceval, "Ohé")
    with pytest.raises(AssertionError, match="Perceval: Ohé"):
        await group.hears(timeout=0)
