import pytest
from aiohttp import web
from telegram.error import BadRequest, Conflict, RetryAfter


class Worker:
    """Takes updates on any path, and answers with its `statuses`, then with 200."""

    def __init__(self):
        self.statuses, self.texts, self.paths, self.secrets = [], [], set(), set()

    async def __call__(self, request):
        self.texts.append((await request.json())["message"]["text"])
        self.paths.add(request.path)
        self.secrets.add(request.headers.get("X-Telegram-Bot-Api-Secret-Token"))
        return web.Response(status=self.statuses.pop(0) if self.statuses else 200)


@pytest.fixture
async def worker():
    worker = Worker()
    runner = web.ServerRunner(web.Server(worker))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    worker.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    yield worker
    await runner.cleanup()


async def test_a_failing_update_is_retried_and_holds_up_its_chat(tg, bot, group, perceval, worker):
    worker.statuses = [503, 403]
    group.say(perceval, "/partie")
    await bot.set_webhook(worker.url, secret_token="sesame")
    group.say(perceval, "/lancer")
    await tg.confirmed()
    assert worker.texts == ["/partie"] * 3 + ["/lancer"]
    assert worker.secrets == {"sesame"}
    assert tg.webhook.statuses == {503: 1, 403: 1, 200: 2}


async def test_workers_share_updates_that_are_repeated_and_swapped(
    tg, bot, group, perceval, worker
):
    tg.webhook.route([f"{worker.url}/a", f"{worker.url}/b"], repeats=0.3, reorder=0.3)
    await bot.set_webhook(worker.url)
    said = [group.say(perceval, f"/q {number}").text for number in range(30)]
    await tg.confirmed()
    assert worker.paths == {"/a", "/b"}
    assert set(worker.texts) == set(said) and len(worker.texts) > len(said)
    assert list(dict.fromkeys(worker.texts)) != said


async def test_a_webhook_and_polling_exclude_each_other(bot, worker):
    await bot.set_webhook(worker.url)
    assert (await bot.get_webhook_info()).url == worker.url
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == ()


async def test_setting_a_webhook_is_checked(bot, worker, clock):
    with pytest.raises(BadRequest, match="unallowed characters"):
        await bot.set_webhook(worker.url, secret_token="sésame")
    with pytest.raises(RetryAfter):
        await bot.set_webhook(worker.url)
    clock.time += 1
    await bot.set_webhook(worker.url)
