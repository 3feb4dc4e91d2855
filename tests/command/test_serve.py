"""`cacochymes serve`, in a process of its own and on the real clock."""

import re

import aiohttp
import pytest

from tests.command.evening import NAMES, Evening
from tests.support.process import Installation
from tests.support.redis_server import free_ports
from tests.support.standin import bad_request
from tgbot.locales.catalogue import tr
from tgbot.views.profile import command_menu


async def test_three_people_play_a_whole_game_across_a_kill(tg, store_url, tmp_path):
    async with Installation(tmp_path, tg, store_url) as bot:
        server, evening = await bot.serve(), Evening(tg, bot)
        await evening.begin()
        await evening.play_round()
        server.kill()
        await server.wait()
        await bot.serve()
        await evening.play_round()
        await evening.play_round()
        await evening.end()
    assert [line.split(" ", 2)[2] for line in bot.log.read_text().splitlines()] == [
        "INFO Serving @cacochymes_bot by long polling."
    ] * 2


@pytest.mark.parametrize("webhook", [False, True], ids=["polling", "webhook"])
async def test_a_worker_from_its_start_to_a_clean_stop(tg, bot, webhook):
    [port] = free_ports(1)
    if webhook:
        bot.env |= {"WEBHOOK_URL": f"http://127.0.0.1:{port}/a%20b", "WEBHOOK_SECRET": "s3cret"}
    else:
        tg.webhook.open("https://example.invalid/left-over", None, 1)
        tg.fail("deleteWebhook", 502)
    bot.env["WEBHOOK_LISTEN" if webhook else "CACOCHYMES_MONITOR_LISTEN"] = f"127.0.0.1:{port}"
    server = await bot.serve()
    await bot.logs("Serving")
    chat = tg.private(perceval := tg.user("Perceval"))
    chat.say(perceval, "/solo")
    await chat.hears()

    await tg.until(lambda: getattr(tg.translations["en"], "short_description", ""))
    assert "game" in tg.translations["en"].commands["all_group_chats"]
    assert tg.commands == {
        "all_group_chats": command_menu(in_group=True),
        "all_private_chats": command_menu(in_group=False),
    }
    assert tg.description == tr("commands-description")
    assert await get(port, "/health") == "ok\n"
    assert 'cacochymes_inputs_total{kind="Line"} 1.0' in await get(port, "/metrics")

    chat.say(perceval, "y a un trésor ?").update["message"]["date"] = "y a un trésor ?"
    tg.fail("sendMessage", bad_request("message is too long"))
    chat.say(perceval, "/aide")
    await bot.logs("message is too long")
    sending = tg.hold("sendMessage")
    chat.say(perceval, "y a un dragon ?")
    await sending.reached()
    server.terminate()
    await tg.confirmed()
    sending.release()
    assert await server.wait() == 0
    assert "dragon" in chat.last.text

    log = bot.log.read_text()
    assert "was set aside" in log and log.endswith("INFO Stopped.\n")
    secrets = [
        tg.token.split(":")[1],
        "s3cret",
        *NAMES,
        "tr.sor",
        "dragon",
        "matin",
        "midi",
        "soir",
    ]
    assert not re.search("|".join(secrets), log)


async def test_a_worker_that_waits_for_telegram_still_stops_at_once(tg, bot):
    starting = tg.hold("deleteWebhook", times=100)
    server = await bot.serve()
    await starting.reached()
    server.terminate()
    assert await server.wait() == 0
    assert tg.counts["deleteWebhook"] == 1


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return await response.text()
